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

impl From<Exercise> for Study {
    fn from(exercise: Exercise) -> Self {
        Self::Exercise(Box::new(exercise))
    }
}

impl From<Analysis> for Study {
    fn from(analysis: Analysis) -> Self {
        Self::Analysis(Box::new(analysis))
    }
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
            (Some(event), Self::Analysis(analysis)) => analysis.submit(event, cx)?,
            (None, Self::Exercise(exercise)) if matches!(action, Action::Hint) => {
                exercise.give_hint()
            }
            (None, _) => {}
        }
        Ok(())
    }

    pub(super) fn jobs(&self) -> [Option<JobId>; 2] {
        match self {
            Self::Exercise(exercise) => [exercise.job(), None],
            Self::Analysis(analysis) => analysis.jobs(),
        }
    }

    pub(super) fn take_finding(&mut self, finding: Finding, cx: &mut Context) {
        match (self, finding) {
            (Self::Exercise(exercise), Finding::Chance(it)) => exercise.take_chance(it, cx),
            (Self::Analysis(analysis), finding) => analysis.take_finding(finding, cx),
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
