//! Most rows are too rare to learn alone. So in training a row is the sum of weights of its own
//! and of parts that it shares with similar rows: the counts of its neighbours, and each three
//! neighbours in a row. Round a square, those at a corner and those along a side differ.

use ataxx_engine::eval::rings::{self, Classes};
use ataxx_engine::eval::rows::{Rows, STATES};
use ataxx_rules::Tiling;

/// The ways to share eight neighbours among four contents.
const COUNTS: usize = 165;
const TRIPLES: usize = 64;
pub(super) const PARTS: usize = (COUNTS + 2 * TRIPLES) * STATES;

pub(super) struct Parts {
    of_class: Vec<Vec<usize>>,
    rows: &'static Rows,
}

impl Parts {
    pub(super) fn new(tiling: Tiling) -> Self {
        let mut seen_counts = Vec::new();
        let mut of_class = Vec::new();
        for neighbours in &Classes::get(tiling).examples {
            let ring: Vec<u8> = rings::places(tiling).iter().map(|&it| neighbours[it]).collect();
            let mut sorted = *neighbours;
            sorted.sort_unstable();
            let counts = seen_counts.iter().position(|seen| *seen == sorted).unwrap_or_else(|| {
                seen_counts.push(sorted);
                seen_counts.len() - 1
            });
            let part =
                |place| COUNTS + place % rings::turn(tiling) * TRIPLES + triple(&ring, place);
            of_class.push((0..ring.len()).map(part).chain([counts]).collect());
        }
        Self { of_class, rows: Rows::get(tiling) }
    }

    #[inline(always)]
    pub(super) fn of_row(&self, row: usize) -> impl Iterator<Item = usize> {
        let (class, state) = self.rows.meanings[row];
        self.of_class[class].iter().map(move |part| part * STATES + state)
    }
}

/// A neighbour and the two beside it, whichever way round they are.
fn triple(ring: &[u8], place: usize) -> usize {
    let steps = [ring.len() - 1, 0, 1];
    let [before, middle, after] = steps.map(|step| usize::from(ring[(place + step) % ring.len()]));
    16 * middle + 4 * before.min(after) + before.max(after)
}
