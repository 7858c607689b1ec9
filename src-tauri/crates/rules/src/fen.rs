//! FEN: the rows from the top, the side to move, plies since the last clone, and the move number.
//! A hexagon's ends in `hex`, and after that a party's in `party`.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::any_position::Turn;
use crate::excerpt::excerpt;
use crate::{AnyPosition, Cell, Colour, Position, Side, Size, SizeError, Square, Tiling};

const HEX: &str = " hex";
const PARTY: &str = " party";

/// Rows count from the top, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "detail", rename_all = "camelCase")]
pub enum FenError {
    #[error("the FEN is empty")]
    Empty,
    #[error("row {row} has {symbol:?}, but only x, o, - and numbers belong there")]
    Symbol { row: usize, symbol: char },
    #[error("row {row} has a run of {run:?} empty squares, but a run is from 1 to 10")]
    Run { row: usize, run: String },
    #[error("row {row} has {found} squares, but row 1 has {expected}")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("{0} lies outside the hexagon, so it must be written as a barrier")]
    OffHexagon(Square),
    #[error("the side to move is missing after the board: add x or o")]
    MissingSide,
    #[error("the side to move is {0:?}, but must be x or o")]
    Side(String),
    #[error("the count of plies since the last clone is {0:?}, but must be a whole number")]
    Plies(String),
    #[error("the move number is {0:?}, but must be a whole number")]
    MoveNumber(String),
    #[error("{0:?} follows the move number, where the FEN should end")]
    Trailing(String),
    #[error(
        "{0:?} is no colour of this party: x, o and g play on a hexagon, and on squares also y"
    )]
    PartyColour(String),
    #[error("it is a position for three or four players, but only two can play here")]
    Party,
}

/// What is meant as a FEN in a line, even a faulty one. It may have quotes, and a label or a number.
pub(crate) fn fen_in(line: &str) -> Option<&str> {
    // Neither a link nor markup.
    let is_board = |word: &&str| {
        word.matches('/').count() >= 3 && !word.contains("://") && !word.contains(['<', '>', '='])
    };
    let board = line.split_whitespace().take(3).find(is_board)?;
    let (label, fen) = line.split_at(line.find(board)?);
    let in_pgn = label.contains(['[', '{', ';', '%']) || fen.starts_with(['[', '{', ';', '%']);
    let is_wrapping = |c: char| c.is_whitespace() || "\"'`“”‘’\u{1a}".contains(c);
    (!in_pgn).then(|| fen.trim_start_matches("FEN:").trim_matches(is_wrapping))
}

/// Red is "black" to Ataxx tools, but "white" to Fairy-Stockfish, whose pieces are pawns.
pub(crate) fn white_in(fen: &str) -> Side {
    let board = fen.split_whitespace().next().unwrap_or_default();
    if board.contains(['P', 'p']) { Side::Red } else { Side::Blue }
}

impl Tiling {
    pub(crate) fn fen_ending(self) -> &'static str {
        if self == Self::Hexagons { HEX } else { "" }
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        fen.parse::<AnyPosition>()?.of_two().ok_or(FenError::Party)
    }
}

impl FromStr for AnyPosition {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        // Fairy-Stockfish adds the pieces in hand, in brackets, and `- -` for castling and en passant.
        let mut fields =
            fen.split_whitespace().filter(|field| !matches!(*field, "-" | "[]")).peekable();
        let is = |word: &str, field: &str| field.eq_ignore_ascii_case(word.trim());
        let [is_hex, is_party] = [HEX, PARTY].map(|word| fields.clone().any(|it| is(word, it)));
        let tiling = if is_hex { Tiling::Hexagons } else { Tiling::Squares };
        let colours = tiling.colours(is_party);
        let board = fields.next().ok_or(FenError::Empty)?;
        let board = board.strip_suffix(']').and_then(|it| it.split('[').next()).unwrap_or(board);
        let name_colours = |error| match error {
            FenError::Symbol { symbol, .. } if is_party => FenError::PartyColour(symbol.into()),
            FenError::Side(field) if is_party => FenError::PartyColour(field),
            other => other,
        };
        let (size, cells) = parse_board(board, tiling, colours).map_err(name_colours)?;
        let mut field = || fields.next_if(|field| !is(HEX, field) && !is(PARTY, field));
        let mover = field().ok_or(FenError::MissingSide)?;
        let turn = Turn {
            mover: parse_mover(mover, board, colours).map_err(name_colours)?,
            plies_since_clone: parse_count(field(), 0, FenError::Plies)?,
            move_number: parse_count(field(), 1, FenError::MoveNumber)?,
        };
        for word in [HEX, PARTY] {
            fields.next_if(|field| is(word, field));
        }
        match fields.next() {
            Some(extra) => Err(FenError::Trailing(excerpt(extra))),
            None => Ok(Self::new(size, is_party, cells, turn)),
        }
    }
}

