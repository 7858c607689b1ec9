//! The flags of `ataxx play` for three and four players.

use ataxx_engine::Level;
use ataxx_protocol::Name;
use ataxx_rules::{AnyPosition, Size};
use ataxx_session::api::{Opponent, PartySetup, Setup};
use clap::{Args, value_parser};

const FOR_TWO: [&str; 6] = ["barriers", "layout", "colour", "head_start", "clock", "two_players"];

#[derive(Args, Default, PartialEq)]
#[group(conflicts_with_all = FOR_TWO)]
pub(crate) struct Party {
    /// You and the computer: 3 on a hexagon, or 4 on a square board [default size: hex4 or 8x8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=4))]
    players: Option<u8>,
    /// Who plays red, blue, green and any yellow: each a name, ? for a nameless person, or a level
    #[arg(long, value_name = "SEAT,...", value_delimiter = ',', value_parser = seat)]
    #[arg(conflicts_with = "level")]
    seats: Vec<Seat>,
    /// The barriers for three or four players: 1 or 2, or 0 for none
    #[arg(long, value_name = "N", conflicts_with = "fen", value_parser = value_parser!(u8).range(..=2))]
    pattern: Option<u8>,
}

#[derive(Clone, Default, PartialEq)]
struct Seat {
    name: String,
    /// None for a person.
    level: Option<u8>,
}

impl Party {
    /// `None` for a game of two.
    pub(crate) fn setup(
        &self,
        size: Option<Size>,
        fen: Option<AnyPosition>,
        level: Option<u8>,
    ) -> Result<Option<Setup>, String> {
        let usual = Setup::default();
        let counts = [
            self.players.map(usize::from),
            Some(self.seats.len()).filter(|&count| count > 0),
            fen.map(|it| it.colours().len()),
        ];
        let players = match counts.into_iter().flatten().collect::<Vec<_>>()[..] {
            _ if *self == Self::default() && !fen.is_some_and(|it| it.is_party()) => {
                return Ok(None);
            }
            [count, ref others @ ..] if others.iter().any(|&it| it != count) => {
                return Err("--players, --seats and --fen must have as many players".into());
            }
            [count @ 3..=4, ..] => count as u8,
            _ => return Err("give 3 or 4 players, with --players or --seats".into()),
        };
        let mut party = PartySetup {
            players,
            pattern: self.pattern.unwrap_or(0),
            fen: fen.map(|it| it.to_string()),
            ..usual.party
        };
        if let Some(size) = size {
            AnyPosition::party_start(size, 0)
                .filter(|it| it.colours().len() == usize::from(players))
                .ok_or("three play on hex4 or hex5, and four on a square from 6x6 to 10x10")?;
            (party.side, party.width) = (size.hexagon_side().unwrap_or(party.side), size.width());
        }
        let ours = fen.map_or(0, |it| it.mover() as usize);
        let usual_level = |seat| (seat != ours).then_some(level.unwrap_or(usual.level));
        party.levels = std::array::from_fn(|seat| {
            self.seats.get(seat).map_or(usual_level(seat), |it| it.level)
        });
        let names = self.seats.iter().map(|it| it.name.clone()).collect();
        Ok(Some(Setup { opponent: Opponent::Party, party, names, ..usual }))
    }
}

fn seat(text: &str) -> Result<Seat, String> {
    match text.trim() {
        "" | "?" => Ok(Seat::default()),
        number if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            let level =
                number.parse().ok().and_then(Level::new).ok_or("a level is from 1 to 12")?;
            Ok(Seat { level: Some(level.number()), ..Seat::default() })
        }
        name => Ok(Seat {
            name: Name::new(name).map_err(|it| it.to_string())?.to_string(),
            level: None,
        }),
    }
}
