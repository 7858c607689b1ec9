//! A hint for one position: first the piece, and then the move.

use std::future;
use std::sync::Arc;
use std::time::Duration;

use ataxx_engine::{Engine, Limits};
use ataxx_rules::{Move, Position};

use crate::api::{HintView, MoveView};
use crate::errand::{Errand, next_report};

const THINKING_TIME: Duration = Duration::from_millis(200);

pub(crate) struct Hint {
    position: Position,
    search: Option<Errand<Move>>,
    best: Option<Move>,
    whole: bool,
}

impl Hint {
    pub(crate) fn known(position: Position, best: Option<Move>) -> Self {
        Self { position, search: None, best, whole: false }
    }

    pub(crate) fn search(position: Position, engine: &Arc<Engine>) -> Self {
        let (engine, mut limits) = (Arc::clone(engine), Limits::default());
        limits.time = Some(THINKING_TIME);
        let search = Errand::start(Duration::ZERO, move |stop, report| {
            engine.search(&position, &limits.into(), stop, |_| ()).inspect(|it| report(it.best()));
        });
        Self { search: Some(search), ..Self::known(position, None) }
    }

    pub(crate) fn reveal(&mut self) {
        self.whole = true;
    }

    /// Waits until a search has found the move. Dropping the future loses nothing.
    pub(crate) async fn found(hint: &mut Option<Self>) {
        match hint {
            Some(hint) => hint.best = Some(next_report(&mut hint.search).await),
            None => future::pending().await,
        }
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
