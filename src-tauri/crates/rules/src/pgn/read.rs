//! Reads games from a stream. A bad game gives an error, and the next is read all the same.

use std::io::Read;

use super::error::{MAX_GAME_BYTES, MAX_VARIATION_DEPTH};
use super::lexer::{Lexer, Token};
use super::write::as_comment;
use super::{GameResult, MARKS, Note, Pgn, PgnError, PgnFault};
use crate::fen::excerpt;
use crate::{Move, MoveError, Position, Size};

/// Gives each game with its last position.
pub struct PgnReader<R> {
    lexer: Lexer<R>,
    games: u64,
}

/// The game that is being read.
struct Draft {
    pgn: Pgn,
    position: Position,
    /// Where it began. Until then all text is taken for a title.
    offset: Option<u64>,
    in_moves: bool,
    has_fen: bool,
    /// The first, and its line. After it the rest of the game is only skipped.
    fault: Option<(u64, PgnFault)>,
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

/// Without tags, a game starts with a numbered move, a first move of the usual start, or its result.
fn starts_a_game(word: &str) -> bool {
    let (number, mv, _) = split(word);
    let legal = Position::start(Size::STANDARD).parse_move(mv).is_ok();
    legal
        || GameResult::parse(word).is_some()
        || word == "1"
        || number.ends_with('.') && number.len() <= 6
}

/// Cuts `12...a7c5?!` into its number with the dots, its move and its mark. Each may be empty.
fn split(word: &str) -> (&str, &str, &str) {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_pass = word.starts_with("0000") && !rest.starts_with('.');
    let rest = if is_pass { word } else { rest.trim_start_matches(['.', '…']) };
    let mv = rest.trim_end_matches(['!', '?']);
    (&word[..word.len() - rest.len()], mv, &rest[mv.len()..])
}

impl Draft {
    fn new() -> Self {
        let (start, result) = (Position::start(Size::STANDARD), GameResult::Unknown);
        let pgn = Pgn { tags: Vec::new(), start, moves: Vec::new(), notes: Vec::new(), result };
        Self { pgn, position: start, offset: None, in_moves: false, has_fen: false, fault: None }
    }

    /// Whether the token belongs to the next game, this one having no result to end it.
    fn ends_before(&self, token: &Token, word: &str) -> bool {
        match token {
            Token::Tag(name, _) => {
                let is_event = |name: &str| name.eq_ignore_ascii_case("Event");
                let second_event =
                    is_event(name) && self.pgn.tags.iter().any(|tag| is_event(&tag.0));
                self.in_moves || second_event || self.has_fen && name.eq_ignore_ascii_case("FEN")
            }
            Token::Bad(PgnFault::Tag) => self.in_moves,
            Token::Word => {
                self.pgn.moves.len() >= 2
                    && self.pgn.start.move_number() > 0
                    && word.starts_with("1.")
                    && !word.starts_with("1..")
            }
            _ => false,
        }
    }

    fn take_tag(&mut self, mut name: String, value: String) -> Result<(), PgnFault> {
        if name.eq_ignore_ascii_case("FEN") {
            self.has_fen = true;
            self.position = value.parse().map_err(PgnFault::Fen)?;
            self.pgn.start = self.position;
        } else if name.eq_ignore_ascii_case("Result") {
            self.pgn.result = GameResult::parse(value.trim()).unwrap_or(GameResult::Unknown);
        } else if !name.eq_ignore_ascii_case("SetUp") && self.fault.is_none() {
            if let Some((usual, _)) =
                Pgn::ROSTER.iter().find(|tag| tag.0.eq_ignore_ascii_case(&name))
            {
                name.replace_range(.., usual);
            }
            self.pgn.tags.push((name, value));
        }
        Ok(())
    }

    fn take_note(&mut self, note: Note) -> Result<(), PgnFault> {
        if self.fault.is_none() {
            self.pgn.notes.push((self.pgn.moves.len(), note));
        }
        Ok(())
    }

    fn take_result(&mut self, result: GameResult) -> Result<(), PgnFault> {
        match (self.pgn.result, result) {
            (GameResult::Unknown, _) => self.pgn.result = result,
            (tagged, _) if tagged == result || result == GameResult::Unknown => {}
            (tagged, _) => return Err(PgnFault::TwoResults(tagged.as_str(), result.as_str())),
        }
        Ok(())
    }

    fn take_word(&mut self, word: &str) -> Result<(), PgnFault> {
        self.in_moves = true;
        if let Some(glyph) = word.strip_prefix('$') {
            let glyph = glyph.parse().map_err(|_| PgnFault::Text(excerpt(word)))?;
            return self.take_note(Note::Glyph(glyph));
        }
        let (_, mv, mark) = split(word);
        if !mv.is_empty() && self.fault.is_none() {
            let played = self.play(mv);
            played
                .map_err(|cause| PgnFault::Move { number: self.position.move_number(), cause })?;
        }
        match MARKS.iter().position(|&other| other == mark) {
            Some(index) => self.take_note(Note::Glyph(index as u8 + 1)),
            None => Ok(()),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        // Nearly every move is in the plain form, and needs checking only once.
        if self.push(text.parse()?).is_ok() {
            return Ok(());
        }
        let mv = match self.position.parse_move(text) {
            // A pass may be left out.
            Err(MoveError::Illegal(_)) if self.position.play(Move::Pass).is_ok() => {
                self.push(Move::Pass)?;
                self.position.parse_move(text)?
            }
            mv => mv?,
        };
        self.push(mv)
    }

    fn push(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position = self.position.play(mv)?;
        self.pgn.moves.push(mv);
        Ok(())
    }
}
