//! A node's loop over its moves.

use arrayvec::ArrayVec;
use ataxx_rules::bitboard::{Step, Word};
use fearless_simd::Simd;

use super::budget::OutOfBudget;
use super::claims::{Claim, Taken};
use super::node::{Node, Searcher};
use super::order::{Pick, Picker};
use super::pruning::Rank;
use super::window::Window;
use crate::score::{self, INFINITE, Score};

/// Threads share out the moves of nodes at least this deep.
const SHARED_FROM_DEPTH: i32 = 4;
const MAX_POSTPONED: usize = 16;

/// The best of the steps tried so far.
struct Best {
    step: Step,
    score: Score,
    window: Window,
}

impl<'a, S: Simd, W: Word> Searcher<'a, S, W> {
    /// Tries steps until one is too good for the opponent to allow, or the rest look hopeless.
    #[inline(always)]
    pub(super) fn search_steps(
        &mut self,
        node: &Node<W>,
        first: Option<Step>,
    ) -> Result<(Step, Score), OutOfBudget> {
        let mut picker = Picker::new();
        let off_pv = node.window.is_null();
        let mut best = Best { step: Step::PASS, score: -INFINITE, window: node.window };
        let mut postponed = ArrayVec::<_, MAX_POSTPONED>::new();
        let (mut tried, mut top) = (0, None);

        while best.score < node.window.beta {
            let (step, gap) = match first {
                Some(step) if tried == 0 => (step, 0),
                _ => {
                    // Often the table's step is enough, and the network is never asked.
                    if !picker.is_filled() {
                        self.list_steps(&node.board, &mut picker);
                    }
                    let Some(Pick { step, policy }) = picker.pick(self.simd) else { break };
                    let gap = *top.get_or_insert(policy) - policy;
                    if Some(step) == first {
                        continue;
                    }
                    (step, gap)
                }
            };
            let rank = Rank { tried, gap };
            // Nothing is pruned while all is lost, so a forced loss is a proven one. Nor when only
            // a quicker win will do, as the network knows nothing of speed.
            if !score::is_loss(best.score)
                && !score::is_loss(-best.window.alpha)
                && self.tuning.is_too_late(rank, node.depth + i32::from(!off_pv))
            {
                break;
            }
            tried += 1;
            match self.claim(node, step, rank) {
                Err(Taken) if !postponed.is_full() => postponed.push((step, rank)),
                _claim => self.try_step(node, step, rank, &mut best)?,
            }
        }
        for &(step, rank) in &postponed {
            if best.score < node.window.beta {
                self.try_step(node, step, rank, &mut best)?;
            }
        }
        Ok((best.step, best.score))
    }

    /// Every thread searches a node's first step, as its score decides how to search the others.
    #[inline(always)]
    pub(super) fn claim(
        &self,
        node: &Node<W>,
        step: Step,
        rank: Rank,
    ) -> Result<Option<Claim<'a>>, Taken> {
        let claims = self.claims.filter(|_| rank.tried > 0 && node.depth >= SHARED_FROM_DEPTH);
        let key = || self.key(&node.board.after(self.grid, step));
        claims.map(|claims| claims.take(key())).transpose()
    }

    #[inline(always)]
    fn try_step(
        &mut self,
        &Node { ref board, depth, ply, window }: &Node<W>,
        step: Step,
        rank: Rank,
        best: &mut Best,
    ) -> Result<(), OutOfBudget> {
        let (board, off_pv) = (board.after(self.grid, step), window.is_null());
        let child = Node { board, depth: depth - 1, ply: ply + 1, window: best.window };
        let reduction = (rank.tried > 0).then(|| self.tuning.plies_to_reduce(rank, depth, off_pv));
        let score = self.search_child(child, reduction)?;
        if score > best.score {
            (best.step, best.score) = (step, score);
        }
        if score > best.window.alpha && !off_pv {
            best.window.alpha = score;
            self.extend_variation(ply, step);
        }
        Ok(())
    }

    fn extend_variation(&mut self, ply: u8, step: Step) {
        if let [line, rest, ..] = &mut self.variations[usize::from(ply)..] {
            line.clear();
            line.push(step);
            line.extend(rest.iter().copied());
        }
    }
}
