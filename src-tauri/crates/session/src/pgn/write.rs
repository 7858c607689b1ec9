use ataxx_game::{Game, Seat, Verdict};
use ataxx_rules::{GameResult, Pgn, Side};
use jiff::tz::TimeZone;

use super::tags::{EVENT, HEAD_START, LEVEL, NEARBY, STARTED, clock_tag};
use crate::records::{Origin, StoredGame};

pub(crate) struct Writer {
    pub(crate) time_zone: TimeZone,
    /// It is used only against a player nearby, who has seen it.
    pub(crate) own_name: Option<String>,
}

impl Writer {
    /// The same on both devices of a nearby game.
    pub(crate) fn plain(&self, stored: &StoredGame) -> Pgn {
        let (game, opponent) = match &stored.origin {
            Origin::Imported { pgn, .. } => return Pgn::clone(pgn),
            Origin::Local { game, .. } => (game, ""),
            Origin::Nearby { table, opponent } => (table.game(), opponent.as_str()),
        };
        let player = |side: Side| {
            let name = match (game.seats()[side], game.seats()[!side], &self.own_name) {
                (Seat::Remote, ..) => opponent.into(),
                (_, Seat::Remote, Some(name)) => name.clone(),
                (Seat::Computer { level }, ..) => format!("{LEVEL}{level}"),
                (Seat::Human, ..) => "?".into(),
            };
            (Pgn::tag_of(side).into(), name)
        };
        let date = self.time_zone.to_datetime(stored.slot.started).strftime("%Y.%m.%d").to_string();
        let mut tags = vec![("Event".into(), EVENT.into()), ("Date".into(), date)];
        tags.extend([Side::Blue, Side::Red].map(player));
        if let Some(control) = game.extras().time_control {
            tags.push((
                "TimeControl".into(),
                format!("{}+{}", control.seconds(), control.increment()),
            ));
        }
        if matches!(game.verdict(), Some(Verdict::OutOfTime(_))) {
            tags.push(("Termination".into(), "time forfeit".into()));
        }
        let (start, moves) = (*game.start(), game.record().moves);
        Pgn { tags, start, moves, notes: Vec::new(), result: result(game) }
    }

    /// With all that an import needs to list the game as it is listed here, and to continue it.
    pub(crate) fn whole(&self, stored: &StoredGame) -> Pgn {
        let (mut pgn, game) = (self.plain(stored), stored.game());
        if matches!(stored.origin, Origin::Imported { .. }) {
            return pgn;
        }
        pgn.tags.push((STARTED.into(), format!("{:.3}", stored.slot.started)));
        if let Some(given) = game.extras().head_start {
            let squares: Vec<_> = given.squares().iter().map(|square| square.to_string()).collect();
            pgn.tags.push((HEAD_START.into(), squares.join(" ")));
        }
        for side in Side::BOTH {
            if game.seats()[side] == Seat::Remote {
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
}

pub(crate) fn result(game: &Game) -> GameResult {
    match game.verdict() {
        None | Some(Verdict::Abandoned) => GameResult::Unknown,
        Some(verdict) => verdict.winner().map_or(GameResult::Drawn, GameResult::Won),
    }
}
