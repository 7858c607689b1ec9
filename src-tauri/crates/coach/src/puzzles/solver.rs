//! Proves short wins. Unlike the engine, it leaves out no move that could matter.

use std::cmp::Reverse;

use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use ataxx_rules::{Ending, Move, Position};

/// To win within N moves is to need no further one: the opponent's reply to the last may end the
/// game. A pass is a move.
#[derive(Default)]
pub struct Solver {
    nodes: u64,
}

impl Solver {
    /// How many positions it has looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the side to move wins within this many plies of both sides.
    pub fn wins_within(&mut self, position: &Position, plies: u8) -> bool {
        let grid = Grid::wide(position.tiling());
        self.attack(grid, &Board::new(grid, position), plies)
    }

    /// Whether `mv`, counted among the `moves`, wins in time against every defence.
    pub fn wins_with(&mut self, position: &Position, mv: Move, moves: u8) -> bool {
        let grid = Grid::wide(position.tiling());
        let after = position.play(mv).map(|after| Board::new(grid, &after));
        moves > 0 && after.is_ok_and(|after| self.defend(grid, &after, 2 * moves - 1))
    }

    /// The quickest way to win in time.
    pub fn winning_move(&mut self, position: &Position, moves: u8) -> Option<Move> {
        let legal = position.legal_moves();
        (1..=moves).find_map(|n| legal.iter().copied().find(|&mv| self.wins_with(position, mv, n)))
    }

    /// The reply that holds out the longest, when the other side has this many moves left. Of
    /// equals it is the one that gains the most.
    pub fn best_defence(&mut self, position: &Position, moves: u8) -> Option<Move> {
        let mut replies = position.legal_moves();
        replies.sort_by_key(|&reply| Reverse(position.gain(reply)));
        let mut best = None;
        for reply in replies {
            let after = position.play(reply).ok()?;
            let Some(holds) = (0..=moves).find(|&n| self.wins_within(&after, 2 * n)) else {
                return Some(reply);
            };
            best = best.filter(|&(longest, _)| longest >= holds).or(Some((holds, reply)));
        }
        best.map(|(_, reply)| reply)
    }

    /// Whether the side to move wins.
    fn attack(&mut self, grid: &Grid<u128>, board: &Board<u128>, plies: u8) -> bool {
        match self.visit(grid, board, plies) {
            Some(lead) => lead > 0,
            None => children(grid, board).iter().any(|child| self.defend(grid, child, plies - 1)),
        }
    }

    /// Whether the side to move loses.
    fn defend(&mut self, grid: &Grid<u128>, board: &Board<u128>, plies: u8) -> bool {
        match self.visit(grid, board, plies) {
            Some(lead) => lead < 0,
            None => children(grid, board).iter().all(|child| self.attack(grid, child, plies - 1)),
        }
    }

    /// The lead at the end of the game, or 0 if nobody wins in time. `None` if that is still open.
    fn visit(&mut self, grid: &Grid<u128>, board: &Board<u128>, plies: u8) -> Option<i32> {
        self.nodes += 1;
        match board.ending(grid) {
            Some(Ending::NoClones) => Some(0),
            Some(_) => Some(board.lead()),
            None => (plies == 0).then_some(0),
        }
    }
}

/// The biggest gain first.
fn children(grid: &Grid<u128>, board: &Board<u128>) -> Vec<Board<u128>> {
    let mut children = Vec::new();
    board.for_each_step(grid, |step| children.push(board.after(grid, step)));
    if !board.targets(grid).any() {
        children.push(board.after(grid, Step::PASS));
    }
    children.sort_by_cached_key(Board::lead);
    children
}
