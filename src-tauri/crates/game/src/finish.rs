use ataxx_rules::{Move, Position};

/// The clones, and the passes between them, that win the game against a side that has no move.
pub(crate) fn winning_clones(position: &Position) -> Option<Vec<Move>> {
    let side = position.turn();
    if position.outcome().is_some() || !position.targets(!side).is_empty() {
        return None;
    }
    // A clone frees no square, so the other side stays without a move.
    let (mut position, mut moves) = (*position, Vec::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return (outcome.winner == Some(side)).then_some(moves);
        }
        let mv = position.legal_moves().into_iter().find(|mv| !matches!(mv, Move::Jump { .. }))?;
        position = position.play(mv).ok()?;
        moves.push(mv);
    }
}
