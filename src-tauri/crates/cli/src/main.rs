//! `ataxx`: the game's terminal program.

mod arguments;
mod bench;
mod client;
mod games;
mod guest;
mod library;
mod manual;
mod nearby;
mod notice;
mod output;
mod party;
mod review;
mod tui;
mod uai;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

use arguments::{Arguments, Command, Player};
use ataxx_protocol::DEFAULT_PORT;
use ataxx_rules::{AnyPosition, perft};
use ataxx_session::Role;
use clap::{CommandFactory, Parser};
use output::{Outcome, cant_write, print, say};

fn main() -> ExitCode {
    let outcome = Arguments::parse().command.map_or_else(uai::run, run);
    let closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match outcome {
        Err(error) if !error.downcast_ref().is_some_and(closed_pipe) => {
            say(&format!("ataxx: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Play(flags) => {
            flags.check()?;
            tui::require_terminal()?;
            client::run(Role::Terminal, async |c| tui::play(c, &flags).await)
        }
        Command::Games { file } => games::run(&file),
        Command::List => client::run(Role::Onlooker, async |c| library::list(c).await),
        Command::Export { games } => {
            client::run(Role::Onlooker, async |c| library::export(c, games).await)
        }
        Command::Review { file } => review::run(&file),
        Command::Nearby { seconds } => {
            client::run(Role::Onlooker, async |c| nearby::list(c, seconds).await)
        }
        Command::Host { player, port, guest: false } => {
            let auto = is_auto(&player)?;
            client::run(player.role(port.unwrap_or(DEFAULT_PORT)), async |c| {
                nearby::host(c, auto).await
            })
        }
        Command::Host { player, port, guest: true } => {
            let auto = is_auto(&player)?;
            client::run(player.role(DEFAULT_PORT), async |c| {
                nearby::host_guest(c, port, auto).await
            })
        }
        Command::Join { whom, player } => {
            let auto = is_auto(&player)?;
            client::run(player.role(DEFAULT_PORT), async |c| nearby::join(c, whom, auto).await)
        }
        Command::Perft { depth, fen } => print_perft(&fen, depth),
        Command::Bench { depth } => bench::run(depth),
        Command::Completions { shell } => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ataxx", &mut script);
            Ok(io::stdout().write_all(&script).map_err(cant_write)?)
        }
        Command::Manual => Ok(manual::write(&mut io::stdout()).map_err(cant_write)?),
    }
}

fn is_auto(player: &Player) -> Outcome<bool> {
    player.auto.map_or_else(|| tui::require_terminal().map(|()| false), |_| Ok(true))
}

fn print_perft(position: &AnyPosition, depth: u8) -> Outcome {
    let started = Instant::now();
    let leaves = perft(position, depth);
    let seconds = started.elapsed().as_secs_f64();
    let millions_a_second = leaves as f64 / seconds.max(1e-9) / 1e6;
    say(&format!("{seconds:.3} s, {millions_a_second:.0} million leaves a second"));
    Ok(print(&leaves.to_string())?)
}