fn parse_board(
    board: &str,
    tiling: Tiling,
    colours: &[Colour],
) -> Result<(Size, Vec<Cell>), FenError> {
    let (mut cells, mut width, mut height) = (Vec::new(), None, 0);
    for text in board.split('/') {
        height += 1;
        let found = parse_row(text, height, colours, &mut cells)?;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(FenError::UnevenRow { row: height, found, expected });
        }
    }
    let size = Size::tiled(tiling, width.unwrap_or(0), height)?;
    match size.frame().zip(&cells).find(|&(at, &cell)| cell != Cell::Barrier && !size.holds(at)) {
        Some((square, _)) => Err(FenError::OffHexagon(square)),
        None => Ok((size, cells)),
    }
}

/// Appends the row's cells and returns how many there were.
fn parse_row(
    mut text: &str,
    row: usize,
    colours: &[Colour],
    cells: &mut Vec<Cell>,
) -> Result<usize, FenError> {
    let before = cells.len();
    while let Some(symbol) = text.chars().next() {
        let (cell, length, count) = match symbol {
            'P' => (Cell::Piece(Colour::Red), 1, 1),
            'p' => (Cell::Piece(Colour::Blue), 1, 1),
            '-' | '*' => (Cell::Barrier, 1, 1),
            '0'..='9' => {
                let run = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
                let count = run.parse().ok().filter(|count| (1..=Size::MAX).contains(count));
                let count = count.ok_or_else(|| FenError::Run { row, run: excerpt(run) })?;
                (Cell::Empty, run.len(), count)
            }
            _ => {
                let colour = lettered(symbol, colours).ok_or(FenError::Symbol { row, symbol })?;
                (Cell::Piece(colour), 1, 1)
            }
        };
        cells.extend((0..count).map(|_| cell));
        text = &text[length..];
    }
    Ok(cells.len() - before)
}

fn lettered(letter: char, colours: &[Colour]) -> Option<Colour> {
    colours.iter().copied().find(|colour| colour.letter().eq_ignore_ascii_case(&letter))
}

fn parse_mover(field: &str, board: &str, colours: &[Colour]) -> Result<Colour, FenError> {
    let white = white_in(board);
    let mover = match field {
        "w" | "W" if colours.len() == 2 => Some(white.into()),
        "b" | "B" if colours.len() == 2 => Some((!white).into()),
        _ => field.parse().ok().and_then(|letter| lettered(letter, colours)),
    };
    mover.ok_or_else(|| FenError::Side(excerpt(field)))
}

fn parse_count(
    field: Option<&str>,
    default: u32,
    error: fn(String) -> FenError,
) -> Result<u32, FenError> {
    field.map_or(Ok(default), |field| field.parse().map_err(|_| error(excerpt(field))))
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..self.size().height()).rev() {
            let row = (0..self.size().width()).map(|file| self.cell(Square::at(file, rank)));
            write_row(f, row)?;
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let (plies, ending) = (self.plies_since_clone(), self.tiling().fen_ending());
        let party = if self.is_party() { PARTY } else { "" };
        write!(f, "{} {plies} {}{ending}{party}", self.mover().letter(), self.move_number())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, row: impl Iterator<Item = Cell>) -> fmt::Result {
    let mut row = row.peekable();
    while let Some(cell) = row.next() {
        match cell {
            Cell::Piece(colour) => f.write_char(colour.letter())?,
            Cell::Barrier => f.write_char('-')?,
            Cell::Empty => {
                let more = std::iter::from_fn(|| row.next_if_eq(&Cell::Empty)).count();
                write!(f, "{}", 1 + more)?;
            }
        }
    }
    Ok(())
}
