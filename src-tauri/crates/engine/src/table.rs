//! The transposition table. An entry is one atomic word, so threads can share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use ataxx_rules::bitboard::{Board, Step, Word};

use crate::eval::Estimate;
use crate::score::{self, Score};

/// Before this many plies without a clone, the draw is too far off to change a score.
const DRAW_HORIZON: u32 = 70;
/// The top bits of a slot hold the top bits of the key.
const CHECK_MASK: u64 = u64::MAX << 42;
/// An entry of this search gives way to none that is shallower by more than this.
const KEEP_DEPTH: u8 = 3;
/// The estimates get a quarter of the slots, but no more than stay in a core's own cache.
const MAX_ESTIMATES: usize = 1 << 13;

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

impl Entry {
    /// Whether the entry shows its score to be nearer the truth than `estimate`.
    #[inline(always)]
    pub(crate) fn improves_on(&self, estimate: Score) -> bool {
        self.bound != if self.score > estimate { Bound::Upper } else { Bound::Lower }
    }
}

/// From the lowest bit, a slot holds 16 bits of score, 7 each of the step's two squares and of
/// the depth, 2 of the bound, 3 of the search that wrote it, and the rest of the key.
pub(crate) struct Table {
    slots: Box<[AtomicU64]>,
    /// Each depth meets most positions of the last one again, and the network is the slowest part
    /// of a node. From the lowest bit: 16 of score, 16 of uncertainty, and the key's top half.
    estimates: Box<[AtomicU64]>,
    searches: AtomicU64,
}

impl Table {
    /// The system supplies zeroed memory only as it is touched, so this takes no time.
    pub(crate) fn new(bytes: usize) -> Self {
        let [slots, estimates] = lengths(bytes).map(bytemuck::zeroed_slice_box);
        Self { slots, estimates, searches: AtomicU64::new(0) }
    }

    pub(crate) fn try_new(bytes: usize) -> Option<Self> {
        let [slots, estimates] = lengths(bytes).map(bytemuck::try_zeroed_slice_box);
        Some(Self { slots: slots.ok()?, estimates: estimates.ok()?, searches: AtomicU64::new(0) })
    }

    pub(crate) fn clear(&mut self) {
        let slots = self.slots.iter_mut().chain(&mut self.estimates);
        slots.chain([&mut self.searches]).for_each(|slot| *slot.get_mut() = 0);
    }

    /// Starts a search, which may overwrite all that earlier ones left.
    pub(crate) fn age(&self) {
        self.searches.fetch_add(1, Relaxed);
    }

    /// Starts fetching a slot from memory, which takes about as long as an evaluation.
    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.slot(key));
    }

    /// `ply` is the node's distance from the root, from which decided scores count.
    #[inline(always)]
    pub(crate) fn get(&self, key: u64, ply: u8) -> Option<Entry> {
        let slot = self.slot(key).load(Relaxed);
        let bound = match slot >> 37 & 3 {
            _ if (slot ^ key) & CHECK_MASK != 0 => return None,
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let best = Step { from: seven_bits(slot, 16), to: seven_bits(slot, 23) };
        let score = score::closer(Score::from(slot as i16), -Score::from(ply));
        Some(Entry { best, score, depth: seven_bits(slot, 30), bound })
    }

    #[inline(always)]
    pub(crate) fn put(&self, key: u64, ply: u8, entry: Entry) {
        let (old, search) = (self.slot(key).load(Relaxed), self.searches.load(Relaxed) & 7);
        let outweighed = old >> 39 & 7 == search && seven_bits(old, 30) > entry.depth + KEEP_DEPTH;
        if outweighed && entry.bound != Bound::Exact {
            return;
        }
        let slot = key & CHECK_MASK
            | search << 39
            | (entry.bound as u64 + 1) << 37
            | u64::from(entry.depth) << 30
            | u64::from(entry.best.to) << 23
            | u64::from(entry.best.from) << 16
            | u64::from(score::closer(entry.score, ply.into()) as u16);
        self.slot(key).store(slot, Relaxed);
    }

    #[inline(always)]
    pub(crate) fn estimate(&self, key: u64) -> Option<Estimate> {
        let slot = slot_of(&self.estimates, key).load(Relaxed);
        let (score, uncertainty) = (Score::from(slot as i16), Score::from((slot >> 16) as u16));
        ((slot ^ key) >> 32 == 0 && uncertainty > 0).then_some(Estimate { score, uncertainty })
    }

    #[inline(always)]
    pub(crate) fn put_estimate(&self, key: u64, Estimate { score, uncertainty }: Estimate) {
        let slot = key >> 32 << 32 | u64::from(uncertainty as u16) << 16 | u64::from(score as u16);
        slot_of(&self.estimates, key).store(slot, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        slot_of(&self.slots, key)
    }
}

/// Scales the key's low half to the slots, whose number need not be a power of two.
#[inline(always)]
fn slot_of(slots: &[AtomicU64], key: u64) -> &AtomicU64 {
    &slots[((u64::from(key as u32) * slots.len() as u64) >> 32) as usize]
}

#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "a hint that only some CPUs take")]
fn prefetch(slot: &AtomicU64) {
    // SAFETY: a prefetch changes nothing and can't fault, and every such CPU has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(slot.as_ptr().cast());
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) slot, options(nostack, readonly, preserves_flags));
    }
}

/// How many entries and how many estimates share `bytes`.
fn lengths(bytes: usize) -> [usize; 2] {
    let all = bytes / size_of::<AtomicU64>();
    let estimates = (all / 4).min(MAX_ESTIMATES);
    [all - estimates, estimates].map(|length| length.clamp(1, u32::MAX as usize))
}

#[inline(always)]
fn seven_bits(slot: u64, shift: u32) -> u8 {
    (slot >> shift & 127) as u8
}

/// A move flips up to nine squares, so the words are hashed afresh, not updated.
/// `shape` tells apart boards of different shapes that have the same bits.
#[inline(always)]
pub(crate) fn key<W: Word>(board: &Board<W>, shape: u8) -> u64 {
    let draw_clock = board.plies_since_clone.saturating_sub(DRAW_HORIZON);
    let mut key = mix(u64::from(draw_clock) << 8 | u64::from(shape));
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
    use crate::eval::Estimate;
    use crate::score::{INFINITE, MAX_PLY};

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_key() {
        let table = Table::new(64);
        assert_eq!(table.get(0, 0), None);
        for entry in [
            Entry { best: Step::PASS, score: -INFINITE, depth: MAX_PLY, bound: Bound::Exact },
            Entry { best: Step::clone_to(0), score: 0, depth: 0, bound: Bound::Lower },
            Entry { best: Step { from: 99, to: 77 }, score: 250, depth: 9, bound: Bound::Upper },
        ] {
            let key = 0xdead_beef_1234_5678;
            table.age();
            table.put(key, 7, entry);
            assert_eq!(table.get(key, 7), Some(entry));
            assert_eq!(table.get(key ^ 1 << 50, 7), None);
        }
    }

    #[test]
    fn an_estimate_comes_back_whole_and_only_for_its_key() {
        let (mut table, key) = (Table::new(64), 0xdead_beef_1234_5678);
        let estimate = Estimate { score: -10_000, uncertainty: 2048 };
        table.put_estimate(key, estimate);
        assert_eq!([key, key ^ 1 << 32].map(|key| table.estimate(key)), [Some(estimate), None]);
        table.clear();
        assert_eq!([key, 0].map(|key| table.estimate(key)), [None, None]);
    }
}
