//! Measures the characters: how they score, and how well their games can be told apart.

use std::array;
use std::sync::atomic::AtomicBool;

use ataxx_engine::{Character, Engine, Level, Query};
use ataxx_rules::{Move, Position, Side, Square, SquareSet};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The top level is held to this, or a match would take days. No other level gets so far.
const MAX_NODES: u64 = 2000;
const STATISTICS: usize = 8;

/// One side's moves in one game.
type Statistics = [f64; STATISTICS];

/// A character's games against the plain computer at the same level.
pub(crate) struct Games {
    pub(crate) character: Character,
    /// Its share of the points, in percent.
    pub(crate) score: f64,
    statistics: Vec<Statistics>,
}

impl Games {
    /// With colours alternating.
    pub(crate) fn play(character: Character, level: u8, start: Position, games: u32) -> Self {
        let (mut engine, stop) = (Engine::with_table_bytes(1 << 16), AtomicBool::new(false));
        let (level, mut query) = (Level::new(level).unwrap(), Query::default());
        query.limits.nodes = Some(MAX_NODES);
        let mut rng = Pcg32::seed_from_u64(character as u64);
        let (mut points, mut statistics) = (0.0, Vec::new());
        for side in Side::BOTH.into_iter().cycle().take(games as usize) {
            let (mut position, mut moves) = (start, Vec::new());
            while position.outcome().is_none() {
                query.character = (position.turn() == side).then_some(character);
                // Neither may profit from the other's search.
                engine.clear();
                let mv = engine.play_within(&position, level, rng.random(), &query, &stop).unwrap();
                moves.extend(query.character.and_then(|_| describe(&position, mv)));
                position = position.play(mv).unwrap();
            }
            let winner = position.outcome().unwrap().winner;
            points += winner.map_or(0.5, |winner| f64::from(winner == side));
            statistics.push(mean(&moves));
        }
        Self { character, score: 100.0 * points / f64::from(games), statistics }
    }

    /// The percentage of both characters' single games that go to the right one. The classifier
    /// learns from the first half of the games, and is tried on the second.
    fn told_from(&self, other: &Self) -> f64 {
        let [ours, theirs] =
            [self, other].map(|it| it.statistics.split_at(it.statistics.len() / 2));
        let is_ours = discriminant(ours.0, theirs.0);
        let right = ours.1.iter().filter(|game| is_ours(game)).count()
            + theirs.1.iter().filter(|game| !is_ours(game)).count();
        100.0 * right as f64 / (ours.1.len() + theirs.1.len()) as f64
    }
}

/// The two characters who are told apart least often, and how often that is.
pub(crate) fn most_alike(cast: &[Games]) -> (f64, Character, Character) {
    let pairs = (0..cast.len()).flat_map(|a| cast[..a].iter().map(move |b| (&cast[a], b)));
    let told = pairs.map(|(a, b)| (a.told_from(b), b.character, a.character));
    told.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// Fisher's linear discriminant.
fn discriminant(ours: &[Statistics], theirs: &[Statistics]) -> impl Fn(&Statistics) -> bool {
    let (our_mean, their_mean) = (mean(ours), mean(theirs));
    let off = |game: &Statistics, mean: &Statistics| array::from_fn(|i| game[i] - mean[i]);
    let deviations: Vec<Statistics> = (ours.iter().map(|game| off(game, &our_mean)))
        .chain(theirs.iter().map(|game| off(game, &their_mean)))
        .collect();
    let scatter: [Statistics; STATISTICS] =
        array::from_fn(|i| array::from_fn(|j| deviations.iter().map(|it| it[i] * it[j]).sum()));
    // Solves scatter × weights = gap by Gauss and Seidel's method.
    let (gap, mut weights): (Statistics, _) = (off(&our_mean, &their_mean), [0.0; STATISTICS]);
    for i in (0..STATISTICS).cycle().take(100 * STATISTICS) {
        weights[i] += (gap[i] - dot(&scatter[i], &weights)) / (scatter[i][i] + 1e-9);
    }
    let border = (dot(&our_mean, &weights) + dot(&their_mean, &weights)) / 2.0;
    move |game| dot(game, &weights) > border
}

fn dot(a: &Statistics, b: &Statistics) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn mean(rows: &[Statistics]) -> Statistics {
    array::from_fn(|i| rows.iter().map(|row| row[i]).sum::<f64>() / rows.len().max(1) as f64)
}

/// What an onlooker could note about a move. With few squares to choose from, it says nothing.
fn describe(position: &Position, mv: Move) -> Option<Statistics> {
    let (to, size, tiling, us) = (mv.to()?, position.size(), position.tiling(), position.turn());
    let targets = position.targets(us);
    if targets.len() < 4 {
        return None;
    }
    let board: SquareSet = size.squares().collect();
    let beside = |square, set| f64::from((tiling.neighbours(square) & set).len());
    let distance = |a, b| f64::from(tiling.distance_squared(a, b)).sqrt();
    let middle = Square::new(size.width() / 2, size.height() / 2)?;
    let to_the_opponent =
        |square| position.pieces(!us).iter().map(|it| distance(it, square)).fold(4.0, f64::min);
    // How a square differs from the others that the mover could have gone to.
    let unusual = |measure: &dyn Fn(Square) -> f64| {
        measure(to) - targets.iter().map(measure).sum::<f64>() / f64::from(targets.len())
    };
    Some([
        f64::from(matches!(mv, Move::Jump { .. })),
        unusual(&|square| beside(square, position.pieces(!us))),
        f64::from(position.captures(to).len() == most_captures(position)),
        unusual(&|square| f64::from(beside(square, board) < beside(middle, board))),
        unusual(&|square| beside(square, position.pieces(us))),
        unusual(&|square| distance(square, middle)),
        unusual(&to_the_opponent),
        f64::from(is_bait(&position.play(mv).ok()?)),
    ])
}

fn most_captures(position: &Position) -> u32 {
    let targets = position.targets(position.turn()).iter();
    targets.map(|to| position.captures(to).len()).max().unwrap_or(0)
}

/// Whether the side to move can take something, and loses more by taking the most.
fn is_bait(position: &Position) -> bool {
    let greediest = position.legal_moves().into_iter().max_by_key(|&mv| position.gain(mv));
    let (bait, after) = (most_captures(position), greediest.and_then(|mv| position.play(mv).ok()));
    bait > 0 && after.is_some_and(|after| most_captures(&after) > bait)
}
