//! The starts for three and four players. A turn of the board takes each player to the next, so
//! only the order of play tells the seats apart. docs/party.md has what that is worth on each.

use crate::any_position::Turn;
use crate::{AnyPosition, Cell, Colour, Size, Square, SquareSet, Tiling};

/// For each size, its patterns of barriers. Each square stands for all its turned images.
/// A pattern's index is stored in players' options, so none changes its place.
const PATTERNS: [(&str, [&str; 3]); 7] = [
    ("hex4", ["", "c3 d4", "c2 b3"]),
    ("hex5", ["", "d4 e5", "c3 e3 c1 a3"]),
    ("6", ["", "c2", "c3"]),
    ("7", ["", "c3", "d1 d2 d4"]),
    ("8", ["", "c3 d4", "d1 d2"]),
    ("9", ["", "c3 e5 e1", "e2 e3 d3"]),
    ("10", ["", "c3 d3 c4 e5", "e1 e2 e3"]),
];

impl AnyPosition {
    /// The first pattern has no barriers. `None` for a size or a pattern that is not offered.
    pub fn party_start(size: Size, pattern: usize) -> Option<Self> {
        let (_, patterns) = PATTERNS.iter().find(|(name, _)| name.parse() == Ok(size))?;
        let squares = patterns.get(pattern)?.split_whitespace().flat_map(str::parse);
        let barriers: SquareSet = squares.flat_map(|square| turns(size, square)).collect();
        let colours = size.tiling().colours(true).iter().cycle();
        let reds = match size.tiling() {
            Tiling::Squares => Square::at(0, size.height() - 1),
            Tiling::Hexagons => Square::at(0, 0),
        };
        let cell = |square| match turns(size, reds).zip(colours.clone()).find(|it| it.0 == square) {
            Some((_, &colour)) => Cell::Piece(colour),
            None if barriers.contains(square) => Cell::Barrier,
            None => Cell::Empty,
        };
        Some(Self::new(size, true, size.frame().map(cell), Turn::first(Colour::Red)))
    }
}

/// The square and its images, clockwise, as the board is turned by one corner at a time.
fn turns(size: Size, square: Square) -> impl Iterator<Item = Square> {
    let (last, middle) = (size.width() - 1, size.width() / 2);
    let turn = move |it: &Square| match size.tiling() {
        Tiling::Squares => Square::at(it.rank(), last - it.file()),
        Tiling::Hexagons => Square::at(it.rank(), it.rank() + middle - it.file()),
    };
    std::iter::successors(Some(square), move |it| Some(turn(it)).filter(|&next| next != square))
}
