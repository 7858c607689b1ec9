//! A program that speaks UAI, as a player. It gets a plain FEN for every move, which even the
//! simplest engines read.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::entrant::Pace;
use super::player::{Answer, Player, Turn};

/// A program that is this much later than it may be has hung.
const PATIENCE: Duration = Duration::from_secs(10);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(600);

pub(super) struct Program {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Program {
    pub(super) fn start(path: &Path, options: &[(String, String)]) -> Result<Self> {
        let start = || -> Result<Self> {
            let mut process =
                Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let (input, output) =
                process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
            let (sender, lines) = mpsc::channel();
            thread::spawn(move || {
                let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
                lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
            });
            let mut program = Self { process, input, lines };
            program.ask("uai", "uaiok", PATIENCE)?;
            for (name, value) in options {
                writeln!(program.input, "setoption name {name} value {value}")?;
            }
            Ok(program)
        };
        start().with_context(|| format!("can't start {}", path.display()))
    }

    /// Gives all lines up to the one that starts with `awaited`.
    fn ask(&mut self, request: &str, awaited: &str, within: Duration) -> Result<Vec<String>> {
        self.input
            .write_all(format!("{request}\n").as_bytes())
            .context("it has stopped reading")?;
        let (deadline, mut lines) = (Instant::now() + within, Vec::new());
        loop {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.with_context(|| format!("it gave no {awaited}"))?;
            let last = line.starts_with(awaited);
            lines.push(line);
            if last {
                return Ok(lines);
            }
        }
    }
}

impl Player for Program {
    fn new_game(&mut self, _: u64) -> Result<()> {
        self.ask("uainewgame\nisready", "readyok", PATIENCE).map(drop)
    }

    fn answer(&mut self, &Turn { position, pace, clocks }: &Turn) -> Result<Answer> {
        let (limit, allowed) = match pace {
            Pace::Clock { increment, .. } => {
                let [red, blue, gain] =
                    [clocks[0], clocks[1], increment].map(|time| time.as_millis());
                (
                    format!("btime {red} wtime {blue} binc {gain} winc {gain}"),
                    clocks[0].max(clocks[1]),
                )
            }
            Pace::NodeClock { .. } => bail!("only the built-in engine has a clock of nodes"),
            Pace::MoveTime(time) => (format!("movetime {}", time.as_millis()), time),
            Pace::Nodes(nodes) => (format!("nodes {nodes}"), UNTIMED_PATIENCE),
            Pace::Depth(depth) => (format!("depth {depth}"), UNTIMED_PATIENCE),
        };
        let request = format!("position fen {position}\ngo {limit}");
        let lines = self.ask(&request, "bestmove", allowed + PATIENCE)?;
        let last_after = |key: &str| {
            lines
                .iter()
                .rev()
                .find_map(|line| line.split_whitespace().skip_while(|&w| w != key).nth(1))
        };
        let mate = last_after("score") == Some("mate");
        let score =
            last_after(if mate { "mate" } else { "cp" }).and_then(|text| text.parse::<i32>().ok());
        Ok(Answer {
            mv: position.parse_move(last_after("bestmove").unwrap_or_default())?,
            score: score.map(|score| if mate { score.signum() * i32::MAX } else { score }),
            nodes: last_after("nodes").and_then(|text| text.parse().ok()).unwrap_or(0),
        })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
