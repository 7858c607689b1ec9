//! Reads a game's tags, and so knows the app's own exports again.

use std::time::Duration;

use ataxx_engine::Level;
use ataxx_game::{Extras, Game, HeadStart, Record, Seat, Seats, TimeControl, Times};
use ataxx_rules::{GameResult, Pgn, Side};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::tags::{EVENT, HEAD_START, LEVEL, NEARBY, STARTED, clock_tag};

/// Who played.
pub(crate) struct Lineup {
    pub(crate) seats: Seats,
    /// The name for a remote seat.
    pub(crate) opponent: String,
}

fn is_export(pgn: &Pgn) -> bool {
    pgn.tag("Event") == Some(EVENT)
}

/// Whether nobody has added a tag or a note to it.
pub(crate) fn is_untouched_export(pgn: &Pgn) -> bool {
    let usual = ["Event", "Date", "White", "Black", "TimeControl", "Termination"];
    let is_ours = |(name, value): &(String, String)| {
        usual.iter().chain(&[STARTED, NEARBY, HEAD_START]).any(|ours| ours == name)
            || Side::BOTH.map(clock_tag).contains(name)
            || matches!(value.as_str(), "?" | "-")
    };
    is_export(pgn) && pgn.notes.is_empty() && pgn.tags.iter().all(is_ours)
}

pub(crate) fn started(pgn: &Pgn) -> Option<Timestamp> {
    pgn.tag(STARTED).filter(|_| is_export(pgn))?.parse().ok()
}

/// The `Date` tag's day, written with dots or dashes.
pub(crate) fn day(pgn: &Pgn) -> Option<Date> {
    let day = pgn.tag("Date")?.get(..10)?.replace(['.', '/'], "-");
    Date::strptime("%Y-%m-%d", day).ok().filter(|day| day.year() > 0)
}

/// Of that day, in UTC.
pub(crate) fn noon(pgn: &Pgn) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(day(pgn)?.at(12, 0, 0, 0)).ok()
}

/// Nothing for another tool's game.
pub(crate) fn lineup(pgn: &Pgn) -> Option<Lineup> {
    let seat = |side| match (pgn.tag(NEARBY), pgn.tag(Pgn::tag_of(side))) {
        (Some(remote), _) if remote == Pgn::tag_of(side) => Some(Seat::Remote),
        (Some(_), _) | (None, None) => Some(Seat::Human),
        (None, Some(name)) => {
            let level = Level::new(name.strip_prefix(LEVEL)?.parse().ok()?)?;
            Some(Seat::Computer { level: level.number() })
        }
    };
    let seats = Seats { red: seat(Side::Red)?, blue: seat(Side::Blue)? };
    let opponent = pgn.tag(NEARBY).and_then(|remote| pgn.tag(remote)).unwrap_or("?").into();
    is_export(pgn).then_some(Lineup { seats, opponent })
}

/// The game, if a person can continue it and that loses nothing of the PGN. It counts as helped,
/// since nobody knows who made its moves.
pub(crate) fn unfinished_game(pgn: &Pgn) -> Option<Game> {
    if !is_untouched_export(pgn) || pgn.tag(NEARBY).is_some() || pgn.result != GameResult::Unknown {
        return None;
    }
    let head_start = pgn.tag(HEAD_START).and_then(|squares| {
        let squares = squares.split_whitespace().map(|square| square.parse().ok());
        HeadStart::within(&pgn.start, squares.collect::<Option<_>>()?)
    });
    let time_control = pgn.tag("TimeControl").and_then(|control| {
        let (seconds, increment) = control.split_once('+')?;
        TimeControl::new(seconds.parse().ok()?, increment.parse().ok()?)
    });
    let record = Record {
        start: pgn.start,
        seats: lineup(pgn)?.seats,
        extras: Extras { head_start, time_control },
        times: time_control.and_then(|_| times(pgn)).unwrap_or_default(),
        moves: pgn.moves.clone(),
        finish_from: None,
        cut_short: None,
        helped: true,
        paused: false,
    };
    Game::replay(&record).ok().filter(|game| game.verdict().is_none() && game.human_has_moved())
}

/// Only the clocks' last readings are known, so they stand for every ply.
fn times(pgn: &Pgn) -> Option<Times> {
    let left = |side| {
        let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
        Some(Duration::from_secs(pgn.tag(&clock_tag(side))?.split(':').try_fold(0, add)?.into()))
    };
    let by_turns = [left(pgn.start.turn())?, left(!pgn.start.turn())?].into_iter().cycle();
    Some(Times { after: by_turns.take(pgn.moves.len()).collect(), spent: Duration::ZERO })
}
