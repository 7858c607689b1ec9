//! A game that was played here, as PGN.

use ataxx_game::{Game, Verdict};
use ataxx_rules::{GameResult, Pgn, Side};
use jiff::Timestamp;

use crate::api::{PerSide, Seat};

/// `own_name` is used only against a player nearby, who has seen it.
pub(crate) fn pgn(
    game: &Game,
    started: Timestamp,
    seats: &PerSide<Seat>,
    own_name: Option<&str>,
) -> Pgn {
    let player = |side: Side| {
        let name = match (seats.of(side.into()), seats.of((!side).into()), own_name) {
            (Seat::Remote { name }, ..) => name.clone(),
            (_, Seat::Remote { .. }, Some(name)) => name.into(),
            (Seat::Computer { level }, ..) => format!("Level {level}"),
            (Seat::Human, ..) => "?".into(),
        };
        (Pgn::tag_of(side).into(), name)
    };
    let (event, date) = (String::from("Ataxx"), started.strftime("%Y.%m.%d").to_string());
    let mut tags =
        vec![("Event".into(), event), ("Date".into(), date), player(Side::Blue), player(Side::Red)];
    if let Some(control) = game.extras().time_control {
        tags.push(("TimeControl".into(), format!("{}+{}", control.seconds(), control.increment())));
    }
    if matches!(game.verdict(), Some(Verdict::OutOfTime(_))) {
        tags.push(("Termination".into(), "time forfeit".into()));
    }
    Pgn {
        tags,
        start: *game.start(),
        moves: game.record().moves,
        notes: Vec::new(),
        result: result(game),
    }
}

pub(crate) fn result(game: &Game) -> GameResult {
    match game.verdict() {
        None | Some(Verdict::Abandoned) => GameResult::Unknown,
        Some(verdict) => verdict.winner().map_or(GameResult::Drawn, GameResult::Won),
    }
}
