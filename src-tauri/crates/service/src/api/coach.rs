//! The coach as a front end sees it.

use ataxx_coach as coach;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameView, MoveView, PerSide, PlyView, Side};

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
    Progress,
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
    /// The chances, in percent, with the best move and with the one that was tried.
    Retry {
        chances: Option<(u8, u8)>,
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

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Outlook {
    Chance { percent: u8 },
    Wins { moves: u32 },
    Loses { moves: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HintView {
    Piece { from: String },
    Move { hinted: MoveView },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Clone,
    Jump,
    Capture,
    Hole,
    Barriers,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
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
    /// The mover's, in percent, with the better move and with the one that was played.
    pub chances: (u8, u8),
    pub played: MoveView,
    pub better: MoveView,
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", content = "count", rename_all = "camelCase")]
pub enum Cause {
    MissesWin(u32),
    AllowsWin(u32),
    LeavesHole(u32),
    AllowsCapture(u32),
    MissesCapture(u32),
    NeedlessJump,
}

impl From<coach::Outlook> for Outlook {
    fn from(outlook: coach::Outlook) -> Self {
        match outlook {
            coach::Outlook::Chance { percent } => Self::Chance { percent },
            coach::Outlook::Wins { moves } => Self::Wins { moves },
            coach::Outlook::Loses { moves } => Self::Loses { moves },
        }
    }
}

impl From<coach::Topic> for Topic {
    fn from(topic: coach::Topic) -> Self {
        match topic {
            coach::Topic::Clone => Self::Clone,
            coach::Topic::Jump => Self::Jump,
            coach::Topic::Capture => Self::Capture,
            coach::Topic::Hole => Self::Hole,
            coach::Topic::Barriers => Self::Barriers,
            coach::Topic::End => Self::End,
        }
    }
}

impl From<coach::Grade> for Grade {
    fn from(grade: coach::Grade) -> Self {
        match grade {
            coach::Grade::Easy => Self::Easy,
            coach::Grade::Medium => Self::Medium,
            coach::Grade::Hard => Self::Hard,
            coach::Grade::Expert => Self::Expert,
        }
    }
}

impl From<coach::Mark> for Mark {
    fn from(mark: coach::Mark) -> Self {
        match mark {
            coach::Mark::Inaccuracy => Self::Inaccuracy,
            coach::Mark::Mistake => Self::Mistake,
            coach::Mark::Blunder => Self::Blunder,
        }
    }
}

impl From<coach::Cause> for Cause {
    fn from(cause: coach::Cause) -> Self {
        match cause {
            coach::Cause::MissesWin { moves } => Self::MissesWin(moves),
            coach::Cause::AllowsWin { moves } => Self::AllowsWin(moves),
            coach::Cause::LeavesHole { takes } => Self::LeavesHole(takes),
            coach::Cause::AllowsCapture { takes } => Self::AllowsCapture(takes),
            coach::Cause::MissesCapture { takes } => Self::MissesCapture(takes),
            coach::Cause::NeedlessJump => Self::NeedlessJump,
        }
    }
}
