//! The order in which a node tries its moves.

use arrayvec::ArrayVec;
use ataxx_rules::bitboard::{Board, Grid, Step, Word};

/// A jump joins two squares a distance of two apart, and 10×10 has 576 such pairs. At most 100
/// clones come on top.
const MAX_STEPS: usize = 676;

const PER_CAPTURE: i16 = 4;
const FOR_A_CLONE: i16 = 3;
/// For every two own pieces beside the square that a jump leaves open.
const PER_PAIR_AT_HOLE: i16 = -1;

/// A quick guess at how good a step is.
#[inline(always)]
pub(super) fn promise<W: Word>(grid: &Grid<W>, board: &Board<W>, step: Step) -> i16 {
    let gain = PER_CAPTURE * board.captures(grid, step.to).count() as i16;
    if step.is_clone() {
        gain + FOR_A_CLONE
    } else {
        gain + PER_PAIR_AT_HOLE * (grid.neighbours(step.from) & board.us).count() as i16 / 2
    }
}

/// Gives the most promising step next. Most nodes need only the first few, so it never sorts.
#[derive(Default)]
pub(super) struct Picker {
    steps: ArrayVec<(i16, Step), MAX_STEPS>,
}

impl Picker {
    /// Takes the legal steps that land outside `unseen`, unless that would leave none.
    #[inline(always)]
    pub(super) fn fill<W: Word>(
        &mut self,
        grid: &Grid<W>,
        board: &Board<W>,
        first: Option<Step>,
        unseen: W,
        tie_break: u8,
    ) {
        let seen = Board { empty: board.empty & !unseen, ..*board };
        let board = if unseen.any() && seen.targets(grid).any() { &seen } else { board };
        board.for_each_step(
            grid,
            #[inline(always)]
            |step| {
                let rank = promise(grid, board, step) << 8 | i16::from(step.to ^ tie_break);
                self.steps.push((if Some(step) == first { i16::MAX } else { rank }, step));
            },
        );
        if self.steps.is_empty() {
            self.steps.push((0, Step::PASS));
        }
    }

    #[inline(always)]
    pub(super) fn pick(&mut self) -> Option<Step> {
        let top = self.steps.iter().map(|&(rank, _)| rank).max()?;
        let index = self.steps.iter().position(|&(rank, _)| rank == top)?;
        Some(self.steps.swap_remove(index).1)
    }
}

#[cfg(test)]
mod tests {
    use ataxx_rules::Size;

    #[test]
    fn the_list_holds_the_moves_of_any_position() {
        let largest = Size::new(10, 10).unwrap();
        let pairs = largest.squares().map(|square| square.jumps().len()).sum::<u32>() / 2;
        assert_eq!(super::MAX_STEPS as u32, pairs + largest.area());
    }
}
