//! A game as a front end sees it: enough to draw and play it without knowing the rules.

use ataxx_engine::Level;
use ataxx_game::{Game, Ply};
use ataxx_rules::{Layout, Move, Position, Square, SquareSet};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Cell, ClockView, ExtrasView, HintView, PerSide, Refusal, RemoteView, ResultView, Seat, Side,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub width: u8,
    pub height: u8,
    /// Row by row from the top.
    pub cells: Vec<Cell>,
    pub counts: PerSide<u32>,
    pub turn: Side,
    /// The last move that was not a pass.
    pub last_move: Option<MoveView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveView {
    pub side: Side,
    pub jump: bool,
    /// For a clone, one of its parents.
    pub from: String,
    pub to: String,
    pub captures: Vec<String>,
}

/// A square that the human to move can reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    pub to: String,
    /// The parents, the nearest first.
    pub clone_from: Vec<String>,
    pub jump_from: Vec<String>,
    pub captures: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PlyView {
    pub pass: bool,
    /// The board after it.
    pub board: BoardView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub id: String,
    /// Names this state in a move.
    pub request: u32,
    pub seats: PerSide<Seat>,
    pub board: BoardView,
    pub fen: String,
    /// Empty unless a human is to move.
    pub targets: Vec<Target>,
    pub result: Option<ResultView>,
    /// The side that has just had to pass.
    pub passed: Option<Side>,
    /// The plies left before the no-clone draw, once it is near.
    pub countdown: Option<u32>,
    /// The level to offer after a win.
    pub next_level: Option<u8>,
    /// The one to offer after two losses.
    pub easier_level: Option<u8>,
    /// Whether Auto chose the computer's level.
    pub on_auto: bool,
    pub extras: ExtrasView,
    pub clock: Option<ClockView>,
    pub hint: Option<HintView>,
    pub paused: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_resign: bool,
    pub can_finish: bool,
    /// Only in a nearby game.
    pub remote: Option<RemoteView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LayoutView {
    /// For `Setup::layout`.
    pub id: String,
    /// Only the player's own layouts have one.
    pub name: Option<String>,
    pub board: BoardView,
}

impl GameView {
    /// With only what the game itself knows.
    pub(crate) fn new(id: &str, game: &Game) -> Self {
        let position = game.position();
        let humans_turn = game.asked() == Some(ataxx_game::Seat::Human);
        let reachable = position.targets(position.turn()).iter().filter(|_| humans_turn);
        Self {
            id: id.into(),
            request: game.request().0,
            seats: PerSide::new(game.seats(), ""),
            board: BoardView::new(position, last_move(game.plies())),
            fen: position.to_string(),
            targets: reachable.map(|to| Target::new(position, to)).collect(),
            result: game.verdict().map(ResultView::from),
            passed: game.passed().map(Side::from),
            countdown: game.countdown(),
            next_level: None,
            easier_level: None,
            on_auto: false,
            extras: game.extras().into(),
            clock: None,
            hint: None,
            paused: game.is_paused(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_resign: game.resigner().is_some(),
            can_finish: game.can_finish(),
            remote: None,
        }
    }
}

/// None if it was made on an earlier state, or out of turn.
pub(crate) fn chosen_move(
    game: &Game,
    request: u32,
    from: &str,
    to: &str,
) -> Result<Option<Move>, Refusal> {
    let due = request == game.request().0 && game.asked() == Some(ataxx_game::Seat::Human);
    let mv = due.then(|| game.position().parse_move(&format!("{from}{to}")));
    mv.transpose().or(Err(Refusal::IllegalMove))
}

/// The level above the computer that a human has just beaten.
pub(crate) fn next_level(game: &Game) -> Option<u8> {
    use ataxx_game::Seat::{Computer, Human};
    let winner = game.verdict()?.winner()?;
    match (game.seats()[winner], game.seats()[!winner]) {
        (Human, Computer { level }) => Level::new(level + 1).map(Level::number),
        _ => None,
    }
}

impl BoardView {
    pub(crate) fn new(position: &Position, last_move: Option<MoveView>) -> Self {
        Self {
            width: position.size().width(),
            height: position.size().height(),
            cells: position.size().squares().map(|square| position.cell(square).into()).collect(),
            counts: PerSide::each(|side| position.pieces(side).len()),
            turn: position.turn().into(),
            last_move,
        }
    }
}

impl Target {
    fn new(position: &Position, to: Square) -> Self {
        Self {
            to: to.to_string(),
            clone_from: parents(position, to),
            jump_from: names(to.jumps() & position.pieces(position.turn())),
            captures: names(position.captures(to)),
        }
    }
}

impl PlyView {
    pub(crate) fn last(game: &Game, count: usize) -> Vec<Self> {
        let plies = game.plies();
        let view = |index: usize| Self {
            pass: plies[index].mv == Move::Pass,
            board: BoardView::new(&plies[index].after, last_move(&plies[..=index])),
        };
        (plies.len() - count..plies.len()).map(view).collect()
    }
}

impl LayoutView {
    /// The player's own, and then the built-in ones.
    pub(crate) fn all(own: Vec<(String, Position)>) -> Vec<Self> {
        let own = own.into_iter().map(|(name, start)| Self {
            id: start.to_string(),
            name: Some(name),
            board: BoardView::new(&start, None),
        });
        let view = |layout: Layout| Self {
            id: layout.id().into(),
            name: None,
            board: BoardView::new(&layout.start(), None),
        };
        own.chain(Layout::ALL.map(view)).collect()
    }
}

pub(crate) fn last_move(plies: &[Ply]) -> Option<MoveView> {
    plies.iter().rev().find_map(|ply| MoveView::new(&ply.before, ply.mv))
}

impl MoveView {
    /// None for a pass.
    pub(crate) fn new(before: &Position, mv: Move) -> Option<Self> {
        let (jump, from, to) = match mv {
            Move::Clone { to } => (false, parents(before, to).into_iter().next()?, to),
            Move::Jump { from, to } => (true, from.to_string(), to),
            Move::Pass => return None,
        };
        let captures = names(before.captures(to));
        Some(Self { side: before.turn().into(), jump, from, to: to.to_string(), captures })
    }
}

fn parents(position: &Position, to: Square) -> Vec<String> {
    let mut parents: Vec<_> = (to.neighbours() & position.pieces(position.turn())).iter().collect();
    parents.sort_by_key(|from| from.file() != to.file() && from.rank() != to.rank());
    parents.iter().map(Square::to_string).collect()
}

fn names(squares: SquareSet) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}
