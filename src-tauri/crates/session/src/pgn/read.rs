//! Reads a game's tags, and so knows the app's own exports again.

use std::time::Duration;

use ataxx_engine::{Character, Level};
use ataxx_game::{Extras, Game, HeadStart, Record, Seat, Seats, TimeControl, Times};
use ataxx_protocol::Name;
use ataxx_rules::{Colour, GameResult, Note, Pgn, Side};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::commands::{Comment, read_time};
use super::tags::{
    CHARACTER, EVENT, HEAD_START, HUMAN, LEVEL, NEARBY, PLACES, STARTED, clock_tag, is_accuracy,
    is_clock, nameless, type_tag,
};
use crate::records::{Occasion, Origin, Person, StoredGame};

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
    has_only_our_tags(pgn) && pgn.notes.iter().all(|(_, note)| is_clock(note))
}

pub(crate) fn has_only_our_tags(pgn: &Pgn) -> bool {
    let usual = ["Event", "Date", "TimeControl", "Termination", PLACES];
    let is_ours = |(name, value): &(String, String)| {
        usual.iter().chain(&[STARTED, NEARBY, HEAD_START, CHARACTER]).any(|ours| ours == name)
            || pgn
                .start
                .colours()
                .iter()
                .any(|&it| name == Pgn::tag_of(it) || *name == type_tag(it))
            || Side::BOTH.map(clock_tag).contains(name)
            || is_accuracy(name)
            || matches!(value.as_str(), "?" | "-")
    };
    is_export(pgn) && pgn.tags.iter().all(is_ours)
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
    let seat = |side: Colour| match (pgn.tag(NEARBY), pgn.tag(Pgn::tag_of(side))) {
        (Some(remote), _) if remote == Pgn::tag_of(side) => Some(Seat::Remote),
        (Some(_), _) | (None, None) => Some(Seat::Human),
        _ if pgn.tag(&type_tag(side)) == Some(HUMAN) => Some(Seat::Human),
        (None, Some(name)) => {
            let level = Level::new(name.strip_prefix(LEVEL)?.parse().ok()?)?;
            Some(Seat::Computer { level: level.number() })
        }
    };
    let seats = Seats::of(pgn.start.colours(), seat)?;
    let opponent = pgn.tag(NEARBY).and_then(|remote| pgn.tag(remote)).unwrap_or("?").into();
    is_export(pgn).then_some(Lineup { seats, opponent })
}

/// That of a game on this device, or as much of it as an export tells.
pub(crate) fn occasion(stored: &StoredGame) -> Occasion {
    match &stored.origin {
        Origin::Local { occasion, .. } => occasion.clone(),
        Origin::Imported { pgn, .. } => exported_occasion(pgn),
        Origin::Nearby { .. } => Occasion::default(),
    }
}

pub(crate) fn exported_occasion(pgn: &Pgn) -> Occasion {
    let tag = |name: &str| pgn.tag(name).filter(|_| is_export(pgn));
    let is_person = |colour| tag(&type_tag(colour)) == Some(HUMAN);
    let has_names = pgn.start.is_party() || pgn.start.colours().iter().copied().all(is_person);
    let person = |colour| {
        let name = tag(Pgn::tag_of(colour)).filter(|_| has_names && is_person(colour));
        let name = name.filter(|&it| it != nameless(colour));
        Person { name: name.and_then(|it| Name::new(it).ok()), ..Person::default() }
    };
    let character = Character::ALL.into_iter().find(|it| tag(CHARACTER) == Some(it.id()));
    Occasion { character, people: Colour::ALL.map(person), ..Occasion::default() }
}

/// The game, if a person can continue it and that loses nothing of the PGN. It counts as helped,
/// since nobody knows who made its moves.
pub(crate) fn unfinished_game(pgn: &Pgn) -> Option<Game> {
    if !is_untouched_export(pgn) || pgn.tag(NEARBY).is_some() || pgn.result != GameResult::Unknown {
        return None;
    }
    let head_start = pgn.tag(HEAD_START).and_then(|squares| {
        let squares = squares.split_whitespace().map(|square| square.parse().ok());
        HeadStart::within(&pgn.start.of_two()?, squares.collect::<Option<_>>()?)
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

/// Where a move has no reading of its own, the clock's last one stands for it.
fn times(pgn: &Pgn) -> Option<Times> {
    let left = |side| read_time(pgn.tag(&clock_tag(side))?);
    let first = pgn.start.of_two()?.turn();
    let by_turns = [left(first)?, left(!first)?];
    let mut after: Vec<_> = by_turns.into_iter().cycle().take(pgn.moves.len()).collect();
    for (plies, note) in &pgn.notes {
        if let (Note::Comment(text), Some(time)) =
            (note, plies.checked_sub(1).and_then(|it| after.get_mut(it)))
        {
            *time = Comment::new(text).clock().unwrap_or(*time);
        }
    }
    let before_thinking = after.iter().rev().nth(1).map_or(0, |it| it.as_secs());
    let spent = before_thinking.saturating_sub(by_turns[after.len() % 2].as_secs());
    Some(Times { after, spent: Duration::from_secs(spent) })
}
