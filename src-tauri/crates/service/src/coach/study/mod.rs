//! A board beside the game, for an exercise or an analysis.

mod analysis;
mod board;
mod exercise;

use std::future;

pub(crate) use analysis::Analysis;
pub(crate) use exercise::Exercise;

use crate::api::{Action, Refusal, StudyView};

pub(crate) enum Study {
    Exercise(Box<Exercise>),
    Analysis(Box<Analysis>),
}

impl Study {
    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Exercise(exercise) => &exercise.board.id,
            Self::Analysis(analysis) => &analysis.board.id,
        }
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match self {
            Self::Exercise(exercise) => exercise.act(action),
            Self::Analysis(analysis) => analysis.act(action),
        }
    }

    /// Waits until the engine has found something. Dropping the future loses nothing.
    pub(crate) async fn advanced(study: &mut Option<Self>) {
        match study {
            Some(Self::Exercise(exercise)) => exercise.judged().await,
            Some(Self::Analysis(analysis)) => analysis.deepened().await,
            None => future::pending().await,
        }
    }

    pub(crate) fn view(&self) -> StudyView {
        match self {
            Self::Exercise(exercise) => exercise.view(),
            Self::Analysis(analysis) => analysis.view(),
        }
    }
}
