//! A hint for one position: first the piece, and then the move.

use ataxx_rules::{AnyPosition, Move};

use crate::api::{HintView, MoveView};
use crate::context::Context;
use crate::search::Search;
use crate::shell::JobId;

pub(crate) struct Hint {
    position: AnyPosition,
    job: Option<JobId>,
    best: Option<Move>,
    whole: bool,
}

impl Hint {
    pub(crate) fn known(position: AnyPosition, best: Option<Move>) -> Self {
        Self { position, job: None, best, whole: false }
    }

    pub(super) fn search(position: AnyPosition, cx: &mut Context) -> Self {
        Self { job: Some(cx.search(Search::Hint { position })), ..Self::known(position, None) }
    }

    pub(super) fn job(&self) -> Option<JobId> {
        self.job
    }

    pub(super) fn take_move(&mut self, job: JobId, mv: Move) {
        if self.job == Some(job) {
            self.best = Some(mv);
        }
    }

    pub(crate) fn reveal(&mut self) {
        self.whole = true;
    }

    pub(crate) fn view(&self) -> Option<HintView> {
        let hinted = MoveView::new(&self.position, self.best?)?;
        Some(if self.whole {
            HintView::Move { hinted }
        } else {
            HintView::Piece { from: hinted.from }
        })
    }
}
