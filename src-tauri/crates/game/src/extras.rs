//! What a game can have besides its board and its seats.

use ataxx_rules::{Cell, Position, Side, Square, SquareSet};

use crate::TimeControl;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub head_start: Option<HeadStart>,
    pub time_control: Option<TimeControl>,
}

/// The pieces of a start position that one side was given on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    side: Side,
    squares: SquareSet,
}

impl Extras {
    /// The start and the extras after the players swap colours. Each keeps their head start.
    pub fn for_rematch(self, start: Position) -> (Position, Self) {
        let Some(HeadStart { side, squares }) = self.head_start else { return (start, self) };
        let (start, head_start) =
            HeadStart::give(start.with(squares, Cell::Empty), !side, squares.len());
        (start, Self { head_start, ..self })
    }
}

impl HeadStart {
    pub const MAX_PIECES: u32 = 4;

    /// Puts them beside the side's own pieces, a piece at a time in turn, and away from the other
    /// side's. A crowded board gets fewer, so that there is still a game.
    pub fn give(even: Position, side: Side, pieces: u32) -> (Position, Option<Self>) {
        let (mut start, mut squares) = (even, SquareSet::EMPTY);
        let homes: Vec<Square> = even.pieces(side).iter().collect();
        let distance = |a, b| even.tiling().distance_squared(a, b);
        for &home in homes.iter().cycle().take(pieces.min(Self::MAX_PIECES) as usize) {
            let with = |square: Square| start.with(square.into(), Cell::Piece(side.into()));
            let safety = |square| even.pieces(!side).iter().map(|it| distance(square, it)).min();
            let free = start.empty().iter().filter(|&square| with(square).outcome().is_none());
            let nearest =
                |&square: &Square| (distance(square, home), std::cmp::Reverse(safety(square)));
            let Some(square) = free.min_by_key(nearest) else { break };
            (start, squares) = (with(square), squares | square.into());
        }
        (start, (!squares.is_empty()).then_some(Self { side, squares }))
    }

    /// `None` unless they are one to four of the side's pieces, and there is a game without them.
    pub fn within(start: &Position, squares: SquareSet) -> Option<Self> {
        let owns = |&side: &Side| (squares - start.pieces(side)).is_empty();
        let side = Side::BOTH.into_iter().find(owns)?;
        let playable = start.with(squares, Cell::Empty).outcome().is_none();
        (playable && (1..=Self::MAX_PIECES).contains(&squares.len()))
            .then_some(Self { side, squares })
    }

    pub fn side(self) -> Side {
        self.side
    }

    pub fn squares(self) -> SquareSet {
        self.squares
    }
}
