use ataxx_game::{Game, Record, Seat, Seats};
use ataxx_rules::{Move, Side};

use crate::api::Refusal;
use crate::pgn;
use crate::records::{Occasion, Origin, ProfileId, StoredGame};
use crate::setup::playable;

/// A new game that begins with these moves. The players of a game on one device keep their seats. In
/// any other, the person takes their own side or else the one to move, and the computer the other.
pub(super) fn branch(stored: &StoredGame, moves: Vec<Move>, level: u8) -> Result<Game, Refusal> {
    let whole = stored.game().record();
    let mut record =
        Record { moves, finish_from: None, cut_short: None, helped: true, paused: false, ..whole };
    (record.extras.time_control, record.times) = Default::default();
    let replay = |record: &Record| Game::replay(record).or(Err(Refusal::UnknownGame));
    let position = playable(*replay(&record)?.position())?;
    let known = match &stored.origin {
        Origin::Imported { pgn, .. } => pgn::lineup(pgn).map(|lineup| lineup.seats),
        _ => Some(record.seats),
    };
    record.seats = known.unwrap_or(record.seats);
    if known.is_none_or(|seats| [seats.red, seats.blue].contains(&Seat::Remote)) {
        let mut sides = [position.turn(), !position.turn()].into_iter();
        let side = sides.find(|&side| record.seats[side] != Seat::Remote).unwrap_or(Side::Red);
        let as_red = Seats { red: Seat::Human, blue: Seat::Computer { level } };
        record.seats = if side == Side::Red { as_red } else { as_red.swapped() };
    }
    replay(&record)
}

/// The players stay who they were, but the game is no stage, and has no place in a run of rematches.
pub(super) fn occasion(stored: &StoredGame, profile: ProfileId) -> Occasion {
    let Occasion { character, mut people, .. } = pgn::occasion(stored);
    people.iter_mut().for_each(|person| person.wins = 0);
    Occasion { character, people, profile, ..Occasion::default() }
}
