//! Speaks UAI to an engine of the player's own. Each question starts it anew, so a fault is never
//! carried over.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use ataxx_rules::{Move, Position};
use ataxx_session::api::EngineFault;
use ataxx_session::{Consultation, Finding, OwnEngine, Variation, Wish};

/// For starting, and beyond the time that it was given.
const PATIENCE: Duration = Duration::from_secs(10);
const MOVE_TIME: Duration = Duration::from_millis(1500);
const BETWEEN_LOOKS_AT_THE_FLAG: Duration = Duration::from_millis(50);
const LONGEST_LINE: u64 = 1 << 20;
const LONGEST_NAME: usize = 40;
/// What a mate counts as.
const DECIDED: i32 = 30_000;

/// Dropping it ends it.
struct Program<'a> {
    child: Child,
    lines: Receiver<String>,
    stop: &'a AtomicBool,
}

/// Asks the program for its name.
pub(crate) fn probe(program: &Path) -> Result<OwnEngine, EngineFault> {
    let name = Program::start(program, &AtomicBool::new(false))?.greet()?;
    let name =
        name.unwrap_or_else(|| program.file_stem().unwrap_or_default().to_string_lossy().into());
    let name = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    Ok(OwnEngine { program: program.into(), name })
}

pub(crate) fn consult(question: &Consultation, stop: &AtomicBool, report: &dyn Fn(Finding)) {
    match ask(question, stop, report) {
        Ok(mv) if matches!(question.wish, Wish::Move { .. }) => report(Finding::Move(mv)),
        Ok(_) => {}
        Err(fault) => report(Finding::Failed(fault)),
    }
}

fn ask(
    question: &Consultation,
    stop: &AtomicBool,
    report: &dyn Fn(Finding),
) -> Result<Move, EngineFault> {
    let Consultation { program, position, wish } = question;
    let mut program = Program::start(program, stop)?;
    program.greet()?;
    let for_a_while = |time: Duration| (time, format!("movetime {}", time.as_millis()));
    let (most, (time, limit)) = match *wish {
        Wish::Lines { lines, time } => (lines, for_a_while(time)),
        Wish::Move { clock: None } => (1, for_a_while(MOVE_TIME)),
        Wish::Move { clock: Some(clock) } => {
            let (left, gain) = (clock.remaining.as_millis(), clock.increment.as_millis());
            (1, (clock.remaining, format!("btime {left} wtime {left} binc {gain} winc {gain}")))
        }
    };
    if most > 1 {
        program.say(&format!("setoption name MultiPV value {most}"))?;
    }
    program.say(&format!("uainewgame\nisready\nposition fen {position}\ngo {limit}"))?;
    let (deadline, mut lines) = (Instant::now() + time + PATIENCE, Vec::new());
    loop {
        let line = program.hear(deadline)?;
        let words: Vec<_> = line.split_whitespace().collect();
        if let ["bestmove", mv, ..] = words[..] {
            return position.parse_move(mv).or(Err(EngineFault::IllegalMove));
        }
        if let (Wish::Lines { .. }, Some((depth, rank, line))) = (wish, read_info(&words, position))
        {
            match lines.get_mut(rank) {
                Some(known) => *known = line,
                None => lines.extend(Some(line).filter(|_| rank < most)),
            }
            lines.truncate(most);
            report(Finding::Lines { depth, nodes: 0, lines: lines.clone() });
        }
    }
}

/// The depth, the line's place from 0, and the line as far as it is legal.
fn read_info(words: &[&str], position: &Position) -> Option<(u8, usize, Variation)> {
    let after = |name: &str| Some(&words[words.iter().position(|it| *it == name)? + 1..]);
    let number = |name| after(name)?.first()?.parse::<i32>().ok();
    let score = number("cp").or(number("mate").map(|moves| moves.signum() * DECIDED))?;
    let play = |now: &mut Position, text: &&str| {
        let mv = now.parse_move(text).ok()?;
        *now = now.play(mv).ok()?;
        Some(mv)
    };
    let moves: Vec<_> = after("pv")?.iter().scan(*position, play).collect();
    let rank = usize::try_from(number("multipv").unwrap_or(1)).ok()?.checked_sub(1)?;
    let depth = number("depth").unwrap_or(1).clamp(1, u8::MAX.into()) as u8;
    (!moves.is_empty()).then_some((depth, rank, Variation { score, moves }))
}

impl<'a> Program<'a> {
    fn start(path: &Path, stop: &'a AtomicBool) -> Result<Self, EngineFault> {
        let mut command = Command::new(path);
        // An engine looks for its own files beside itself.
        command.current_dir(path.parent().unwrap_or(path));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let (sender, lines) = mpsc::sync_channel(64);
        let mut program =
            Self { child: command.spawn().or(Err(EngineFault::CantStart))?, lines, stop };
        let mut output = BufReader::new(program.child.stdout.take().ok_or(EngineFault::CantStart)?);
        let mut read = move || {
            let mut line = Vec::new();
            let length = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
            (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
        };
        let pass_on = move || while read().is_some_and(|line| sender.send(line).is_ok()) {};
        thread::Builder::new()
            .name("engine".into())
            .spawn(pass_on)
            .or(Err(EngineFault::CantStart))?;
        Ok(program)
    }

    /// Gives the name that it tells.
    fn greet(&mut self) -> Result<Option<String>, EngineFault> {
        self.say("uai")?;
        let (deadline, mut name) = (Instant::now() + PATIENCE, None);
        loop {
            match self.hear(deadline)?.trim() {
                "uaiok" => return Ok(name),
                line => name = line.strip_prefix("id name ").map(String::from).or(name),
            }
        }
    }

    fn say(&mut self, line: &str) -> Result<(), EngineFault> {
        let said = self.child.stdin.as_mut().map(|input| writeln!(input, "{line}"));
        said.and_then(Result::ok).ok_or(EngineFault::NoAnswer)
    }

    fn hear(&self, deadline: Instant) -> Result<String, EngineFault> {
        while Instant::now() < deadline && !self.stop.load(Ordering::Relaxed) {
            match self.lines.recv_timeout(BETWEEN_LOOKS_AT_THE_FLAG) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Err(EngineFault::NoAnswer)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
