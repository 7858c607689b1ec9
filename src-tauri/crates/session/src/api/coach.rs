//! The coach as a front end sees it.

use ataxx_coach::{Cause, Grade, Judgement, Mark, Outlook, Topic};
use ataxx_rules::{Side, Tiling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{MoveView, PerSide, PlyView};
use super::game::GameView;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CoachRequest {
    /// Puts a study in the state, in place of any other. `Act` then plays on it.
    Open {
        subject: Subject,
    },
    /// Whether the study can be seen. An analysis thinks only then.
    SetInSight {
        study: String,
        visible: bool,
    },
    /// Lets the other side move in an analysis. It is a step like a move, which Undo takes back.
    SwitchSides {
        study: String,
    },
    /// Gives the review if it is ready. Otherwise it begins, and the state shows how it goes.
    Review {
        game: String,
    },
    StopReview {
        game: String,
    },
    /// `today` is the device's, in days since 1970.
    Puzzles {
        today: u32,
    },
    Progress {
        tiling: Tiling,
    },
    DeclineTutorial,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Subject {
    Lesson {
        index: usize,
    },
    Puzzle {
        index: usize,
    },
    Position {
        fen: String,
    },
    /// An analysis of a game, after this many plies or else at its end.
    Game {
        game: String,
        plies: Option<usize>,
    },
    /// Another try at the move that follows this many plies, which the latest review has marked.
    Retry {
        game: String,
        plies: usize,
    },
}

/// A board beside the game, which is not saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct StudyView {
    pub game: GameView,
    /// Those that led to this state from the one before.
    pub plies: Vec<PlyView>,
    pub task: TaskView,
    /// The person's, except in an analysis.
    pub side: Side,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TaskView {
    Lesson {
        topic: Topic,
        number: usize,
        count: usize,
    },
    /// `number` counts from 1 within the grade.
    Puzzle {
        grade: Grade,
        number: usize,
        moves: u8,
        moves_left: u8,
        next: usize,
    },
    Analysis {
        depth: u8,
        lines: Vec<LineView>,
        can_switch_sides: bool,
    },
    Retry {
        chances: Option<Chances>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Open,
    /// A move is being weighed.
    Judging,
    Passed,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LineView {
    pub outlook: Outlook,
    pub first: MoveView,
    /// None for a pass.
    pub moves: Vec<Option<String>>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzlesView {
    pub daily: usize,
    /// By index.
    pub puzzles: Vec<PuzzleSummary>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct PuzzleSummary {
    pub grade: Grade,
    pub solved: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProgressView {
    pub rating: Option<i32>,
    pub auto_level: u8,
    /// From level 1 up.
    pub levels: Vec<LevelView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct LevelView {
    pub rating: i32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReviewProgress {
    pub game: String,
    /// At 100 the review is ready.
    pub percent: u8,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// Red's, in percent, at the start and after each ply.
    pub chances: Vec<u8>,
    pub accuracy: PerSide<Option<u8>>,
    pub slips: Vec<SlipView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SlipView {
    /// The plies before it.
    pub plies: usize,
    pub mark: Mark,
    pub turning_point: bool,
    pub chances: Chances,
    pub played: MoveView,
    pub better: MoveView,
    pub cause: Option<Cause>,
}

/// The mover's, in percent, with the best move and with the one that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Chances {
    pub best: u8,
    pub played: u8,
}

impl From<Judgement> for Chances {
    fn from(Judgement { best, played, .. }: Judgement) -> Self {
        Self { best: best.round() as u8, played: played.round() as u8 }
    }
}
