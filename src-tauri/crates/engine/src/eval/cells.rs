//! Finds the row of weights for every square, sixteen squares at a time.

use ataxx_rules::bitboard::{Board, Grid, Word};
use ataxx_rules::{Size, Tiling};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16};

use super::rings::{self, Classes, LEFT_NEIGHBOURS, RIGHT_NEIGHBOURS};
use super::rows::{Rows, STATES};

const BATCH: usize = 16;
pub const MAX_STRIDE: usize = Size::MAX as usize + 1;
pub const MAX_CELLS: usize = (MAX_STRIDE * Size::MAX as usize).next_multiple_of(BATCH);

/// How sixteen cells each pick their own bit, and the two beside it, out of a bitboard.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct BitPicker {
    /// The two bytes that hold the three bits.
    bytes: [u8; 2 * BATCH],
    /// Multiplies the bits to the top of their lane: AVX2 can't shift lanes by different amounts.
    factors: [u16; BATCH],
    /// Clears the neighbours that wrapped round from another rank, and those that a hexagon lacks.
    on_board: [u16; BATCH],
}

/// A board's squares rank by rank, with a barrier between ranks so that no sum wraps round.
pub struct Cells {
    pub tiling: Tiling,
    pub stride: usize,
    pub count: usize,
    of_square: [u8; 128],
    pickers: [BitPicker; MAX_CELLS / BATCH],
    class_of_ring: &'static [u16; 1 << 16],
    rows_of_class: &'static [[u16; STATES]],
}

impl Cells {
    pub fn new<W: Word>(size: Size, grid: &Grid<W>) -> Self {
        let stride = usize::from(size.width()) + 1;
        let (tiling, ring) = (size.tiling(), rings::mask(size.tiling()));
        let mut cells = Self {
            tiling,
            stride,
            count: stride * usize::from(size.height()) - 1,
            of_square: [0; _],
            pickers: Default::default(),
            class_of_ring: &Classes::get(tiling).of_ring,
            rows_of_class: &Rows::get(tiling).of_class,
        };
        for square in size.squares() {
            let (file, bit) = (square.file(), square.rank() * grid.width() + square.file());
            let cell = usize::from(square.rank()) * stride + usize::from(file);
            cells.of_square[usize::from(bit)] = cell as u8;
            let (picker, lane) = (&mut cells.pickers[cell / BATCH], cell % BATCH);
            picker.bytes[2 * lane..][..2].copy_from_slice(&[bit / 8, bit / 8 + 1]);
            picker.factors[lane] = 1 << (13 - bit % 8);
            picker.on_board[lane] = match file {
                0 => ring & !LEFT_NEIGHBOURS,
                _ if file == size.width() - 1 => ring & !RIGHT_NEIGHBOURS,
                _ => ring,
            };
        }
        cells
    }

    #[inline(always)]
    pub fn of_square(&self, square: u8) -> usize {
        usize::from(self.of_square[usize::from(square) % 128])
    }

    /// A cell's row follows from its ring's class and its own state. A barrier's is row 0.
    #[inline(always)]
    pub fn classify<S: Simd, W: Word>(
        &self,
        simd: S,
        grid: &Grid<W>,
        board: &Board<W>,
        rows: &mut [u32; MAX_CELLS],
    ) {
        let (ours, theirs) = (board.targets(grid), grid.reach(board.them) & board.empty);
        let safe = board.us & !grid.grow(theirs) | board.them & !grid.grow(ours);
        let (low, high) = (board.us | board.empty, board.them | board.empty);
        let width = grid.width() & 15;
        let (low_plane, high_plane) = (plane(simd, low), plane(simd, high));
        let (low_below, high_below) = (plane(simd, low << width), plane(simd, high << width));
        let (low_above, high_above) = (plane(simd, low >> width), plane(simd, high >> width));
        let (first_flag, second_flag) =
            (plane(simd, safe | ours), plane(simd, board.them | theirs));

        let (mut rings, mut states) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (index, picker) in self.pickers[..self.count.div_ceil(BATCH)].iter().enumerate() {
            const ALL: u16 = 0b111 << 13;
            const SIDES: u16 = 0b101 << 13;
            const CENTRE: u16 = 0b010 << 13;
            let (low, high) = (picker.pick(simd, low_plane), picker.pick(simd, high_plane));
            let ring = picker.pick(simd, low_below) >> 13
                | (picker.pick(simd, high_below) & ALL) >> 10
                | (picker.pick(simd, low_above) & ALL) >> 7
                | (picker.pick(simd, high_above) & ALL) >> 4
                | (low & SIDES) >> 1
                | high & SIDES;
            let state = (picker.pick(simd, first_flag) & CENTRE) >> 14
                | (picker.pick(simd, second_flag) & CENTRE) >> 13
                | (low & high & CENTRE) >> 12;
            let is_barrier = ((low | high) & CENTRE).simd_eq(0);
            let on_board = u16x16::load_array_ref(simd, &picker.on_board);
            let ring = is_barrier.select(u16x16::splat(simd, 0), ring & on_board);
            ring.store_slice(&mut rings[index * BATCH..][..BATCH]);
            state.store_slice(&mut states[index * BATCH..][..BATCH]);
        }
        for ((row, ring), state) in rows[..self.count].iter_mut().zip(&rings).zip(&states) {
            let class = self.class_of_ring[usize::from(*ring)];
            *row = self.rows_of_class[usize::from(class)][usize::from(*state) % STATES].into();
        }
    }
}

/// A bitboard in both halves of a vector, moved up so that bit 0 has a left neighbour.
#[inline(always)]
fn plane<S: Simd, W: Word>(simd: S, word: W) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array(simd, (word.into() << 1_u8).to_le_bytes()))
}

impl BitPicker {
    #[inline(always)]
    fn pick<S: Simd>(&self, simd: S, plane: u8x32<S>) -> u16x16<S> {
        let bytes = plane.swizzle_dyn_within_blocks(u8x32::load_array_ref(simd, &self.bytes));
        u16x16::from_bytes(bytes) * u16x16::load_array_ref(simd, &self.factors)
    }
}
