//! Reads games from a stream. A bad game gives an error, and the next is read all the same.

use std::io::Read;

use super::decode::Decoding;
use super::draft::{Draft, FaultAt};
use super::error::{MAX_GAME_BYTES, MAX_VARIATION_DEPTH};
use super::lexer::{Lexer, Token};
use super::source::Source;
use super::word::starts_a_game;
use super::write::as_comment;
use super::{GameResult, Note, Pgn, PgnError, PgnFault};
use crate::excerpt::excerpt;
use crate::fen::fen_in;
use crate::{AnyPosition, FenError};

/// Gives each game with its last position.
pub struct PgnReader<R> {
    lexer: Lexer<Decoding<R>>,
    games: u64,
    /// The comment that stands above the next game.
    preface: Option<Note>,
}

impl<R: Read> PgnReader<R> {
    pub fn new(reader: R) -> Self {
        Self::from_source(Source::new(Decoding::new(reader), Vec::new()))
    }

    pub(super) fn from_source(source: Source<Decoding<R>>) -> Self {
        Self { lexer: Lexer::new(source), games: 0, preface: None }
    }

    /// Counted in UTF-8.
    pub fn bytes_read(&self) -> u64 {
        self.lexer.source.offset()
    }

    /// Says whether a result ended it.
    fn read_game(&mut self, draft: &mut Draft) -> bool {
        let (mut title, mut bare_fen) = (None, None);
        loop {
            let token = self.lexer.next();
            let (line, offset) = (self.lexer.line, self.lexer.offset);
            if token == Token::End || draft.ends_before(&token, &self.lexer.word) {
                if draft.offset.is_none() {
                    // No game followed it, so it was no title.
                    draft.fault = title;
                }
                self.lexer.put_back(token);
                return false;
            }
            if draft.offset.is_none() {
                match token {
                    Token::Word if !starts_a_game(&self.lexer.word) => {
                        let fault = PgnFault::Text(excerpt(&self.lexer.word));
                        title.get_or_insert(FaultAt { line, fault });
                        bare_fen = start_in(&self.lexer.finish_line()).or(bare_fen);
                        continue;
                    }
                    Token::Comment(text) => {
                        self.preface = Some(Note::Comment(text));
                        continue;
                    }
                    // A comment above the tags is the file's, not the game's.
                    Token::Tag(..) | Token::Bad(_) => self.preface = None,
                    Token::Word => {
                        draft.pgn.notes.extend(self.preface.take().map(|note| (0, note)));
                        let start = bare_fen.take().map_or(Ok(()), |fen| draft.take_fen(&fen));
                        draft.fault = start.err().map(|fault| FaultAt { line, fault });
                    }
                    _ => continue,
                }
                draft.offset = Some(offset);
            }
            let result =
                if token == Token::Word { GameResult::parse(&self.lexer.word) } else { None };
            let read = match (result, token) {
                (Some(result), _) => draft.take_result(result, &self.lexer.word),
                (_, Token::Tag(name, value)) => draft.take_tag(name, value),
                (_, Token::Word) => draft.take_word(&self.lexer.word),
                (_, Token::Comment(text)) => draft.take_note(Note::Comment(text)),
                (_, Token::Open) => {
                    self.variation().and_then(|text| draft.take_note(Note::Variation(text)))
                }
                (_, Token::Bad(fault)) => {
                    draft.in_moves |= fault == PgnFault::OpenComment;
                    Err(fault)
                }
                (_, Token::Close | Token::End) => Err(PgnFault::Stray(')')),
            };
            if let Err(fault) = self.check_length(draft).and(read) {
                draft.fault.get_or_insert(FaultAt { line, fault });
            }
            if result.is_some() {
                return true;
            }
        }
    }

