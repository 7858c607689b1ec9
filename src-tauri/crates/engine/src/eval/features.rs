//! The first layer: every square's features, from the squares within two steps of it.

use ataxx_rules::Tiling;
use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32};

use super::cells::{Cells, MAX_CELLS, MAX_STRIDE};
use super::weights::{LANES, Row};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [i8; LANES]);

/// Each feature's sum over the board, then each one's maximum.
pub type Pooled = [i16; 2 * LANES];

/// Use one for boards of a single size.
pub struct Features {
    pub of_cell: [Lanes; MAX_CELLS],
    /// What each cell and the two beside it share. The ranks below and above the board stay zero.
    triples: [Lanes; MAX_CELLS + 2 * MAX_STRIDE],
    /// Likewise for each cell and the one before it: a hexagon has two neighbours in the next rank.
    pairs: [Lanes; MAX_CELLS + 2 * MAX_STRIDE],
}

impl Default for Features {
    fn default() -> Self {
        let zero = Lanes([0; _]);
        Self { of_cell: [zero; _], triples: [zero; _], pairs: [zero; _] }
    }
}

#[inline(always)]
fn shared_by<S: Simd>(simd: S, table: &[Row], row: u32) -> i8x64<S> {
    i8x64::load_array_ref(simd, &table[row as usize].shared)
}

impl Features {
    #[inline(always)]
    pub fn compute<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        rows: &[u32; MAX_CELLS],
        table: &[Row],
    ) -> Pooled {
        let (count, stride, zero) = (cells.count, cells.stride, i8x64::splat(simd, 0));

        let mut shared = shared_by(simd, table, rows[0]);
        let mut pair = shared;
        // The cell after the last is a barrier.
        for (triple, &next) in self.triples[stride..][..count].iter_mut().zip(&rows[1..=count]) {
            let next = shared_by(simd, table, next);
            (pair + next).store_array(&mut triple.0);
            (pair, shared) = (shared + next, next);
        }
        let (below, above) = match cells.tiling {
            Tiling::Squares => (&self.triples[..], &self.triples[2 * stride..]),
            Tiling::Hexagons => {
                let mut before = zero;
                for (pair, &row) in self.pairs[stride..].iter_mut().zip(&rows[..=count]) {
                    let shared = shared_by(simd, table, row);
                    (before + shared).store_array(&mut pair.0);
                    before = shared;
                }
                (&self.pairs[..], &self.pairs[2 * stride + 1..])
            }
        };

        let (mut max, mut sum) = (zero, [i16x32::splat(simd, 0); 2]);
        let (below, above) = (&below[..count], &above[..count]);
        let level = &self.triples[stride..][..count];
        let (rows, of_cell) = (&rows[..count], &mut self.of_cell[..count]);
        for cell in 0..count {
            let features = i8x64::load_array_ref(simd, &below[cell].0)
                .saturating_add(i8x64::load_array_ref(simd, &above[cell].0))
                .saturating_add(i8x64::load_array_ref(simd, &level[cell].0))
                .saturating_add(i8x64::load_array_ref(simd, &table[rows[cell] as usize].own))
                .max(zero);
            features.store_array(&mut of_cell[cell].0);
            max = max.max(features);
            // Read as 16-bit lanes, a pair of features adds up without being widened first.
            let pairs: i16x32<S> = features.bitcast();
            sum = [sum[0] + pairs, sum[1] + (pairs >> 8)];
        }

        let (even, odd) = (sum[0] - (sum[1] << 8), sum[1]);
        let (sums, maxima) = (even.interleave(odd), max.widen());
        bytemuck::cast([sums.0, sums.1, maxima.0, maxima.1].map(i16x32::to_array))
    }
}
