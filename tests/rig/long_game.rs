//! A legal game that is nearly as long as the rules allow.

use ataxx_rules::{Move, NO_CLONE_LIMIT, Position, Size};

/// On 10×10, with every position from the start. The sides clone only when the draw is near.
pub fn long_game(plies: usize) -> (Vec<Move>, Vec<Position>) {
    let (mut moves, mut positions) =
        (Vec::new(), vec![Position::start(Size::new(10, 10).unwrap())]);
    while moves.len() < plies {
        let now = positions[moves.len()];
        let must_clone = now.plies_since_clone() >= NO_CLONE_LIMIT - 2;
        let fault = |&mv: &Move| {
            let after = now.play(mv).unwrap();
            let stuck = after.outcome().is_some() || after.targets(after.turn()).is_empty();
            (stuck, matches!(mv, Move::Clone { .. }) != must_clone, now.gain(mv))
        };
        let mv = now.legal_moves().into_iter().min_by_key(fault).unwrap();
        moves.push(mv);
        positions.push(now.play(mv).unwrap());
    }
    (moves, positions)
}
