use ataxx_game::{Game, Verdict};
use ataxx_rules::{GameResult, Pgn, Side};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{EVENT, HEAD_START, LEVEL, NEARBY, STARTED, clock_tag};
use crate::api::{PerSide, Seat};

/// The same on both devices of a nearby game. `own_name` is used only against a player nearby, who
/// has seen it.
pub(crate) fn plain(
    game: &Game,
    started: Timestamp,
    seats: &PerSide<Seat>,
    own_name: Option<&str>,
) -> Pgn {
    let player = |side: Side| {
        let name = match (seats.of(side.into()), seats.of((!side).into()), own_name) {
            (Seat::Remote { name }, ..) => name.clone(),
            (_, Seat::Remote { .. }, Some(name)) => name.into(),
            (Seat::Computer { level }, ..) => format!("{LEVEL}{level}"),
            (Seat::Human, ..) => "?".into(),
        };
        (Pgn::tag_of(side).into(), name)
    };
    let date = TimeZone::system().to_datetime(started).strftime("%Y.%m.%d").to_string();
    let mut tags = vec![("Event".into(), EVENT.into()), ("Date".into(), date)];
    tags.extend([Side::Blue, Side::Red].map(player));
    if let Some(control) = game.extras().time_control {
        tags.push(("TimeControl".into(), format!("{}+{}", control.seconds(), control.increment())));
    }
    if matches!(game.verdict(), Some(Verdict::OutOfTime(_))) {
        tags.push(("Termination".into(), "time forfeit".into()));
    }
    let (start, moves) = (*game.start(), game.record().moves);
    Pgn { tags, start, moves, notes: Vec::new(), result: result(game) }
}

/// With all that an import needs to list the game as it is listed here, and to continue it.
pub(crate) fn for_export(
    game: &Game,
    started: Timestamp,
    seats: &PerSide<Seat>,
    own_name: Option<&str>,
) -> Pgn {
    let mut pgn = plain(game, started, seats, own_name);
    pgn.tags.push((STARTED.into(), format!("{started:.3}")));
    if let Some(given) = game.extras().head_start {
        let squares: Vec<_> = given.squares().iter().map(|square| square.to_string()).collect();
        pgn.tags.push((HEAD_START.into(), squares.join(" ")));
    }
    for side in Side::BOTH {
        if game.seats()[side] == ataxx_game::Seat::Remote {
            pgn.tags.push((NEARBY.into(), Pgn::tag_of(side).into()));
        }
        if let Some(left) = game.time_left(side).filter(|_| game.verdict().is_none()) {
            let [hours, minutes, seconds] = [3600, 60, 1].map(|unit| left.as_secs() / unit);
            let clock = format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60);
            pgn.tags.push((clock_tag(side), clock));
        }
    }
    pgn
}

pub(crate) fn result(game: &Game) -> GameResult {
    match game.verdict() {
        None | Some(Verdict::Abandoned) => GameResult::Unknown,
        Some(verdict) => verdict.winner().map_or(GameResult::Drawn, GameResult::Won),
    }
}
