//! Where the games of a match begin.

use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Error, Result, ensure};
use ataxx_engine::{Engine, LOGIT, Limits};
use ataxx_rules::{Density, Layout, Position, Size, SizeTextError, Tiling};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::files;
use crate::selfplay::starts::random_move;

/// An opening is balanced if a search of this many nodes scores it within the margin.
const JUDGING_NODES: u64 = 10_000;
const MARGIN: i32 = LOGIT / 2;
const ATTEMPTS: usize = 30;

#[derive(Clone, Copy)]
pub(crate) enum Board {
    AnyShape,
    Shape(Size),
    Given(Position),
}

/// `all` rectangles, a size such as `9x10` or `hex5`, a layout's name or a FEN.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match (text.parse(), Layout::find(text)) {
            _ if text == "all" => Self::AnyShape,
            (Ok(size), _) => Self::Shape(size),
            (Err(SizeTextError::Size(error)), _) => return Err(error.into()),
            (_, Some(layout)) => Self::Given(layout.start()),
            _ => Self::Given(
                text.parse().context("write all, 9x10, hex5, a layout's name or a FEN")?,
            ),
        })
    }
}

pub(super) enum Openings {
    Book(Vec<Position>),
    Random { board: Board, barriers: Density, plies: u8, padded: bool },
}

impl Openings {
    /// One FEN a line. Lines that start with `#` are comments.
    pub(super) fn read(path: &Path, seed: u64) -> Result<Self> {
        let (bytes, mut book) = (files::read(path)?, Vec::new());
        let text = String::from_utf8_lossy(&bytes);
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim))
        {
            if !line.is_empty() && !line.starts_with('#') {
                book.push(
                    line.parse().with_context(|| format!("{}, line {number}", path.display()))?,
                );
            }
        }
        ensure!(!book.is_empty(), "{} holds no openings", path.display());
        book.shuffle(&mut Pcg32::seed_from_u64(seed));
        Ok(Self::Book(book))
    }

    pub(super) fn get(&self, pair: usize, rng: &mut impl Rng) -> Result<Position> {
        let (board, barriers, plies, padded) = match *self {
            Self::Book(ref book) => return Ok(book[pair % book.len()]),
            Self::Random { board, barriers, plies, padded } => (board, barriers, plies, padded),
        };
        let start = match board {
            Board::Given(position) => position,
            Board::Shape(size) => barriers.start(size, rng.random()),
            Board::AnyShape => {
                let size = Size::all_of(Tiling::Squares).choose(rng);
                barriers.start(size.unwrap_or(Size::STANDARD), rng.random())
            }
        };
        Ok(balanced(if padded { pad(&start)? } else { start }, plies, rng))
    }
}

/// The first random opening that is balanced, or else the one that comes closest.
fn balanced(start: Position, plies: u8, rng: &mut impl Rng) -> Position {
    let (engine, mut limits) = (Engine::default(), Limits::default());
    limits.nodes = Some(JUDGING_NODES);
    let (mut best, mut least) = (start, i32::MAX);
    for _ in 0..if plies == 0 { 0 } else { ATTEMPTS } {
        let opening = (0..plies).try_fold(start, |at, _| at.play(random_move(&at, rng)?).ok());
        let Some(opening) = opening else { continue };
        let report = engine.search(&opening, &limits.into(), &AtomicBool::new(false), |_| ());
        let imbalance = report.map_or(i32::MAX, |report| report.score().abs());
        if imbalance < least {
            (best, least) = (opening, imbalance);
        }
        if imbalance <= MARGIN {
            break;
        }
    }
    best
}

/// Fills a small board out to 7×7 with barriers, for engines that know no other size.
fn pad(position: &Position) -> Result<Position> {
    let (size, side) = (position.size(), Size::STANDARD.width());
    let fits = size.tiling() == Tiling::Squares && size.width().max(size.height()) <= side;
    ensure!(fits, "only a board of squares within 7×7 can be padded");
    let cells: Vec<_> = Size::STANDARD.squares().map(|square| position.cell(square)).collect();
    Position::from_cells(Size::STANDARD, &cells, position.turn())
        .context("there is a cell for each square")
}
