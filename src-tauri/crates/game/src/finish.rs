use ataxx_rules::{AnyPosition, Ending, Move};

/// The clones, and the passes between them, that win the game when nobody else has a move.
pub(crate) fn winning_clones(position: &AnyPosition) -> Option<Vec<Move>> {
    let us = position.mover();
    let others = || position.colours().iter().copied().filter(|&colour| colour != us);
    if position.ending().is_some() || others().any(|it| !position.targets(it).is_empty()) {
        return None;
    }
    // A clone frees no square, so the others stay without a move.
    let (mut position, mut moves) = (*position, Vec::new());
    loop {
        if let Some(ending) = position.ending() {
            let is_won = ending != Ending::NoClones && others().all(|it| position.place(it) > 1);
            return (is_won && position.place(us) == 1).then_some(moves);
        }
        let mv = position.legal_moves().into_iter().find(|mv| !matches!(mv, Move::Jump { .. }))?;
        position = position.play(mv).ok()?;
        moves.push(mv);
    }
}
