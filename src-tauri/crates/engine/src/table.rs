//! The transposition table. An entry is one atomic word, so threads can share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use ataxx_rules::bitboard::{Board, Step, Word};

use crate::score::Score;

/// Before this many plies without a clone, the draw is too far off to change a score.
const DRAW_HORIZON: u32 = 70;
/// The top bits of a slot hold the top bits of the key.
const CHECK_MASK: u64 = u64::MAX << 39;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Two positions can share a key, so this is a hint and may not be legal.
    pub(crate) best: Step,
    pub(crate) score: Score,
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
}

pub(crate) struct Table {
    slots: Box<[AtomicU64]>,
}

impl Table {
    /// The system supplies zeroed memory only as it is touched, so this takes no time.
    pub(crate) fn new(slots: usize) -> Self {
        Self { slots: bytemuck::zeroed_slice_box(slots.next_power_of_two()) }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.slot(key).load(Relaxed);
        let bound = match slot >> 37 & 3 {
            _ if (slot ^ key) & CHECK_MASK != 0 => return None,
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let seven_bits = |shift: u32| (slot >> shift & 127) as u8;
        let best = Step { from: seven_bits(16), to: seven_bits(23) };
        Some(Entry { best, score: Score::from(slot as i16), depth: seven_bits(30), bound })
    }

    #[inline(always)]
    pub(crate) fn put(&self, key: u64, entry: Entry) {
        let slot = key & CHECK_MASK
            | (entry.bound as u64 + 1) << 37
            | u64::from(entry.depth) << 30
            | u64::from(entry.best.to) << 23
            | u64::from(entry.best.from) << 16
            | u64::from(entry.score as u16);
        self.slot(key).store(slot, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }
}

/// A move flips up to nine squares, so the words are hashed afresh, not updated.
/// `width` tells apart boards of different shapes that have the same bits.
#[inline(always)]
pub(crate) fn key<W: Word>(board: &Board<W>, width: u8) -> u64 {
    let draw_clock = board.plies_since_clone.saturating_sub(DRAW_HORIZON);
    let mut key = mix(u64::from(draw_clock) << 8 | u64::from(width));
    for word in [board.us, board.them, board.empty] {
        let bits: u128 = word.into();
        key = mix(key ^ bits as u64);
        if size_of::<W>() > size_of::<u64>() {
            key = mix(key ^ (bits >> 64) as u64);
        }
    }
    key
}

/// Multiplies by 2⁶⁴ over the golden ratio, and folds the product so that every bit counts.
#[inline(always)]
fn mix(value: u64) -> u64 {
    let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{INFINITE, MAX_PLY};

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_key() {
        let table = Table::new(64);
        assert_eq!(table.get(0), None);
        for entry in [
            Entry { best: Step::PASS, score: -INFINITE, depth: MAX_PLY, bound: Bound::Exact },
            Entry { best: Step::clone_to(0), score: 0, depth: 0, bound: Bound::Lower },
            Entry { best: Step { from: 99, to: 77 }, score: 250, depth: 9, bound: Bound::Upper },
        ] {
            let key = 0xdead_beef_1234_5678;
            table.put(key, entry);
            assert_eq!(table.get(key), Some(entry));
            assert_eq!(table.get(key ^ 1 << 50), None);
        }
    }
}
