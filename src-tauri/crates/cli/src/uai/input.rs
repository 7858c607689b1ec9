//! Reads standard input on a thread of its own, so that the session can wait for a line and for
//! the end of a job at once.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::SyncSender;
use std::thread;

use super::command;
use super::event::Event;

const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) fn start(events: SyncSender<Event>) -> io::Result<()> {
    let read = move || {
        let mut stdin = io::stdin().lock();
        while let Some(line) = next_line(&mut stdin) {
            events.send(Event::Line(line.and_then(|line| command::parse(&line)))).ok()?;
        }
        events.send(Event::EndOfInput).ok()
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn next_line(input: &mut impl BufRead) -> Option<Result<String, String>> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes).ok()?;
    if read > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err("the line is longer than the limit of 1 MB".into()));
    }
    (read > 0).then(|| Ok(String::from_utf8_lossy(&bytes).into_owned()))
}
