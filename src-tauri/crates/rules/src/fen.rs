//! FEN: the rows from the top, the side to move, plies since the last clone, and the move number.
//! A hexagon's ends in `hex`.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::excerpt::excerpt;
use crate::{Cell, Position, Side, Size, SizeError, Square, Tiling};

const HEX: &str = " hex";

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
    if fen.contains(['P', 'p']) { Side::Red } else { Side::Blue }
}

impl Tiling {
    pub(crate) fn fen_ending(self) -> &'static str {
        if self == Self::Hexagons { HEX } else { "" }
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        // Fairy-Stockfish adds the pieces in hand, in brackets, and `- -` for castling and en passant.
        let mut fields =
            fen.split_whitespace().filter(|field| !matches!(*field, "-" | "[]")).peekable();
        let is_hex = |field: &str| field.eq_ignore_ascii_case(HEX.trim());
        let tiling = if fields.clone().any(is_hex) { Tiling::Hexagons } else { Tiling::Squares };
        let board = fields.next().ok_or(FenError::Empty)?;
        let board = board.strip_suffix(']').and_then(|it| it.split('[').next()).unwrap_or(board);
        let (size, cells) = parse_board(board, tiling)?;
        let mut before_hex = || fields.next_if(|field| !is_hex(field));
        let turn = parse_side(before_hex().ok_or(FenError::MissingSide)?, board)?;
        let plies = parse_count(before_hex(), 0, FenError::Plies)?;
        let move_number = parse_count(before_hex(), 1, FenError::MoveNumber)?;
        fields.next_if(|field| is_hex(field));
        match fields.next() {
            Some(extra) => Err(FenError::Trailing(excerpt(extra))),
            None => Ok(Self::new(size, cells, turn, plies, move_number)),
        }
    }
}

fn parse_board(board: &str, tiling: Tiling) -> Result<(Size, Vec<Cell>), FenError> {
    let (mut cells, mut width, mut height) = (Vec::new(), None, 0);
    for text in board.split('/') {
        height += 1;
        let found = parse_row(text, height, &mut cells)?;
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
fn parse_row(mut text: &str, row: usize, cells: &mut Vec<Cell>) -> Result<usize, FenError> {
    let before = cells.len();
    while let Some(symbol) = text.chars().next() {
        let (cell, length, count) = match symbol {
            'x' | 'X' | 'P' => (Cell::Piece(Side::Red), 1, 1),
            'o' | 'O' | 'p' => (Cell::Piece(Side::Blue), 1, 1),
            '-' | '*' => (Cell::Barrier, 1, 1),
            '0'..='9' => {
                let run = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
                let count = run.parse().ok().filter(|count| (1..=Size::MAX).contains(count));
                let count = count.ok_or_else(|| FenError::Run { row, run: excerpt(run) })?;
                (Cell::Empty, run.len(), count)
            }
            _ => return Err(FenError::Symbol { row, symbol }),
        };
        cells.extend((0..count).map(|_| cell));
        text = &text[length..];
    }
    Ok(cells.len() - before)
}

fn parse_side(field: &str, board: &str) -> Result<Side, FenError> {
    let white = white_in(board);
    match field {
        "x" | "X" => Ok(Side::Red),
        "o" | "O" => Ok(Side::Blue),
        "w" | "W" => Ok(white),
        "b" | "B" => Ok(!white),
        _ => Err(FenError::Side(excerpt(field))),
    }
}

fn parse_count(
    field: Option<&str>,
    default: u32,
    error: fn(String) -> FenError,
) -> Result<u32, FenError> {
    field.map_or(Ok(default), |field| field.parse().map_err(|_| error(excerpt(field))))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..self.size().height()).rev() {
            let row = (0..self.size().width()).map(|file| self.cell(Square::at(file, rank)));
            write_row(f, row)?;
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let (plies, ending) = (self.plies_since_clone(), self.tiling().fen_ending());
        write!(f, "{} {plies} {}{ending}", letter(self.turn()), self.move_number())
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
            Cell::Piece(side) => f.write_char(letter(side))?,
            Cell::Barrier => f.write_char('-')?,
            Cell::Empty => {
                let more = std::iter::from_fn(|| row.next_if_eq(&Cell::Empty)).count();
                write!(f, "{}", 1 + more)?;
            }
        }
    }
    Ok(())
}

fn letter(side: Side) -> char {
    match side {
        Side::Red => 'x',
        Side::Blue => 'o',
    }
}
