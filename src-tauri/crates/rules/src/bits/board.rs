use super::{Grid, Word};
use crate::{Ending, NO_CLONE_LIMIT};

/// A move as bit indices. A clone has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: u8,
    pub to: u8,
}

impl Step {
    pub const PASS: Self = Self { from: 126, to: 127 };

    #[inline(always)]
    pub fn clone_to(to: u8) -> Self {
        Self { from: to, to }
    }

    #[inline(always)]
    pub fn is_clone(self) -> bool {
        self.from == self.to
    }
}

/// A position as the side to move sees it. Squares in none of the three sets are barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<W> {
    pub us: W,
    pub them: W,
    pub empty: W,
    pub plies_since_clone: u32,
}

impl<W: Word> Board<W> {
    /// Why the game is over, if it is. A decided board outranks the no-clone draw.
    #[inline(always)]
    pub fn ending(&self, grid: &Grid<W>) -> Option<Ending> {
        if !self.us.any() || !self.them.any() {
            Some(Ending::WipeOut)
        } else if !self.empty.any() {
            Some(Ending::BoardFull)
        } else if !(grid.reach(self.us | self.them) & self.empty).any() {
            Some(Ending::NoMoves)
        } else if self.plies_since_clone >= NO_CLONE_LIMIT {
            Some(Ending::NoClones)
        } else {
            None
        }
    }

    /// Our pieces less theirs.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        self.us.count() as i32 - self.them.count() as i32
    }

    #[inline(always)]
    pub fn clone_targets(&self, grid: &Grid<W>) -> W {
        grid.grow(self.us) & self.empty
    }

    /// The squares that a clone or a jump can reach.
    #[inline(always)]
    pub fn targets(&self, grid: &Grid<W>) -> W {
        grid.reach(self.us) & self.empty
    }

    #[inline(always)]
    pub fn captures(&self, grid: &Grid<W>, to: u8) -> W {
        grid.neighbours(to) & self.them
    }

    /// Whether a step is legal, in a game that is not over. Any two indices below 128 may be given.
    #[inline(always)]
    pub fn allows(&self, grid: &Grid<W>, step: Step) -> bool {
        let on_board = |index: u8| usize::from(index) < 8 * size_of::<W>();
        match step {
            Step::PASS => !self.targets(grid).any(),
            _ if !on_board(step.from) || !on_board(step.to) || !self.empty.has(step.to) => false,
            _ if step.is_clone() => (grid.neighbours(step.to) & self.us).any(),
            _ => (grid.jumps(step.to) & self.us).has(step.from),
        }
    }

    /// Visits the clones, then the jumps. With neither, the only move is [`Step::PASS`].
    #[inline(always)]
    pub fn for_each_step(&self, grid: &Grid<W>, mut visit: impl FnMut(Step)) {
        for to in self.clone_targets(grid).bits() {
            visit(Step::clone_to(to));
        }
        for from in self.us.bits() {
            for to in (grid.jumps(from) & self.empty).bits() {
                visit(Step { from, to });
            }
        }
    }

    /// The number of clones and jumps.
    #[inline(always)]
    pub(crate) fn count_steps(&self, grid: &Grid<W>) -> u32 {
        let mut count = self.clone_targets(grid).count();
        for from in self.us.bits() {
            count += (grid.jumps(from) & self.empty).count();
        }
        count
    }

    /// The board after a legal step, as the other side sees it.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, grid: &Grid<W>, step: Step) -> Self {
        let plies_since_clone = if step.is_clone() { 0 } else { self.plies_since_clone + 1 };
        if step == Step::PASS {
            return Self { us: self.them, them: self.us, empty: self.empty, plies_since_clone };
        }
        // Toggling both ends lands the piece and lifts a jumper; a clone's two ends are one bit.
        let ends = W::bit(step.from) | W::bit(step.to);
        let captures = self.captures(grid, step.to);
        Self {
            us: self.them ^ captures,
            them: self.us ^ ends ^ captures,
            empty: self.empty ^ ends,
            plies_since_clone,
        }
    }
}
