//! Mines the coach's puzzles from self-play. The same build always finds the same ones.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use ataxx_coach::{Grade, Puzzle, Solver};
use ataxx_engine::{Engine, Level, Limits, plies_to_end};
use ataxx_rules::{Density, Ending, Move, Position, Size};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::output::{self, print};
use crate::{files, levels};

/// Larger boards are hard to take in on a phone.
const SIZES: [(usize, usize); 6] = [(5, 5), (6, 5), (6, 6), (7, 6), (7, 7), (8, 8)];
/// The kinds of puzzle, with how many sixths of a grade each makes up.
const KINDS: [(Grade, u8, usize); 5] = [
    (Grade::Easy, 1, 2),
    (Grade::Easy, 2, 4),
    (Grade::Medium, 2, 6),
    (Grade::Hard, 3, 6),
    (Grade::Expert, 4, 6),
];
const MIN_CHOICES: usize = 6;
/// With a greater lead there is nothing at stake in filling the board.
const MAX_LEAD: u32 = 6;
/// So that a phone answers any move at once.
const MAX_NODES: u64 = 3_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    WipeOut,
    Jump,
    Filling,
}

struct Find {
    puzzle: Puzzle,
    theme: Theme,
    /// How much it takes to prove, which orders the puzzles of a grade.
    nodes: u64,
}

pub(crate) fn mine(out: &Path, per_grade: usize, choosy_games: u64) -> Result<()> {
    let quota = |sixths: usize| (per_grade * sixths).div_ceil(6);
    let bar = output::progress_bar("puzzles", KINDS.iter().map(|kind| quota(kind.2) as u64).sum());
    let (mut finds, mut seed) = (Vec::<Find>::new(), 0);
    while Some(bar.position()) < bar.length() {
        seed += 1;
        let has_room = |find: &Find| {
            let kind = |it: &Puzzle| (it.grade(), it.moves);
            let most = KINDS
                .iter()
                .find(|it| (it.0, it.1) == kind(&find.puzzle))
                .map_or(0, |it| quota(it.2));
            let alike = || finds.iter().filter(|it| kind(&it.puzzle) == kind(&find.puzzle));
            let same_size = |it: &&Find| it.puzzle.position.size() == find.puzzle.position.size();
            let percent = match (find.theme, find.puzzle.moves) {
                (Theme::WipeOut, 1) => 80,
                (Theme::WipeOut, _) => 25,
                (Theme::Filling, _) if seed < choosy_games => 30,
                _ => 100,
            };
            alike().count() < most
                && alike().filter(same_size).count() < most.div_ceil(4)
                && alike().filter(|it| it.theme == find.theme).count() < most * percent / 100
                && alike().all(|it| it.puzzle.position != find.puzzle.position)
        };
        // One from a game at most: the others would be its own later moves.
        if let Some(find) = candidates(seed).into_iter().find(has_room) {
            finds.push(find);
            bar.inc(1);
        }
    }
    finds.sort_by_key(|find| (find.puzzle.grade(), find.puzzle.moves, find.nodes));
    let lines: String = finds.iter().map(|find| format!("{}\n", find.puzzle)).collect();
    files::replace(out, lines.as_bytes())?;
    let wipe_outs = finds.iter().filter(|find| find.theme == Theme::WipeOut).count();
    print(&format!("{} puzzles from {seed} games, {wipe_outs} of them wipe-outs", finds.len()))
}

/// The puzzles of one game, the earliest first.
fn candidates(seed: u64) -> Vec<Find> {
    let (rng, stop) = (&mut Pcg32::seed_from_u64(seed), AtomicBool::new(false));
    let size = SIZES.choose(rng).and_then(|&(width, height)| Size::new(width, height).ok());
    let density = Density::new(if rng.random() { 0 } else { rng.random_range(5..25) });
    let mut level = || Level::new(rng.random_range(3..=7));
    let (Some(size), Some(density), Some(red), Some(blue)) = (size, density, level(), level())
    else {
        return Vec::new();
    };
    let (engine, mut limits) = (Engine::with_table_bytes(1 << 16), Limits::default());
    limits.nodes = Some(1500);
    let game = levels::play(&engine, density.start(size, seed), [red, blue], rng);
    let promising = |position: &&Position| {
        let [ours, theirs] =
            [position.turn(), !position.turn()].map(|side| position.pieces(side).len());
        let close = position.empty().len() <= 6 && ours <= theirs + MAX_LEAD;
        let hunt = (2..=7).contains(&theirs) && ours > theirs + 2;
        (close || hunt) && position.legal_moves().len() >= MIN_CHOICES
    };
    // The engine only says where to look. The solver is the judge.
    let examine = |position: &Position| {
        let score = engine.search(position, &limits.into(), &stop, |_| ())?.score();
        let plies = plies_to_end(score).filter(|&plies| score > 0 && plies <= 7)?;
        prove(afresh(position)?, (plies as u8).div_ceil(2))
    };
    game.iter().filter(promising).filter_map(examine).collect()
}

/// Without the counters of the game that it came from.
fn afresh(position: &Position) -> Option<Position> {
    let cells: Vec<_> = position.cells().collect();
    Position::from_cells(position.size(), &cells, position.turn())
}

/// A puzzle holds however a reader counts: the solution wins on one's own last move, and no other
/// move wins even with the reply to that.
fn prove(position: Position, moves: u8) -> Option<Find> {
    let mut solver = Solver::default();
    let too_wide = (position.legal_moves().len() as u64).pow(moves.into()) > MAX_NODES / 4;
    if too_wide
        || solver.wins_within(&position, 2 * moves - 2)
        || !solver.wins_within(&position, 2 * moves - 1)
    {
        return None;
    }
    let mut solutions = Vec::new();
    for mv in position.legal_moves() {
        solutions.extend(solver.wins_with(&position, mv, moves).then_some(mv));
        if solutions.len() > 1 || solver.nodes() > MAX_NODES {
            return None;
        }
    }
    let puzzle = Puzzle { position, moves, solution: solutions.pop()? };
    if puzzle.grade() != Grade::Easy && puzzle.is_greedy() {
        return None;
    }
    let nodes = solver.nodes();
    let [ours, theirs] =
        [position.turn(), !position.turn()].map(|side| position.pieces(side).len());
    let theme = match (main_line_ending(&puzzle, &mut solver)?, puzzle.solution) {
        (Ending::WipeOut, _) => Theme::WipeOut,
        _ if ours > theirs + MAX_LEAD => return None,
        (_, Move::Jump { .. }) => Theme::Jump,
        _ => Theme::Filling,
    };
    Some(Find { puzzle, nodes, theme })
}

/// `None` if the winner would have to pass on the way, which would look like a lost move.
fn main_line_ending(puzzle: &Puzzle, solver: &mut Solver) -> Option<Ending> {
    let (mut position, mut left) = (puzzle.position, puzzle.moves);
    let winner = position.turn();
    while position.outcome().is_none() {
        let mv = if position.turn() == winner {
            left = left.checked_sub(1)?;
            solver.winning_move(&position, left + 1).filter(|&mv| mv != Move::Pass)?
        } else {
            solver.best_defence(&position, left)?
        };
        position = position.play(mv).ok()?;
    }
    position.outcome().map(|outcome| outcome.ending)
}
