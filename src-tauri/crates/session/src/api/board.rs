//! A board as a front end sees it: enough to draw it and move on it without knowing the rules.

use ataxx_game::{Game, Ply};
use ataxx_rules::{AnyPosition, Colour, Move, Side, Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cell {
    Empty,
    Red,
    Blue,
    Green,
    Yellow,
    Barrier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PerSide<T> {
    pub red: T,
    pub blue: T,
}

/// Green and yellow are there only if they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PerColour<T> {
    pub red: T,
    pub blue: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub green: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub yellow: Option<T>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    #[serde(flatten)]
    pub size: Size,
    /// Row by row from the top. Those outside a hexagon are barriers.
    pub cells: Vec<Cell>,
    pub counts: PerColour<u32>,
    pub turn: Colour,
    /// The last move that was not a pass.
    pub last_move: Option<MoveView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveView {
    pub side: Colour,
    pub jump: bool,
    /// For a clone, one of its parents.
    pub from: String,
    pub to: String,
    pub captures: Vec<String>,
    /// What each of those was before.
    pub captured: Vec<Cell>,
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

#[derive(Clone, Debug, Serialize, TS)]
pub struct LayoutView {
    /// For `Setup::layout`.
    pub id: String,
    /// Only the player's own layouts have one.
    pub name: Option<String>,
    pub board: BoardView,
}

impl From<ataxx_rules::Cell> for Cell {
    fn from(cell: ataxx_rules::Cell) -> Self {
        match cell {
            ataxx_rules::Cell::Empty => Self::Empty,
            ataxx_rules::Cell::Piece(colour) => colour.into(),
            ataxx_rules::Cell::Barrier => Self::Barrier,
        }
    }
}

impl From<Colour> for Cell {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::Blue => Self::Blue,
            Colour::Green => Self::Green,
            Colour::Yellow => Self::Yellow,
        }
    }
}

impl From<Cell> for ataxx_rules::Cell {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Red => Self::Piece(Colour::Red),
            Cell::Blue => Self::Piece(Colour::Blue),
            Cell::Green => Self::Piece(Colour::Green),
            Cell::Yellow => Self::Piece(Colour::Yellow),
            Cell::Barrier => Self::Barrier,
        }
    }
}

impl<T> PerSide<T> {
    pub(crate) fn each(of: impl Fn(Side) -> T) -> Self {
        Self { red: of(Side::Red), blue: of(Side::Blue) }
    }

    pub fn of(&self, side: Side) -> &T {
        match side {
            Side::Red => &self.red,
            Side::Blue => &self.blue,
        }
    }
}

impl<T> PerColour<T> {
    /// For those that play in this position.
    pub(crate) fn each(position: &AnyPosition, of: impl Fn(Colour) -> T) -> Self {
        let [green, yellow] = [Colour::Green, Colour::Yellow]
            .map(|colour| position.colours().contains(&colour).then(|| of(colour)));
        Self { green, yellow, ..Self::of_two(of(Colour::Red), of(Colour::Blue)) }
    }

    pub const fn of_two(red: T, blue: T) -> Self {
        Self { red, blue, green: None, yellow: None }
    }

    /// In the order of play.
    pub fn iter(&self) -> impl Iterator<Item = (Colour, &T)> {
        let all = [&self.red, &self.blue].into_iter().chain(&self.green).chain(&self.yellow);
        Colour::ALL.into_iter().zip(all)
    }

    pub fn get(&self, colour: impl Into<Colour>) -> Option<&T> {
        self.iter().nth(colour.into() as usize).map(|(_, it)| it)
    }
}

impl BoardView {
    pub(crate) fn new(position: &AnyPosition, last_move: Option<MoveView>) -> Self {
        Self {
            size: position.size(),
            cells: position.cells().map(Cell::from).collect(),
            counts: PerColour::each(position, |colour| position.pieces(colour).len()),
            turn: position.mover(),
            last_move,
        }
    }
}

impl Target {
    pub(super) fn new(position: &AnyPosition, to: Square) -> Self {
        Self {
            to: to.to_string(),
            clone_from: parents(position, to),
            jump_from: names(position.tiling().jumps(to) & position.pieces(position.mover())),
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

pub(super) fn last_move(plies: &[Ply]) -> Option<MoveView> {
    plies.iter().rev().find_map(|ply| MoveView::new(&ply.before, ply.mv))
}

impl MoveView {
    /// None for a pass.
    pub(crate) fn new(before: &AnyPosition, mv: Move) -> Option<Self> {
        let (jump, from, to) = match mv {
            Move::Clone { to } => (false, parents(before, to).into_iter().next()?, to),
            Move::Jump { from, to } => (true, from.to_string(), to),
            Move::Pass => return None,
        };
        let captures = names(before.captures(to));
        let captured = before.captures(to).iter().map(|it| before.cell(it).into()).collect();
        Some(Self { side: before.mover(), jump, from, to: to.to_string(), captures, captured })
    }
}

fn parents(position: &AnyPosition, to: Square) -> Vec<String> {
    let (tiling, ours) = (position.tiling(), position.pieces(position.mover()));
    let mut parents: Vec<_> = (tiling.neighbours(to) & ours).iter().collect();
    parents.sort_by_key(|&from| tiling.distance_squared(from, to));
    parents.iter().map(Square::to_string).collect()
}

fn names(squares: SquareSet) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}
