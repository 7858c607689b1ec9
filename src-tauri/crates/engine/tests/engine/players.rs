//! Models of people to measure the levels against, and matches between them.

use std::sync::atomic::AtomicBool;

use ataxx_engine::{Character, Engine, Level, Query, Strength};
use ataxx_rules::bitboard::{Board, Grid, Step};
use ataxx_rules::{Ending, Move, Position, Side};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    /// The biggest capture half the time, otherwise a random clone.
    Child,
    /// Always the most pieces now.
    Greedy,
    /// The most pieces this many plies ahead, by plain alpha-beta.
    Counter(u8),
    /// At a level.
    Computer(u8),
    Engine(Strength),
    /// At a level.
    Styled(Character, u8),
}

impl Player {
    pub(crate) fn choose(self, engine: &Engine, position: &Position, rng: &mut Pcg32) -> Move {
        let moves = position.legal_moves();
        let is_clone = |mv: &Move| u32::from(matches!(mv, Move::Clone { .. }));
        let appeal: &dyn Fn(&Move) -> u32 = match self {
            Self::Computer(level) => {
                return Self::Engine(Level::new(level).unwrap().into())
                    .choose(engine, position, rng);
            }
            Self::Engine(strength) => {
                return engine
                    .play(position, strength, rng.random(), &AtomicBool::new(false))
                    .unwrap();
            }
            Self::Styled(character, level) => {
                let (mut query, stop) = (Query::default(), AtomicBool::new(false));
                query.character = Some(character);
                let level = Level::new(level).unwrap();
                return engine.play_within(position, level, rng.random(), &query, &stop).unwrap();
            }
            Self::Counter(depth) => return best_by_count(position, depth, rng),
            Self::Child if rng.random() => &is_clone,
            Self::Child | Self::Greedy => &|&mv| position.gain(mv),
        };
        let most = moves.iter().map(appeal).max().unwrap();
        let best: Vec<Move> = moves.into_iter().filter(|mv| appeal(mv) == most).collect();
        *best.choose(rng).unwrap()
    }

    /// Plays on from `position` with this player as `side`, and gives the end.
    pub(crate) fn play_out(
        self,
        side: Side,
        other: Self,
        mut position: Position,
        rng: &mut Pcg32,
    ) -> Position {
        let engine = Engine::default();
        while position.outcome().is_none() {
            let player = if position.turn() == side { self } else { other };
            position = position.play(player.choose(&engine, &position, rng)).unwrap();
        }
        position
    }

    /// This player's share of the points, in percent, with colours alternating.
    pub(crate) fn score_against(self, other: Self, start: Position, games: u32) -> f64 {
        let (mut points, rng) = (0.0, &mut Pcg32::seed_from_u64(1));
        for side in Side::BOTH.into_iter().cycle().take(games as usize) {
            let winner = self.play_out(side, other, start, rng).outcome().unwrap().winner;
            points += winner.map_or(0.5, |winner| f64::from(winner == side));
        }
        100.0 * points / f64::from(games)
    }
}

fn best_by_count(position: &Position, depth: u8, rng: &mut Pcg32) -> Move {
    let (grid, mut moves) = (Grid::wide(position.tiling()), position.legal_moves());
    let after = |mv| Board::new(grid, position).after(grid, grid.to_step(mv));
    moves.shuffle(rng);
    moves.sort_by_key(|&mv| after(mv).lead());
    let (mut best, mut alpha) = (moves[0], -9999);
    for mv in moves {
        let score = -count(grid, &after(mv), depth - 1, -9999, -alpha);
        if score > alpha {
            (best, alpha) = (mv, score);
        }
    }
    best
}

fn count(grid: &Grid<u128>, board: &Board<u128>, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    match board.ending(grid) {
        Some(Ending::NoClones) => return 0,
        Some(_) => return board.lead().signum() * (1000 + i32::from(depth)),
        None if depth == 0 => return board.lead(),
        None => {}
    }
    let mut children = Vec::new();
    board.for_each_step(grid, |step| children.push(board.after(grid, step)));
    if children.is_empty() {
        children.push(board.after(grid, Step::PASS));
    }
    children.sort_by_cached_key(Board::lead);
    for child in children {
        alpha = alpha.max(-count(grid, &child, depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