    /// The comments after a result are its game's, unless they introduce the next one: then they
    /// stand on a later line above its moves, or after a blank line above its tags.
    fn read_trailing_comments(&mut self, draft: &mut Draft) {
        let (result_line, mut last_line) = (self.lexer.line, self.lexer.line);
        let (mut later, mut before_a_gap) = (Vec::new(), None);
        let next = loop {
            let text = match self.lexer.next() {
                Token::Comment(text) => text,
                other => break other,
            };
            let (line, note) = (self.lexer.line, Note::Comment(text));
            if line > last_line + 1 {
                before_a_gap.get_or_insert(later.len());
            }
            last_line = self.lexer.source.line;
            match self.check_length(draft) {
                Ok(()) if line == result_line => {
                    draft.pgn.notes.push((draft.pgn.moves.len(), note))
                }
                Ok(()) => later.push(note),
                Err(fault) if before_a_gap.is_none() => {
                    _ = draft.fault.get_or_insert(FaultAt { line, fault })
                }
                Err(_) => {}
            }
        };
        if next == Token::Word && starts_a_game(&self.lexer.word) {
            self.preface = later.pop();
        }
        if next != Token::End {
            later.truncate(before_a_gap.unwrap_or(later.len()));
        }
        let plies = draft.pgn.moves.len();
        draft.pgn.notes.extend(later.into_iter().map(|note| (plies, note)));
        self.lexer.put_back(next);
    }

    fn check_length(&self, draft: &Draft) -> Result<(), PgnFault> {
        let length = draft.offset.map_or(0, |start| self.lexer.source.offset() - start);
        if length <= MAX_GAME_BYTES { Ok(()) } else { Err(PgnFault::TooLong) }
    }

    /// Its text on one line, after its `(` has been read.
    fn variation(&mut self) -> Result<String, PgnFault> {
        let (mut text, mut depth, mut deepest) = (String::new(), 1, 1);
        loop {
            let piece = match self.lexer.next() {
                Token::Close if depth == 1 => break,
                Token::Close => {
                    depth -= 1;
                    ")".into()
                }
                Token::Open => {
                    depth += 1;
                    "(".into()
                }
                Token::Word => plain(&self.lexer.word),
                Token::Comment(comment) => as_comment(&comment),
                Token::Bad(fault) => return Err(fault),
                token @ (Token::Tag(..) | Token::End) => {
                    self.lexer.put_back(token);
                    return Err(if deepest > MAX_VARIATION_DEPTH {
                        PgnFault::TooDeep
                    } else {
                        PgnFault::OpenVariation
                    });
                }
            };
            deepest = deepest.max(depth);
            if text.len() as u64 <= MAX_GAME_BYTES && !piece.is_empty() {
                let joined = text.is_empty() || text.ends_with('(') || piece == ")";
                text.extend([if joined { "" } else { " " }, &piece]);
            }
        }
        if deepest > MAX_VARIATION_DEPTH { Err(PgnFault::TooDeep) } else { Ok(text) }
    }
}

impl<R: Read> Iterator for PgnReader<R> {
    type Item = Result<(Pgn, AnyPosition), PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut draft = Draft::new();
        if self.read_game(&mut draft) {
            self.read_trailing_comments(&mut draft);
        } else if self.lexer.source.ahead(1).is_empty()
            && let Some(error) = self.lexer.source.input.failure.take()
        {
            let fault = PgnFault::Unreadable(error.to_string());
            draft.fault = Some(FaultAt { line: self.lexer.line, fault });
        }
        self.games += 1;
        match draft.fault.take() {
            Some(FaultAt { line, fault }) => Some(Err(PgnError { game: self.games, line, fault })),
            None => draft.offset.map(|_| Ok(draft.finish())),
        }
    }
}

/// The FEN in a line above a game. With other letters it is a title, such as a file's path.
fn start_in(line: &str) -> Option<String> {
    let is_title = |fen: &str| matches!(fen.parse::<AnyPosition>(), Err(FenError::Symbol { .. }));
    fen_in(line).filter(|fen| !is_title(fen)).map(String::from)
}

/// Without what would be read in another way, once it has been written.
fn plain(word: &str) -> String {
    let parts = word.split(|c: char| c.is_control() || c.is_whitespace());
    let parts = parts.map(|part| part.trim_start_matches('%')).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
