use std::iter;

use ataxx_game::{Game, Record, Seat, Seats};
use ataxx_rules::Move;

use crate::api::Refusal;
use crate::pgn;
use crate::records::{Occasion, Origin, ProfileId, StoredGame};

/// A new game that begins with these moves. The players of a game on one device keep their seats. In
/// any other, the person takes their own side or else the one to move, and the computer the rest.
pub(super) fn branch(stored: &StoredGame, moves: Vec<Move>, level: u8) -> Result<Game, Refusal> {
    let whole = stored.game().record();
    let mut record =
        Record { moves, finish_from: None, cut_short: None, helped: true, paused: false, ..whole };
    (record.extras.time_control, record.times) = Default::default();
    let replay = |record: &Record| Game::replay(record).or(Err(Refusal::UnknownGame));
    let position = *replay(&record)?.position();
    position.ending().map_or(Ok(()), |_| Err(Refusal::GameOver))?;
    let known = match &stored.origin {
        Origin::Imported { pgn, .. } => pgn::lineup(pgn).map(|lineup| lineup.seats),
        _ => Some(record.seats),
    };
    record.seats = known.unwrap_or(record.seats);
    let colours = position.colours();
    if known.is_none_or(|seats| colours.iter().any(|&it| seats[it] == Seat::Remote)) {
        let mut ours = iter::once(position.mover()).chain(colours.iter().copied());
        let ours = ours.find(|&colour| record.seats[colour] != Seat::Remote);
        let seat = |it| Some(if Some(it) == ours { Seat::Human } else { Seat::Computer { level } });
        record.seats = Seats::of(colours, seat).ok_or(Refusal::UnknownGame)?;
    }
    replay(&record)
}

/// The players stay who they were, but the game is no stage, and has no place in a run of rematches.
pub(super) fn occasion(stored: &StoredGame, profile: ProfileId) -> Occasion {
    let Occasion { character, mut people, .. } = pgn::occasion(stored);
    people.iter_mut().for_each(|person| person.wins = 0);
    Occasion { character, people, profile, ..Occasion::default() }
}
