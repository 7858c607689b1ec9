//! Reads games from a stream. A bad game gives an error, and the next is read all the same.

use std::io::Read;

use super::draft::{Draft, starts_a_game};
use super::error::{MAX_GAME_BYTES, MAX_VARIATION_DEPTH};
use super::lexer::{Lexer, Token};
use super::write::as_comment;
use super::{GameResult, Note, Pgn, PgnError, PgnFault};
use crate::Position;
use crate::fen::excerpt;

/// Gives each game with its last position.
pub struct PgnReader<R> {
    lexer: Lexer<R>,
    games: u64,
}

impl<R: Read> PgnReader<R> {
    pub fn new(reader: R) -> Self {
        Self { lexer: Lexer::new(reader), games: 0 }
    }

    /// Counted in UTF-8.
    pub fn bytes_read(&self) -> u64 {
        self.lexer.source.offset()
    }

    fn read_game(&mut self, draft: &mut Draft) {
        let mut title = None;
        loop {
            let token = self.lexer.next();
            let (line, offset) = (self.lexer.line, self.lexer.offset);
            if token == Token::End || draft.ends_before(&token, &self.lexer.word) {
                if draft.offset.is_none() {
                    // No game followed it, so it was no title.
                    draft.fault = title;
                }
                return self.lexer.put_back(token);
            }
            if draft.offset.is_none() {
                match token {
                    Token::Word if !starts_a_game(&self.lexer.word) => {
                        title.get_or_insert((line, PgnFault::Text(excerpt(&self.lexer.word))));
                        self.lexer.skip_line();
                        continue;
                    }
                    Token::Comment(text) => {
                        draft.pgn.notes = vec![(0, Note::Comment(text))];
                        continue;
                    }
                    // A comment above the tags is the file's, not the game's.
                    Token::Tag(..) | Token::Bad(_) => draft.pgn.notes.clear(),
                    Token::Word => {}
                    _ => continue,
                }
                draft.offset = Some(offset);
            }
            let result =
                if token == Token::Word { GameResult::parse(&self.lexer.word) } else { None };
            let read = match (result, token) {
                (Some(result), _) => draft.take_result(result),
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
            let fits =
                self.lexer.source.offset() - draft.offset.unwrap_or(offset) <= MAX_GAME_BYTES;
            if let Err(fault) = fits.then_some(()).ok_or(PgnFault::TooLong).and(read) {
                draft.fault.get_or_insert((line, fault));
            }
            if result.is_some() {
                return;
            }
        }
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
    type Item = Result<(Pgn, Position), PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut draft = Draft::new();
        self.read_game(&mut draft);
        if self.lexer.source.ahead(1).is_empty()
            && let Some(error) = self.lexer.source.failure.take()
        {
            draft.fault = Some((self.lexer.line, PgnFault::Unreadable(error.to_string())));
        }
        self.games += 1;
        match draft.fault {
            Some((line, fault)) => Some(Err(PgnError { game: self.games, line, fault })),
            None => draft.offset.map(|_| Ok((draft.pgn, draft.position))),
        }
    }
}

/// Without what would be read in another way, once it has been written.
fn plain(word: &str) -> String {
    let parts = word.split(|c: char| c.is_control() || c.is_whitespace());
    let parts = parts.map(|part| part.trim_start_matches('%')).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
