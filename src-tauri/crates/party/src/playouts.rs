//! Plays a few rounds again and again, with opponents who take the most that they can.

use std::cmp::Reverse;

use ataxx_rules::bitboard::{Grid, PartyBoard, Step, Word};
use fearless_simd::Simd;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::budget::Budget;
use crate::eval::{Candidate, Score, estimate, final_score};
use crate::replies::careful_step;

const ROUNDS: u32 = 3;
/// More would hardly change an average.
const MOST_PLAYOUTS: u32 = 2000;

/// Sorts them by their score and their playouts' average together, the best first.
pub(crate) fn rank<S: Simd, W: Word>(
    simd: S,
    grid: &Grid<W>,
    board: &PartyBoard<W>,
    candidates: &mut [Candidate],
    budget: &mut Budget,
    rng: &mut Pcg32,
) {
    let mut sums: Vec<_> = candidates.iter().map(|&it| (0, it)).collect();
    for _ in 0..MOST_PLAYOUTS {
        if sums.len() == 1 || budget.has_spent(100) {
            break;
        }
        // With the same luck for all, fewer playouts tell them apart.
        let seed = rng.next_u64();
        for (sum, Candidate { step, score }) in &mut sums {
            let rng = &mut Pcg32::seed_from_u64(seed);
            *sum += *score
                + simd.vectorize(
                    #[inline(always)]
                    || play_out(grid, *board, *step, &mut budget.nodes, rng),
                );
        }
    }
    sums.sort_by_key(|it| Reverse(it.0));
    candidates.iter_mut().zip(sums).for_each(|(place, (_, candidate))| *place = candidate);
}

#[inline(always)]
fn play_out<W: Word>(
    grid: &Grid<W>,
    mut board: PartyBoard<W>,
    mut step: Step,
    nodes: &mut u64,
    rng: &mut Pcg32,
) -> Score {
    let (us, mut rounds) = (board.mover, 0);
    loop {
        (board, *nodes) = (board.after(grid, step), *nodes + 1);
        if let Some(score) = final_score(grid, &board, us) {
            return score;
        }
        rounds += u32::from(board.mover == us);
        match (rounds < ROUNDS).then(|| greedy_step(grid, &board, board.mover == us, rng)) {
            Some(Some(next)) => step = next,
            _ => return estimate(grid, &board, us),
        }
    }
}

/// Chance decides among equal gains. Who `is_careful` also likes clones, and closes gaps.
#[inline(always)]
fn greedy_step<W: Word>(
    grid: &Grid<W>,
    board: &PartyBoard<W>,
    is_careful: bool,
    rng: &mut Pcg32,
) -> Option<Step> {
    let (mover, mut best) = (board.for_mover(), 0);
    let clones = mover.clone_targets(grid);
    for to in mover.targets(grid).bits() {
        let clone = u32::from(clones.has(to));
        let care = 8 * clone + 3 * (grid.neighbours(to) & mover.us).count();
        let appeal = 16 * (mover.captures(grid, to).count() + clone) + u32::from(is_careful) * care;
        best = best.max((16 * appeal + (rng.next_u32() >> 25)) << 8 | u32::from(to));
    }
    let to = best as u8;
    if is_careful || clones.has(to) {
        return careful_step(grid, mover.us, to);
    }
    let jumpers = grid.jumps(to) & mover.us;
    let from = jumpers.bits().nth(rng.random_range(0..jumpers.count().max(1)) as usize)?;
    Some(Step { from, to })
}
