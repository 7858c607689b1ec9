//! The order in which a node tries its moves: by the network's policy.

use arrayvec::ArrayVec;
use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use fearless_simd::i32x8;
use fearless_simd::prelude::*;

use crate::eval::Evaluator;

/// A jump joins two squares a distance of two apart, and 10×10 has 576 such pairs. At most 100
/// clones come on top.
const MAX_STEPS: usize = 676;
const BATCH: usize = 8;

/// A step below its policy, so that one comparison orders both.
#[inline(always)]
fn pack(policy: i32, step: Step) -> i32 {
    policy << 14 | i32::from(step.from) << 7 | i32::from(step.to)
}

pub(super) struct Pick {
    pub(super) step: Step,
    pub(super) policy: i32,
}

/// Gives the most promising step next. Most nodes need only the first few, so it never sorts.
pub(super) struct Picker {
    steps: ArrayVec<i32, { MAX_STEPS + BATCH }>,
    last: i32,
}

impl Picker {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { steps: ArrayVec::new(), last: i32::MAX }
    }

    #[inline(always)]
    pub(super) fn is_filled(&self) -> bool {
        !self.steps.is_empty()
    }

    /// `evaluator` must have evaluated `board` last.
    #[inline(always)]
    pub(super) fn fill<S: Simd, W: Word>(
        &mut self,
        simd: S,
        grid: &Grid<W>,
        board: &Board<W>,
        evaluator: &Evaluator,
    ) {
        let mut leavings = [0; 128];
        for from in (grid.reach(board.empty) & board.us).bits() {
            leavings[usize::from(from)] = evaluator.leaving(simd, from);
        }
        let clones = board.clone_targets(grid);
        for to in board.targets(grid).bits() {
            let landing = evaluator.landing(simd, to);
            if clones.has(to) {
                self.steps.push(pack(landing, Step::clone_to(to)));
            }
            for from in (grid.jumps(to) & board.us).bits() {
                self.steps.push(pack(landing + leavings[usize::from(from)], Step { from, to }));
            }
        }
        if self.steps.is_empty() {
            self.steps.push(pack(0, Step::PASS));
        }
        // So that the last batch is whole.
        self.steps.extend([i32::MIN; BATCH - 1]);
    }

    #[inline(always)]
    pub(super) fn pick<S: Simd>(&mut self, simd: S) -> Option<Pick> {
        let mut best = i32x8::splat(simd, i32::MIN);
        for batch in self.steps.as_chunks::<BATCH>().0 {
            let batch = i32x8::load_array_ref(simd, batch);
            best = best.max(batch.simd_lt(self.last).select(batch, i32x8::splat(simd, i32::MIN)));
        }
        self.last = best.reduce_max();
        let step = Step { from: (self.last >> 7 & 127) as u8, to: (self.last & 127) as u8 };
        (self.last != i32::MIN).then_some(Pick { step, policy: self.last >> 14 })
    }
}

#[cfg(test)]
mod tests {
    use ataxx_rules::Size;

    #[test]
    fn the_list_holds_the_moves_of_any_position() {
        let largest = Size::new(10, 10).unwrap();
        let pairs = largest.squares().map(|it| largest.tiling().jumps(it).len()).sum::<u32>() / 2;
        assert_eq!(super::MAX_STEPS as u32, pairs + largest.area());
    }
}
