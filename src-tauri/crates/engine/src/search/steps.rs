//! A node's loop over its moves.

use arrayvec::ArrayVec;
use ataxx_rules::bitboard::{Step, Word};
use fearless_simd::Simd;

use super::budget::Spent;
use super::claims::{Claim, Taken};
use super::node::{Node, Searcher};
use super::order::Picker;
use super::pruning::Rank;
use super::tuning::SHARED_FROM_DEPTH;
use super::window::Window;
use crate::score::{self, INFINITE, Score};
use crate::table;

const MAX_POSTPONED: usize = 16;

/// The best of the steps tried so far.
struct Leader {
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
    ) -> Result<(Step, Score), Spent> {
        let mut picker = Picker::new();
        picker.fill(self.simd, self.grid, &node.board, &self.evaluator);
        let mut leader = Leader { step: Step::PASS, score: -INFINITE, window: node.window };
        let mut postponed = ArrayVec::<_, MAX_POSTPONED>::new();
        let (mut tried, mut top) = (0, None);

        while leader.score < node.window.beta {
            let (step, gap) = match first {
                Some(step) if tried == 0 => (step, 0),
                _ => {
                    let Some((step, promise)) = picker.pick(self.simd) else { break };
                    let gap = *top.get_or_insert(promise) - promise;
                    if Some(step) == first {
                        continue;
                    }
                    (step, gap)
                }
            };
            let rank = Rank { tried, gap };
            // Nothing is pruned while all is lost, so a forced loss is a proven one. Nor when only
            // a quicker win will do, as the network knows nothing of speed.
            if !score::is_loss(leader.score)
                && !score::is_loss(-leader.window.alpha)
                && rank.is_too_late(node.depth + i32::from(!node.window.is_null()))
            {
                break;
            }
            tried += 1;
            match self.claim(node, step, rank) {
                Err(Taken) if !postponed.is_full() => postponed.push((step, rank)),
                _claim => self.try_step(node, step, rank, &mut leader)?,
            }
        }
        for &(step, rank) in &postponed {
            if leader.score < node.window.beta {
                self.try_step(node, step, rank, &mut leader)?;
            }
        }
        Ok((leader.step, leader.score))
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
        let key = || table::key(&node.board.after(self.grid, step), self.grid.width());
        claims.map(|claims| claims.take(key())).transpose()
    }

    #[inline(always)]
    fn try_step(
        &mut self,
        &Node { ref board, depth, ply, window }: &Node<W>,
        step: Step,
        rank: Rank,
        leader: &mut Leader,
    ) -> Result<(), Spent> {
        let (board, off_the_line) = (board.after(self.grid, step), window.is_null());
        let child = Node { board, depth: depth - 1, ply: ply + 1, window: leader.window };
        let reduction = (rank.tried > 0).then(|| rank.reduction(depth, off_the_line));
        let score = self.search_child(child, reduction)?;
        if score > leader.score {
            (leader.step, leader.score) = (step, score);
        }
        if score > leader.window.alpha && !off_the_line {
            leader.window.alpha = score;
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
