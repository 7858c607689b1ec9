//! `ataxx`: the game's terminal program.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

use ataxx_rules::{Position, Size, perft};
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of a given length, on one thread and without a cache
    Perft {
        /// The length, in plies
        depth: u8,
        /// The position to count from
        #[arg(long, allow_hyphen_values = true, default_value_t = Position::start(Size::STANDARD))]
        fen: Position,
    },
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Perft { depth, fen } => print_perft(&fen, depth),
    };
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("ataxx: can't write the result: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_perft(position: &Position, depth: u8) -> io::Result<()> {
    let started = Instant::now();
    let leaves = perft(position, depth);
    let seconds = started.elapsed().as_secs_f64();
    let millions_a_second = leaves as f64 / seconds.max(1e-9) / 1e6;
    writeln!(io::stderr(), "{seconds:.3} s, {millions_a_second:.0} million leaves a second")?;
    writeln!(io::stdout(), "{leaves}")
}
