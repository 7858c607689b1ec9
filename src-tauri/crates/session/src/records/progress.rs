//! One player's results, stars and solved puzzles.

use std::collections::BTreeSet;

use ataxx_coach::{Finished, Journey, Judgement, Results};
use ataxx_game::Ply;
use ataxx_protocol::Name;
use ataxx_rules::{Move, Position, Tiling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::is_default;
use super::options::Setup;

const REMEMBERED_MISTAKES: usize = 60;

/// The first profile's is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ProfileId(pub u32);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Progress {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) id: ProfileId,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Option<Name>,
    /// Their choices in New game, while someone else is playing.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) setup: Option<Setup>,
    #[serde(skip_serializing_if = "Journey::is_blank")]
    pub(crate) journey: Journey,
    /// On square boards.
    results: Results,
    #[serde(skip_serializing_if = "Results::is_blank")]
    hexagon_results: Results,
    /// The puzzles' FENs, which hold wherever a later release puts them in the list.
    solved: BTreeSet<String>,
    /// The newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) mistakes: Vec<Mistake>,
}

/// A move of the player's own that a review has marked.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) position: Position,
    pub(crate) played: Move,
    pub(crate) judgement: Judgement,
}

/// Taking a step again changes nothing.
pub(crate) enum Step {
    Ended { tiling: Tiling, finished: Finished, on_auto: bool },
    ResignationUndone { tiling: Tiling, game: String },
    Attempted { stage: String, game: String, stars: u8 },
    Solved(Position),
    Reviewed(Vec<Mistake>),
}

impl Mistake {
    /// None in a party, which has no review.
    pub(crate) fn new(ply: &Ply, judgement: Judgement) -> Option<Self> {
        Some(Self { position: ply.before.of_two()?, played: ply.mv, judgement })
    }
}

impl Progress {
    pub(crate) fn new(id: ProfileId, name: Name) -> Self {
        Self { id, name: Some(name), ..Self::default() }
    }

    pub(crate) fn results(&self, tiling: Tiling) -> &Results {
        match tiling {
            Tiling::Squares => &self.results,
            Tiling::Hexagons => &self.hexagon_results,
        }
    }

    fn results_mut(&mut self, tiling: Tiling) -> &mut Results {
        match tiling {
            Tiling::Squares => &mut self.results,
            Tiling::Hexagons => &mut self.hexagon_results,
        }
    }

    pub(crate) fn has_solved(&self, position: &Position) -> bool {
        self.solved.contains(&position.to_string())
    }

    pub(super) fn take(&mut self, step: &Step) {
        match step {
            Step::Ended { tiling, finished, on_auto } => {
                self.results_mut(*tiling).record(finished.clone(), *on_auto);
            }
            Step::ResignationUndone { tiling, game } => self.results_mut(*tiling).discount(game),
            Step::Attempted { stage, game, stars } => self.journey.record(stage, game, *stars),
            Step::Solved(position) => _ = self.solved.insert(position.to_string()),
            Step::Reviewed(mistakes) => {
                let is_new =
                    |new: &&Mistake| self.mistakes.iter().all(|it| it.position != new.position);
                let new: Vec<_> = mistakes.iter().filter(is_new).copied().collect();
                self.mistakes.splice(..0, new);
                self.mistakes.truncate(REMEMBERED_MISTAKES);
            }
        }
    }
}
