//! The coach as a front end sees it.

use ataxx_coach::{Grade, Score, Theme, Topic};
use ataxx_rules::{Side, Tiling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::PlyView;
use super::game::GameView;
use super::study::{AnalysisView, Chances, StudyRequest};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CoachRequest {
    /// Puts a study in the state, in place of any other. `Act` then plays on it.
    Open {
        subject: Subject,
    },
    /// For the study of a game or a position. It is refused once another has taken its place.
    Study {
        study: String,
        request: StudyRequest,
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
    /// The next puzzle has the same grade, and the same theme if `themed`.
    Puzzle {
        index: usize,
        #[serde(default)]
        themed: bool,
    },
    /// One of the player's own.
    Mistake {
        index: usize,
    },
    /// It becomes a game of its own once something is added to it.
    Position {
        fen: String,
    },
    /// A game, after this many plies or else at its end.
    Game {
        game: String,
        plies: Option<usize>,
    },
    /// Another try at the move that follows this many plies, which the game's review has faulted.
    Retry {
        game: String,
        plies: usize,
    },
}

/// A board beside the game.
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
    Puzzle {
        grade: Grade,
        theme: Theme,
        /// Whether the game must be won within the moves.
        to_win: bool,
        moves: u8,
        moves_left: u8,
        next: usize,
    },
    Analysis(AnalysisView),
    /// `next` is the next of the player's own mistakes.
    Retry {
        chances: Option<Chances>,
        next: Option<usize>,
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

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzlesView {
    pub daily: usize,
    /// By index.
    pub puzzles: Vec<PuzzleSummary>,
    /// Whether each of the player's own mistakes is solved.
    pub mistakes: Vec<bool>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct PuzzleSummary {
    pub grade: Grade,
    pub theme: Theme,
    pub solved: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProgressView {
    pub rating: Option<i32>,
    pub provisional: bool,
    /// The latest rated games, the oldest first.
    pub climb: Vec<ClimbView>,
    pub auto_level: u8,
    /// From level 1 up.
    pub levels: Vec<LevelView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct ClimbView {
    pub result: Score,
    /// After the game.
    pub rating: i32,
    pub deviation: i32,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct LevelView {
    pub rating: i32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The wins that did not count for the rating.
    pub helped: u32,
}
