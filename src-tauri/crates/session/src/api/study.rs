//! The study of a game: its moves and variations, its review, and an engine's lines.

use ataxx_coach::{Cause, Judgement, Mark, Outlook, Theme};
use ataxx_rules::{Colour, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{BoardView, MoveView, PerSide};
use super::library::{GameSummary, Tag};
use super::notice::EngineFault;

/// `Act` plays a move, and its Undo and Redo step back and forth.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyRequest {
    Notes,
    Go {
        node: usize,
    },
    /// Follows these moves from the start, as far as the study has them.
    Follow {
        moves: Vec<String>,
    },
    /// In place of the node's comment and mark. `mark` is a glyph from 1 to 6.
    Annotate {
        node: usize,
        comment: String,
        mark: Option<u8>,
    },
    /// Takes away the current move, with all that follows it.
    Cut,
    /// With nothing, the engine stops.
    Think {
        thinking: Option<Thinking>,
    },
    Review,
    StopReview,
    /// Begins a new game from here.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Thinking {
    pub lines: u8,
    /// For ten minutes, in place of a few seconds.
    pub deep: bool,
    /// With the player's own engine.
    pub own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    pub node: usize,
    /// Rises whenever the notes change.
    pub revision: u32,
    /// The game in My games. A position has none until something is added to it.
    pub stored: Option<String>,
    pub can_cut: bool,
    /// The FEN with the other side to move, if that side has a move.
    pub switched: Option<String>,
    /// In percent, while the game is being reviewed.
    pub reviewing: Option<u8>,
    pub depth: u8,
    pub lines: Vec<LineView>,
    pub engine_fault: Option<EngineFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LineView {
    /// As UAI gives it, for the side to move.
    pub score: i32,
    /// Another engine's scores can't be turned into chances.
    pub outlook: Option<Outlook>,
    pub first: MoveView,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NotesView {
    pub revision: u32,
    pub summary: GameSummary,
    /// Those of an imported game.
    pub tags: Vec<Tag>,
    /// The start, and then the moves in the order in which PGN has them.
    pub nodes: Vec<NodeView>,
    pub review: Option<ReviewView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NodeView {
    pub id: usize,
    pub parent: Option<usize>,
    /// How many variations it lies in, and whether it is the first move of the innermost.
    pub depth: u8,
    pub opens: bool,
    pub number: u32,
    pub side: Colour,
    /// Empty at the start.
    pub text: String,
    /// A glyph from 1 to 6.
    pub mark: Option<u8>,
    /// Its other glyphs, such as `±`.
    pub symbols: String,
    pub comment: String,
    /// The variations here whose moves can't be played.
    pub unplayable: Vec<String>,
    pub arrows: Vec<[String; 2]>,
    pub rings: Vec<String>,
    /// The mover's milliseconds.
    pub clock: Option<u32>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReviewView {
    /// Red's, in percent, at the start and after each ply.
    pub chances: Vec<u8>,
    pub sides: PerSide<SideReview>,
    pub slide: Option<SlideView>,
    pub slips: Vec<SlipView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SideReview {
    pub accuracy: Option<u8>,
    /// By the plies before each, the worst first.
    pub costliest: Vec<usize>,
    pub practise: Option<Theme>,
}

/// The move numbers between which the game went for good.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SlideView {
    pub loser: Side,
    pub first: u32,
    pub last: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SlipView {
    /// The plies before it.
    pub plies: usize,
    pub mark: Option<Mark>,
    pub chances: Chances,
    pub played: MoveView,
    pub better: MoveView,
    pub reply: Option<MoveView>,
    /// After the move that was played.
    pub board: BoardView,
    pub cause: Cause,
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
