//! The first layer: every square's features, from the 5×5 block around it.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i16x16};

use super::cells::{Cells, MAX_CELLS, MAX_STRIDE};
use super::weights::{LANES, ROWS, Row};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes(pub [i8; LANES]);

/// Each feature's sum over the board, then each one's maximum.
pub type Pooled = [i16; 2 * LANES];

/// Use one for boards of a single size.
pub struct Features {
    pub of_cell: [Lanes; MAX_CELLS],
    /// What each cell and the two beside it share. The ranks below and above the board stay zero.
    triples: [Lanes; MAX_CELLS + 2 * MAX_STRIDE],
}

impl Default for Features {
    fn default() -> Self {
        Self { of_cell: [Lanes([0; _]); _], triples: [Lanes([0; _]); _] }
    }
}

impl Features {
    #[inline(always)]
    pub fn compute<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        rows: &[u32; MAX_CELLS],
        table: &[Row; ROWS],
    ) -> Pooled {
        let (count, stride, zero) = (cells.count, cells.stride, i8x32::splat(simd, 0));

        let mut shared = i8x32::load_array_ref(simd, &table[rows[0] as usize].shared);
        let mut pair = shared;
        // The cell after the last is a barrier.
        let cells = self.triples[stride..][..count].iter_mut().zip(&rows[1..=count]);
        for (triple, &next) in cells {
            let next = i8x32::load_array_ref(simd, &table[next as usize].shared);
            (pair + next).store_array(&mut triple.0);
            (pair, shared) = (shared + next, next);
        }

        let (mut max, mut sum) = (zero, [i16x16::splat(simd, 0); 2]);
        let (below, level) = (&self.triples[..count], &self.triples[stride..][..count]);
        let above = &self.triples[2 * stride..][..count];
        let (rows, of_cell) = (&rows[..count], &mut self.of_cell[..count]);
        for cell in 0..count {
            let features = i8x32::load_array_ref(simd, &below[cell].0)
                .saturating_add(i8x32::load_array_ref(simd, &above[cell].0))
                .saturating_add(i8x32::load_array_ref(simd, &level[cell].0))
                .saturating_add(i8x32::load_array_ref(simd, &table[rows[cell] as usize].own))
                .max(zero);
            features.store_array(&mut of_cell[cell].0);
            max = max.max(features);
            // Read as 16-bit lanes, a pair of features adds up without being widened first.
            let pairs: i16x16<S> = features.bitcast();
            sum = [sum[0] + pairs, sum[1] + (pairs >> 8)];
        }

        let (even, odd) = (sum[0] - (sum[1] << 8), sum[1]);
        let (sums, maxima) = (even.interleave(odd), max.widen());
        bytemuck::cast([sums.0, sums.1, maxima.0, maxima.1].map(i16x16::to_array))
    }
}
