//! The command line. Its comments are the help and the manual page.

use std::path::PathBuf;
use std::time::Duration;

use ataxx_protocol::Name;
use ataxx_rules::{AnyPosition, Density, Layout, Position, Size, Tiling};
use ataxx_session::Role;
use ataxx_session::api::{self, Barriers, HexagonSetup, Opponent, Setup, TimeControl};
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;

use crate::party::Party;

const EXAMPLES: &str = "\
Examples:
  ataxx play                              Play the computer, or go on with the last game
  ataxx play --size 9x8 --barriers 20 --level 7 --colour blue
  ataxx play --layout classic             Play on hexagons
  ataxx play --seats Ann,Ben,5,5          Four play: two people, and the computer twice
  ataxx host                              Wait for a friend on this network
  ataxx join \"Brave Otter\"                Invite one
  ataxx host --guest                      Show a QR code for a friend without the app
  ataxx games match.pgn                   Check a file of games
  ataxx review game.pgn                   Mark its weak moves

Without a command it is an engine, and speaks UAI on standard input.
ATAXX_DATA_DIR names another folder for the stored games.";

#[derive(Parser)]
#[command(name = "ataxx", version, about, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal. Without options it goes on with the last game, if that is unfinished
    Play(Play),
    /// List the stored games, the newest first: the id, the day, red, blue, the board, the result and any other players, between tabs
    List,
    /// Print stored games as PGN, with their studies
    Export {
        /// As `list` gives them [default: all]
        #[arg(value_name = "ID")]
        games: Vec<String>,
    },
    /// Print each game's final FEN and recorded result, with a tab between them
    Games {
        /// A PGN file, or - for standard input
        file: PathBuf,
    },
    /// Print the games as PGN, with ?!, ? or ?? after each weak move and the better one in a comment
    Review {
        /// A PGN file, or - for standard input
        file: PathBuf,
    },
    /// List the players on this network: the name, the address and the state, between tabs
    Nearby {
        /// How long to look
        #[arg(long, value_name = "S", default_value = "3", value_parser = seconds)]
        seconds: Duration,
    },
    /// Wait for an invitation from a player on this network
    Host {
        #[command(flatten)]
        player: Player,
        /// The port to listen on. If it is busy, a free one is used [default: 28299, or 28307 for a guest]
        #[arg(long, value_name = "P")]
        port: Option<u16>,
        /// Print an address and a QR code, with which a friend without the app plays in a browser
        #[arg(long)]
        guest: bool,
    },
    /// Invite a player on this network
    Join {
        /// A player's name, a join code, an address or a machine's name
        #[arg(value_name = "NAME_OR_ADDRESS[:PORT]")]
        whom: String,
        #[command(flatten)]
        player: Player,
    },
    /// Count the move sequences of a given length, on one thread and without a cache
    Perft {
        /// The length, in plies
        depth: u8,
        /// The position to count from
        #[arg(long, allow_hyphen_values = true, default_value_t = Position::start(Size::STANDARD).into())]
        fen: AnyPosition,
    },
    /// Search fixed positions, and print the nodes and the speed
    Bench {
        #[arg(long, default_value_t = 16)]
        depth: u8,
    },
    /// Print the script that lets a shell complete these commands
    Completions { shell: Shell },
    /// Print the manual page, for man
    Manual,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct Play {
    /// From 5x5 to 10x10, or a hexagon from hex3 to hex5 [default: 7x7]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The share of the board that random barriers cover, up to 33
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=i64::from(Density::MAX_PERCENT)))]
    barriers: Option<u8>,
    /// A named board
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "barriers"])]
    #[arg(value_parser = PossibleValuesParser::new(Layout::ALL.map(Layout::id)))]
    layout: Option<String>,
    /// The position to start from
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["size", "barriers", "layout"])]
    fen: Option<AnyPosition>,
    /// The computer's level, from 1 to 12 [default: 2]
    #[arg(long, value_parser = value_parser!(u8).range(1..=12))]
    level: Option<u8>,
    /// Yours. Red moves first [default: red]
    #[arg(long, visible_alias = "color")]
    colour: Option<ColourChoice>,
    /// Up to 4 extra pieces for you, or for red between two people. Below 0, for the other side
    #[arg(long, value_name = "PIECES", allow_negative_numbers = true, value_parser = value_parser!(i8).range(-4..=4))]
    head_start: Option<i8>,
    /// Each side's minutes, and the seconds that a move adds, such as 3+2
    #[arg(long, value_name = "M+S", value_parser = clock)]
    clock: Option<TimeControl>,
    /// Two people take turns
    #[arg(long, conflicts_with_all = ["level", "colour"])]
    two_players: bool,
    #[command(flatten)]
    party: Party,
    /// Start a new game, even if the last is unfinished
    #[arg(long)]
    new: bool,
    /// Open the last game, even if it is over
    #[arg(long, exclusive = true)]
    pub(crate) resume: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ColourChoice {
    Red,
    Blue,
    Random,
}

