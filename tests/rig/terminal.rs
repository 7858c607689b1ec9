//! A program in a real pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills the program.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that made it.
    shown: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Terminal {
    /// Runs the command's program, arguments and environment at 80×24.
    pub fn start(command: &Command) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pty.slave.spawn_command(builder(command)).unwrap();
        let shown = Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new())));
        let (mut output, screen) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&shown));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (parser, all) = &mut *screen.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self { keys: pty.master.take_writer().unwrap(), master: pty.master, child, shown }
    }

    pub fn type_in(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        self.shown.lock().unwrap().0.screen().contents()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.shown.lock().unwrap().1.clone()
    }

    pub fn wait_until(&self, what: &str, holds: impl Fn(&str) -> bool) -> String {
        let started = Instant::now();
        loop {
            let text = self.text();
            if holds(&text) {
                return text;
            }
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what}:\n{text}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn wait_for(&self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contains(text))
    }

    pub fn has_colour(&self) -> bool {
        let shown = self.shown.lock().unwrap();
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            shown.0.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
        })
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.shown.lock().unwrap().0.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.process_id().unwrap().to_string();
        Command::new("kill").args(["-s", name, &id]).status().unwrap();
    }

    /// Waits for the end, checks that the terminal is as it was, and says if the program succeeded.
    pub fn end(mut self) -> bool {
        self.wait_until("the usual screen", |_| {
            let shown = self.shown.lock().unwrap();
            !shown.0.screen().alternate_screen() && !shown.0.screen().hide_cursor()
        });
        let succeeded = self.child.wait().unwrap().success();
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON") && modes.contains("ECHO "), "still raw: {modes}");
        succeeded
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Closes the terminal once it has shown `text`, and gives the program's exit status.
pub fn status_without_its_terminal(command: &Command, text: &str) -> u32 {
    let PtyPair { master, slave } = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = slave.spawn_command(builder(command)).unwrap();
    drop(slave);
    let (mut output, mut shown) = (master.try_clone_reader().unwrap(), Vec::new());
    while !shown.ends_with(text.as_bytes()) {
        assert_eq!((&mut output).take(1).read_to_end(&mut shown).unwrap(), 1);
    }
    drop((output, master));
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match child.try_wait().unwrap() {
            Some(status) => return status.exit_code(),
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    let group = format!("-{}", child.process_id().unwrap());
    Command::new("kill").args(["-s", "KILL", "--", &group]).status().unwrap();
    panic!("it outlived its terminal");
}

fn builder(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env("TERM", "xterm-256color");
    builder.env_remove("NO_COLOR");
    for (name, value) in command.get_envs() {
        builder.env(name, value.unwrap_or_default());
    }
    builder
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}
