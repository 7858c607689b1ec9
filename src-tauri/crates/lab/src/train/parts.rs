//! Most rows are too rare to learn alone. So in training a row is the sum of weights of its own
//! and of parts that it shares with similar rows: the counts of its neighbours, the three
//! neighbours round each corner, and the three along each side.

use std::array;

use ataxx_engine::eval::rings::{Classes, Neighbours};
use ataxx_engine::eval::weights::STATES;

pub(super) const PARTS_OF_A_ROW: usize = 9;
/// The ways to share eight neighbours among four contents.
const COUNTS: usize = 165;
const TRIPLES: usize = 64;
pub(super) const PARTS: usize = (COUNTS + 2 * TRIPLES) * STATES;

pub(super) struct Parts {
    of_class: Vec<[u16; PARTS_OF_A_ROW]>,
}

impl Parts {
    pub(super) fn new() -> Self {
        let mut seen_counts = Vec::new();
        let mut of_class = Vec::new();
        for neighbours in &Classes::get().examples {
            let mut sorted = *neighbours;
            sorted.sort_unstable();
            let counts = seen_counts.iter().position(|seen| *seen == sorted).unwrap_or_else(|| {
                seen_counts.push(sorted);
                seen_counts.len() - 1
            });
            of_class.push(array::from_fn(|place| match place {
                8 => counts as u16,
                _ => (COUNTS + place % 2 * TRIPLES + triple(neighbours, place)) as u16,
            }));
        }
        Self { of_class }
    }

    #[inline(always)]
    pub(super) fn of_row(&self, row: usize) -> [usize; PARTS_OF_A_ROW] {
        self.of_class[row / STATES].map(|part| usize::from(part) * STATES + row % STATES)
    }
}

/// A neighbour and the two beside it, whichever way round they are.
fn triple(neighbours: &Neighbours, place: usize) -> usize {
    let [before, middle, after] = [7, 0, 1].map(|step| usize::from(neighbours[(place + step) % 8]));
    16 * middle + 4 * before.min(after) + before.max(after)
}
