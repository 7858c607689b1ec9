//! An engine's best lines for the position on a study's board.

use std::time::Duration;

use ataxx_coach::Outlook;
use ataxx_rules::{Move, Position};

use crate::api::{EngineFault, LineView, MoveView, Thinking};
use crate::context::Context;
use crate::records::OwnEngine;
use crate::search::{Consultation, Finding, Search, Variation, Wish};
use crate::shell::JobId;

const MOST_LINES: u8 = 5;
const MOVES_A_LINE: usize = 12;
/// A board that is left open must not drain a battery.
const USUAL_TIME: Duration = Duration::from_secs(10);
const DEEP_TIME: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Lines {
    thinking: Option<Thinking>,
    job: Option<JobId>,
    pub(super) depth: u8,
    pub(super) views: Vec<LineView>,
    pub(super) fault: Option<EngineFault>,
}

impl Lines {
    pub(super) fn set(&mut self, thinking: Option<Thinking>) {
        let only_the_time_differs =
            |old: Thinking| thinking.is_some_and(|it| it == Thinking { deep: it.deep, ..old });
        if self.thinking.is_some_and(only_the_time_differs) {
            self.job.take_if(|_| self.thinking != thinking);
        } else {
            self.forget();
        }
        self.thinking = thinking;
    }

    pub(super) fn forget(&mut self) {
        *self = Self { thinking: self.thinking, ..Self::default() };
    }

    /// Starts or stops the search, as is due.
    pub(super) fn think(
        &mut self,
        position: Position,
        allowed: bool,
        own: Option<&OwnEngine>,
        cx: &mut Context,
    ) {
        let Some(thinking) = self.thinking.filter(|_| allowed && position.outcome().is_none())
        else {
            self.job = None;
            return;
        };
        let lines = thinking.lines.clamp(1, MOST_LINES).into();
        let time = if thinking.deep { DEEP_TIME } else { USUAL_TIME };
        self.job.get_or_insert_with(|| match own.filter(|_| thinking.own) {
            Some(own) => cx.consult(Consultation {
                program: own.program.clone(),
                position,
                wish: Wish::Lines { lines, time },
            }),
            None => cx.search(Search::Analysis { position, lines, time }),
        });
    }

    pub(super) fn job(&self) -> Option<JobId> {
        self.job
    }

    pub(super) fn take_finding(&mut self, finding: Finding, position: &Position) {
        let is_built_in = self.thinking.is_some_and(|it| !it.own);
        let view = |line: &Variation| {
            Some(LineView {
                score: line.score,
                outlook: is_built_in.then(|| Outlook::of(position, line.score)),
                first: MoveView::new(position, *line.moves.first()?)?,
                moves: line.moves.iter().take(MOVES_A_LINE).map(Move::to_string).collect(),
            })
        };
        match finding {
            // A search that was stopped starts again from the first depth.
            Finding::Lines { depth, lines, .. } if depth >= self.depth => {
                (self.depth, self.views) = (depth, lines.iter().filter_map(view).collect());
            }
            Finding::Failed(fault) => self.fault = Some(fault),
            _ => {}
        }
    }
}
