//! `ataxx`: the game's terminal program.

mod bench;
mod client;
mod nearby;
mod uai;
mod words;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use ataxx_rules::{Position, Size, perft};
use ataxx_service::{DEFAULT_PORT, Name, Role};
use clap::{Args, Parser, Subcommand, value_parser};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
#[command(version, about, after_help = "Without a command it is an engine, and speaks UAI.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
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
    /// Search fixed positions, and print the nodes and the speed
    Bench {
        #[arg(long, default_value_t = 14)]
        depth: u8,
    },
    /// List the players on this network: the name, the address and the state, between tabs
    Nearby {
        /// How long to look
        #[arg(long, value_name = "S", default_value = "3", value_parser = seconds)]
        seconds: Duration,
    },
    /// Wait for an invitation, play one game and print its PGN
    Host {
        #[command(flatten)]
        player: Player,
        /// The port to listen on. If it is busy, a free one is used
        #[arg(long, value_name = "P", default_value_t = DEFAULT_PORT)]
        port: u16,
    },
    /// Invite a player, play one game and print its PGN
    Join {
        /// A player's name, a join code, an address or a machine's name
        #[arg(value_name = "NAME_OR_ADDRESS[:PORT]")]
        whom: String,
        #[command(flatten)]
        player: Player,
    },
}

#[derive(Args)]
struct Player {
    /// The name that others see, in place of the app's
    #[arg(long, value_name = "N", value_parser = Name::new)]
    name: Option<Name>,
    /// The level, from 1 to 12, at which the computer plays this seat
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=12))]
    auto: u8,
}

impl Player {
    fn role(self, port: u16) -> Role {
        Role::Robot { level: self.auto, name: self.name, port }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    seconds.ok_or("give a number of seconds, such as 3 or 0.5")
}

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
        Command::Perft { depth, fen } => print_perft(&fen, depth),
        Command::Bench { depth } => bench::run(depth),
        Command::Nearby { seconds } => {
            client::run(Role::Onlooker, async |c| nearby::list(c, seconds).await)
        }
        Command::Host { player, port } => client::run(player.role(port), nearby::host),
        Command::Join { whom, player } => {
            client::run(player.role(DEFAULT_PORT), async |c| nearby::join(c, whom).await)
        }
    }
}

/// A message. Unlike `eprintln!`, it does not panic when nobody reads it.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn print(result: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{result}")
        .map_err(|error| io::Error::new(error.kind(), format!("can't write the result: {error}")))
}

fn print_perft(position: &Position, depth: u8) -> Outcome {
    let started = Instant::now();
    let leaves = perft(position, depth);
    let seconds = started.elapsed().as_secs_f64();
    let millions_a_second = leaves as f64 / seconds.max(1e-9) / 1e6;
    say(&format!("{seconds:.3} s, {millions_a_second:.0} million leaves a second"));
    Ok(print(&leaves.to_string())?)
}
