//! Tells from its start what a file or a pasted text holds.

use std::io::{self, Read};

use infer::MatcherType;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PgnReader;
use super::decode::Decoding;
use super::source::Source;
use super::word::starts_a_game;
use crate::fen::fen_in;
use crate::{FenError, Position};

pub enum Contents<R> {
    Games(Box<PgnReader<R>>),
    /// One FEN, or what is meant as one.
    Position(Result<Position, FenError>),
    /// Several FENs, and no game.
    Positions,
    NotText(NotText),
}

/// What a file is instead. A `format` is named by its usual extension.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NotText {
    #[error("it is a picture ({}), not PGN or FEN text", format.to_uppercase())]
    Picture { format: String },
    #[error("it is a .{format} file, not PGN or FEN as plain text")]
    Document { format: String },
    #[error("it is not text, or it is UTF-16 without a byte order mark")]
    Unknown,
}

impl<R: Read> Contents<R> {
    pub fn of(reader: R) -> io::Result<Self> {
        let mut input = Decoding::new(reader);
        let bytes = input.read_block();
        if let Some(error) = input.failure.take_if(|_| bytes.is_empty()) {
            return Err(error);
        }
        let format = infer::get(&bytes);
        let start = input.decode(bytes);
        let text = String::from_utf8_lossy(&start);
        if let Some(kind) = why_not_text(&text, format) {
            return Ok(Self::NotText(kind));
        }

        let lines = || text.split(['\r', '\n']);
        let mut fens = lines().filter_map(fen_in);
        Ok(match (fens.next(), fens.next()) {
            (Some(_), Some(_)) if !lines().any(is_of_a_game) => Self::Positions,
            (Some(fen), None) if input.ended && !lines().any(is_of_a_game) => {
                Self::Position(fen.parse())
            }
            _ => Self::Games(Box::new(PgnReader::from_source(Source::new(input, start)))),
        })
    }
}

fn is_of_a_game(line: &str) -> bool {
    let first = line.split_whitespace().next();
    first.is_some_and(|word| word.starts_with('[') || starts_a_game(word)) && fen_in(line).is_none()
}

/// A format's signature alone proves little: a title may start with `BM`, as a bitmap does.
fn why_not_text(text: &str, format: Option<infer::Type>) -> Option<NotText> {
    if text.starts_with("<svg") || text.starts_with("<?xml") && text.contains("<svg") {
        return Some(NotText::Picture { format: "svg".into() });
    }
    // A crash can leave zeros after good games, and a few stray characters spoil only their game.
    let start = text.trim_end_matches('\0').chars().take(4096);
    let binary = start.filter(|c| c.is_ascii_control() && !c.is_whitespace()).count() >= 8;
    match format.map(|format| (format.matcher_type(), format.extension())) {
        Some((MatcherType::Image, format)) if binary => {
            Some(NotText::Picture { format: format.into() })
        }
        Some((_, format)) if binary || matches!(format, "pdf" | "rtf") => {
            Some(NotText::Document { format: format.into() })
        }
        _ => binary.then_some(NotText::Unknown),
    }
}
