use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::Limits;

/// The clock is slow to read. This many nodes take well under a millisecond.
const NODES_BETWEEN_CLOCK_READS: u64 = 1024;

/// The search must end.
pub(super) struct Spent;

/// Counts nodes, and says when a limit is reached or the search is told to stop.
pub(super) struct Budget<'a> {
    nodes: u64,
    max_nodes: u64,
    next_clock_read: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Self { nodes: 0, max_nodes, next_clock_read: 0, deadline, stop }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
    }

    #[inline(always)]
    pub(super) fn check(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.max_nodes || self.stop.load(Ordering::Relaxed) {
            return Err(Spent);
        }
        if self.nodes >= self.next_clock_read {
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(Spent);
            }
            self.next_clock_read = self.nodes + NODES_BETWEEN_CLOCK_READS;
        }
        Ok(())
    }
}
