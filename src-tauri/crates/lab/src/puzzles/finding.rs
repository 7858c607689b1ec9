//! Whether a position makes a puzzle, and how hard that is.

use std::sync::atomic::AtomicBool;

use ataxx_coach::{Grade, Puzzle, Reviewer, Solver, Theme};
use ataxx_engine::{Engine, Level, Query, Report, expected_points, plies_to_end};
use ataxx_rules::{Move, Position};

const MIN_CHOICES: usize = 6;
/// The built-in puzzles have enough with fewer.
const MIN_EMPTY: u32 = 6;
/// Most positions are turned down after a search this short.
const GLANCE_NODES: u64 = 300;
const SEARCH_NODES: u64 = Reviewer::NODES / 10;
const CONFIRMING_NODES: u64 = 20 * SEARCH_NODES;
/// In the engine's expected points, the best move keeps at least this, and lies this far ahead.
const WORTH_FINDING: f64 = 0.4;
const CLEAR_GAP: f64 = 0.15;
const LONGEST_PROOF: u8 = 3;
/// So that a phone answers any move at once.
const MAX_PROOF_NODES: u64 = 1_000_000;
/// Each of these levels gets two tries, and the more of them succeed, the easier the puzzle.
const JURY: [u8; 6] = [4, 5, 6, 7, 8, 9];

static NEVER: AtomicBool = AtomicBool::new(false);

/// `is_wanted` is asked before the costly search, and again after it.
pub(super) fn puzzle_in(position: Position, is_wanted: impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
    if position.empty().len() < MIN_EMPTY || position.legal_moves().len() < MIN_CHOICES {
        return None;
    }
    let glance = search(&position, GLANCE_NODES)?;
    if let Some(plies) = plies_to_end(glance.score()).filter(|_| glance.score() > 0) {
        let line = prove(&position, (plies as u8).div_ceil(2))?;
        return graded(position, line, true).filter(is_wanted);
    }
    clear_best(&glance, CLEAR_GAP / 2.0)?;
    let first = clear_best(&search(&position, SEARCH_NODES)?, CLEAR_GAP)?;
    let puzzle = graded(position, vec![first], false).filter(&is_wanted)?;
    let most = if puzzle.grade >= Grade::Hard { 3 } else { 1 };
    let line = confirmed_line(position, most);
    let theme = Theme::of(&position, &line).filter(|_| line[0] == first)?;
    Some(Puzzle { line, theme, ..puzzle }).filter(is_wanted)
}

/// Whether each of the solver's moves is clearly best to this engine, which may be stronger than
/// the one that found them.
pub(super) fn still_holds(puzzle: &Puzzle) -> bool {
    let best = |position: &Position| clear_best(&search(position, CONFIRMING_NODES)?, CLEAR_GAP);
    let follow = |position: Position, &mv: &Move| {
        let holds = position.turn() != puzzle.position.turn() || best(&position) == Some(mv);
        position.play(mv).ok().filter(|_| holds)
    };
    puzzle.is_proved || puzzle.line.iter().try_fold(puzzle.position, follow).is_some()
}

fn search(position: &Position, nodes: u64) -> Option<Report> {
    let mut query = Query::default();
    (query.lines, query.limits.nodes) = (2, Some(nodes));
    Engine::with_table_bytes(16 * nodes as usize).search(position, &query, &NEVER, |_| ())
}

fn clear_best(report: &Report, gap: f64) -> Option<Move> {
    let [best, second] = [report.lines.first()?, report.lines.get(1)?];
    let points = expected_points(best.score);
    (points >= WORTH_FINDING && points - expected_points(second.score) >= gap)
        .then(|| report.best())
}

/// It goes on for as long as the solver's next move is clearly best too.
fn confirmed_line(mut position: Position, most: usize) -> Vec<Move> {
    let (mut line, mut reply) = (Vec::new(), None);
    while line.len().div_ceil(2) < most
        && let Some(report) = search(&position, CONFIRMING_NODES)
        && let Some(best) = clear_best(&report, CLEAR_GAP)
    {
        line.extend(reply.into_iter().chain([best]));
        reply = report.lines[0].moves.get(1).copied();
        let Some(next) = reply.and_then(|it| position.play(best).ok()?.play(it).ok()) else {
            break;
        };
        position = next;
    }
    line
}

fn graded(position: Position, line: Vec<Move>, is_proved: bool) -> Option<Puzzle> {
    let (theme, engine) = (Theme::of(&position, &line)?, Engine::with_table_bytes(0));
    let tries = JURY.into_iter().filter_map(Level::new).flat_map(|it| [(it, 1), (it, 2)]);
    let finds = |&(level, seed): &_| engine.play(&position, level, seed, &NEVER) == Some(line[0]);
    let grade = match tries.filter(|it: &(Level, u64)| finds(it)).count() {
        10.. => Grade::Easy,
        7..=9 => Grade::Medium,
        4..=6 => Grade::Hard,
        _ => Grade::Expert,
    };
    Some(Puzzle { position, grade, theme, is_proved, line })
}

/// A proof holds however a reader counts: the solution wins on one's own last move, and no other
/// move wins even with the reply to that.
fn prove(position: &Position, moves: u8) -> Option<Vec<Move>> {
    let (mut solver, legal) = (Solver::default(), position.legal_moves());
    if moves > LONGEST_PROOF
        || (legal.len() as u64).pow(moves.into()) > MAX_PROOF_NODES / 4
        || solver.wins_within(position, 2 * moves - 2)
        || !solver.wins_within(position, 2 * moves - 1)
    {
        return None;
    }
    let mut solutions = 0;
    for mv in legal {
        solutions += u32::from(solver.wins_with(position, mv, moves));
        if solutions > 1 || solver.nodes() > MAX_PROOF_NODES {
            return None;
        }
    }
    main_line(*position, moves, &mut solver)
}

/// `None` if the winner would have to pass on the way, which would look like a lost move.
fn main_line(mut position: Position, mut left: u8, solver: &mut Solver) -> Option<Vec<Move>> {
    let (winner, mut line) = (position.turn(), Vec::new());
    while position.outcome().is_none() {
        let mv = if position.turn() == winner {
            left = left.checked_sub(1)?;
            solver.winning_move(&position, left + 1).filter(|&mv| mv != Move::Pass)?
        } else {
            solver.best_defence(&position, left)?
        };
        position = position.play(mv).ok()?;
        line.push(mv);
    }
    Some(line)
}
