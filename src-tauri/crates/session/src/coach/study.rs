//! A board beside the game, for an exercise or an analysis.

use super::analysis::Analysis;
use super::board::Board;
use super::exercise::Exercise;
use crate::api::{Action, Refusal, StudyView};
use crate::context::Context;
use crate::search::Finding;
use crate::shell::JobId;

pub(super) enum Study {
    Exercise(Box<Exercise>),
    Analysis(Box<Analysis>),
}

impl Study {
    fn board(&self) -> &Board {
        match self {
            Self::Exercise(exercise) => &exercise.board,
            Self::Analysis(analysis) => &analysis.board,
        }
    }

    pub(super) fn id(&self) -> &str {
        &self.board().id
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        match (action.event(self.board().game(), self.board().request())?, self) {
            (Some(event), Self::Exercise(exercise)) => exercise.submit(event, cx),
            (Some(event), Self::Analysis(analysis)) => analysis.submit(event),
            (None, Self::Exercise(exercise)) if matches!(action, Action::Hint) => {
                exercise.give_hint()
            }
            (None, _) => {}
        }
        Ok(())
    }

    pub(super) fn job(&self) -> Option<JobId> {
        match self {
            Self::Exercise(exercise) => exercise.job(),
            Self::Analysis(analysis) => analysis.job(),
        }
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        match (self, finding) {
            (Self::Exercise(exercise), Finding::Judgement(it)) => exercise.take_judgement(it),
            (Self::Analysis(analysis), Finding::Lines(it)) => analysis.take_lines(&it),
            _ => {}
        }
    }

    pub(super) fn view(&self) -> StudyView {
        match self {
            Self::Exercise(exercise) => exercise.view(),
            Self::Analysis(analysis) => analysis.view(),
        }
    }
}
