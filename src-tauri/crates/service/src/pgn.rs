use ataxx_game::{Game, Seat, Verdict};
use ataxx_rules::{Pgn, Side};
use jiff::Timestamp;

/// `names` are ours and the opponent's, in a nearby game.
pub(crate) fn pgn(game: &Game, started: Timestamp, names: Option<(String, String)>) -> String {
    let name = |side| match (game.seats()[side], &names) {
        (Seat::Remote, Some((_, name))) | (_, Some((name, _))) => name.clone(),
        (Seat::Computer { level }, None) => format!("Level {level}"),
        (_, None) => "?".into(),
    };
    let result = match game.verdict().map(|verdict| (verdict, verdict.winner())) {
        None | Some((Verdict::Abandoned, _)) => "*",
        Some((_, Some(Side::Red))) => "1-0",
        Some((_, Some(Side::Blue))) => "0-1",
        Some((_, None)) => "1/2-1/2",
    };
    Pgn {
        event: "Ataxx",
        date: &started.strftime("%Y.%m.%d").to_string(),
        red: &name(Side::Red),
        blue: &name(Side::Blue),
        start: game.start(),
        moves: &game.record().moves,
        result,
    }
    .to_string()
}
