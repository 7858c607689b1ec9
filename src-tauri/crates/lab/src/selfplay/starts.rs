//! Where self-play games begin.

use ataxx_rules::{Density, Layout, Move, Position, Side, Size, Tiling};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

/// The standard board is the one most played, so it gets this many games in a hundred. The rest
/// are spread over all shapes of the tiling.
const STANDARD_PERCENT: u32 = 55;
const MAX_RANDOM_PLIES: u32 = 8;

/// A board of any shape and any density of barriers, after a few random moves. A `lopsided` start
/// comes from far into a game between two beginners: one side is often far ahead, as in people's games.
pub(crate) fn random_start(tiling: Tiling, lopsided: bool, rng: &mut impl Rng) -> Position {
    // The standard hexagon is mostly played with the classic holes.
    let (standard, usual) = match tiling {
        Tiling::Squares => (Size::STANDARD, None),
        Tiling::Hexagons => (Size::STANDARD_HEXAGON, Some(Layout::CLASSIC)),
    };
    let (size, open_percent, usual) = match Size::all_of(tiling).choose(rng) {
        Some(size) if !rng.random_ratio(STANDARD_PERCENT, 100) => (size, 25, None),
        _ => (standard, 75, usual.filter(|_| rng.random_ratio(60, 100))),
    };
    let density = Density::new(rng.random_range(1..=Density::MAX_PERCENT));
    let named = Layout::ALL.into_iter().filter(|it| it.tiling() == tiling).choose(rng);
    let mut position = match (density, usual.or(named.filter(|_| rng.random_ratio(3, 100)))) {
        (_, Some(layout)) => layout.start(),
        (Some(density), _) if !rng.random_ratio(open_percent, 100) => {
            density.start(size, rng.random())
        }
        _ => Position::start(size),
    };
    let most = if lopsided { position.empty().len() * 5 / 4 } else { MAX_RANDOM_PLIES };
    let greed = Side::BOTH.map(|_| if lopsided { rng.random_range(0..=100) } else { 0 });
    for ply in 0..rng.random_range(2..=most) as usize {
        let greedy = rng.random_ratio(greed[ply % 2], 100);
        let mv = if greedy { greedy_move(&position, rng) } else { random_move(&position, rng) };
        match mv.and_then(|mv| position.play(mv).ok()) {
            Some(next) if next.outcome().is_none() => position = next,
            _ => break,
        }
    }
    position
}

/// Mostly a clone: jumps are far more, and most of them throw the game away.
pub(crate) fn random_move(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    if moves.first()?.is_clone() && rng.random_ratio(4, 5) {
        moves.retain(|mv| mv.is_clone());
    }
    moves.choose(rng).copied()
}

fn greedy_move(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|&mv| position.gain(mv))
}
