//! A shard: a heading, then one self-play game a line.
//!
//! A game is its start's FEN, a tab, and its plies between spaces. A ply is `best:score`, with
//! `:played` added where another move was made.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use ataxx_rules::{Move, Position};

use crate::files;

pub(crate) const SIGNATURE: &str = "Ataxx self-play 1:";

pub(crate) struct Ply {
    pub(crate) best: Move,
    pub(crate) score: i32,
    pub(crate) played: Move,
}

pub(crate) struct Game {
    pub(crate) start: Position,
    pub(crate) plies: Vec<Ply>,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", self.start)?;
        for (index, Ply { best, score, played }) in self.plies.iter().enumerate() {
            write!(f, "{}{best}:{score}", if index == 0 { "" } else { " " })?;
            if played != best {
                write!(f, ":{played}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let (fen, plies) = line.split_once('\t').context("no tab follows the FEN")?;
        let ply = |text: &str| {
            let mut parts = text.split(':');
            let (Some(best), Some(score)) = (parts.next(), parts.next()) else {
                bail!("a ply has no score");
            };
            let best = best.parse()?;
            Ok(Ply {
                best,
                score: score.parse()?,
                played: parts.next().map_or(Ok(best), str::parse)?,
            })
        };
        let plies = plies.split_ascii_whitespace().map(ply).collect::<Result<_>>()?;
        Ok(Self { start: fen.parse()?, plies })
    }
}

/// The lines that were written whole. A kill can cut the last one short.
pub(crate) fn whole_lines(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)]
}

pub(crate) fn for_each_game(path: &Path, mut visit: impl FnMut(Game) -> Result<()>) -> Result<()> {
    let bytes = files::read(path)?;
    ensure!(bytes.starts_with(SIGNATURE.as_bytes()), "{} is not a shard", path.display());
    for (number, line) in (1..).zip(String::from_utf8_lossy(whole_lines(&bytes)).lines()).skip(1) {
        let place = || format!("{}, line {number}", path.display());
        line.parse().and_then(&mut visit).with_context(place)?;
    }
    Ok(())
}
