//! How threads share out a node's moves. Each claims the position that it is searching, and the
//! others leave that move until last, by when its result is in the table.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// A thread holds a claim for each ply of its path, so these seldom collide.
const SLOTS: usize = 1 << 12;

pub(super) struct Claims([AtomicU32; SLOTS]);

/// Given up when dropped. A lost or mistaken claim only wastes a little work.
pub(super) struct Claim<'a>(&'a AtomicU32);

/// Another thread is searching that position.
pub(super) struct Taken;

impl Claims {
    pub(super) fn new() -> Self {
        Self([const { AtomicU32::new(0) }; _])
    }

    #[inline(always)]
    pub(super) fn take(&self, key: u64) -> Result<Claim<'_>, Taken> {
        let (slot, mark) = (&self.0[key as usize % SLOTS], (key >> 32) as u32 | 1);
        if slot.swap(mark, Relaxed) == mark { Err(Taken) } else { Ok(Claim(slot)) }
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_has_one_claimant_at_a_time() {
        let claims = Claims::new();
        let first = claims.take(7 << 40);
        assert!(first.is_ok() && claims.take(7 << 40).is_err() && claims.take(1).is_ok());
        drop(first);
        assert!(claims.take(7 << 40).is_ok());
    }
}