#[derive(Args)]
pub(crate) struct Player {
    /// The name that others see, in place of the app's
    #[arg(long, value_name = "N", value_parser = Name::new)]
    name: Option<Name>,
    /// The computer takes this seat at a level from 1 to 12, plays one game and prints its PGN
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=12))]
    pub(crate) auto: Option<u8>,
}

impl Play {
    pub(crate) fn asks_for_a_new_game(&self) -> bool {
        !self.resume && *self != Self::default()
    }

    /// What clap can't see: the FEN says how many play.
    pub(crate) fn check(&self) -> Result<(), String> {
        let is_for_two = self.two_players
            || self.colour.is_some()
            || self.head_start.is_some()
            || self.clock.is_some();
        if is_for_two && self.fen.is_some_and(|it| it.is_party()) {
            return Err(
                "--colour, --head-start, --clock and --two-players are only for two players".into(),
            );
        }
        self.party.setup(self.size, self.fen, self.level).map(drop)
    }

    pub(crate) fn setup(&self) -> Setup {
        if let Ok(Some(party)) = self.party.setup(self.size, self.fen, self.level) {
            return party;
        }
        let usual = self.board();
        Setup {
            opponent: if self.two_players { Opponent::Friend } else { Opponent::Computer },
            level: self.level.unwrap_or(usual.level),
            colour: match self.colour {
                None | Some(ColourChoice::Red) => api::ColourChoice::Red,
                Some(ColourChoice::Blue) => api::ColourChoice::Blue,
                Some(ColourChoice::Random) => api::ColourChoice::Random,
            },
            head_start: self.head_start.unwrap_or(0),
            clock: self.clock,
            ..usual
        }
    }

    fn board(&self) -> Setup {
        let start = self.layout.as_deref().and_then(Layout::find).map(Layout::start);
        let start = self.fen.and_then(|it| it.of_two()).or(start);
        let size = start.map(|it| it.size()).or(self.size).unwrap_or(Size::STANDARD);
        let barriers = if start.is_some() { Barriers::Layout } else { Barriers::Random };
        let (usual, density) = (Setup::default(), self.barriers.unwrap_or(0));
        let layout_or = |usual: &String| start.map_or_else(|| usual.clone(), |it| it.to_string());
        match size.hexagon_side() {
            Some(side) => {
                let layout = layout_or(&usual.hexagons.layout);
                let hexagons = HexagonSetup { side, barriers, density, layout };
                Setup { tiling: Tiling::Hexagons, hexagons, ..usual }
            }
            None => {
                let (width, height, layout) =
                    (size.width(), size.height(), layout_or(&usual.layout));
                Setup { width, height, barriers, density, layout, ..usual }
            }
        }
    }
}

impl Player {
    pub(crate) fn role(self, port: u16) -> Role {
        Role::Nearby { computer: self.auto, name: self.name, port }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    seconds.ok_or("give a number of seconds, such as 3 or 0.5")
}

fn clock(text: &str) -> Result<TimeControl, &'static str> {
    let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = minutes.parse().ok().map(|minutes: f64| (minutes * 60.0).round() as u32);
    let control = seconds.zip(increment.parse().ok());
    let (seconds, increment) = control.ok_or("give minutes and seconds, such as 3+2")?;
    Ok(TimeControl { seconds, increment })
}
