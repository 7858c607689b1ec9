//! Reads standard input on a thread of its own, so that `stop` is obeyed whatever waits before it.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::thread;

use super::command::{self, Command};

const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) struct Input {
    pub(super) command: Result<Command, String>,
    /// For a `go`, it is set by the first `stop` or `quit` that follows.
    pub(super) stop: Arc<AtomicBool>,
}

pub(super) fn lines() -> io::Result<Receiver<Input>> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::Builder::new().spawn(move || {
        let (mut stdin, mut searches) = (io::stdin().lock(), Vec::<Weak<AtomicBool>>::new());
        while let Some(line) = next_line(&mut stdin) {
            let command = line.and_then(|line| command::parse(&line));
            let stop = Arc::default();
            searches.retain(|search| search.strong_count() > 0);
            match command {
                Ok(Command::Go(_)) => searches.push(Arc::downgrade(&stop)),
                Ok(Command::Stop | Command::Quit) => {
                    let waiting = searches.iter().filter_map(Weak::upgrade);
                    waiting.for_each(|stop| stop.store(true, Ordering::Relaxed));
                }
                _ => {}
            }
            if sender.send(Input { command, stop }).is_err() {
                break;
            }
        }
    })?;
    Ok(receiver)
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
