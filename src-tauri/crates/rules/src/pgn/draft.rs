//! The game that is being read, and what each tag, word and note does to it.

use super::lexer::Token;
use super::{GameResult, MARKS, Note, Pgn, PgnFault};
use crate::fen::excerpt;
use crate::{Move, MoveError, Position, Size};

pub(super) struct Draft {
    pub(super) pgn: Pgn,
    pub(super) position: Position,
    /// Where it began. Until then all text is taken for a title.
    pub(super) offset: Option<u64>,
    pub(super) in_moves: bool,
    has_fen: bool,
    /// The first, and its line. After it the rest of the game is only skipped.
    pub(super) fault: Option<(u64, PgnFault)>,
}

impl Draft {
    pub(super) fn new() -> Self {
        let (start, result) = (Position::start(Size::STANDARD), GameResult::Unknown);
        let pgn = Pgn { tags: Vec::new(), start, moves: Vec::new(), notes: Vec::new(), result };
        Self { pgn, position: start, offset: None, in_moves: false, has_fen: false, fault: None }
    }

    /// Whether the token belongs to the next game, this one having no result to end it.
    pub(super) fn ends_before(&self, token: &Token, word: &str) -> bool {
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

    pub(super) fn take_tag(&mut self, mut name: String, value: String) -> Result<(), PgnFault> {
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

    pub(super) fn take_note(&mut self, note: Note) -> Result<(), PgnFault> {
        if self.fault.is_none() {
            self.pgn.notes.push((self.pgn.moves.len(), note));
        }
        Ok(())
    }

    pub(super) fn take_result(&mut self, result: GameResult) -> Result<(), PgnFault> {
        match (self.pgn.result, result) {
            (GameResult::Unknown, _) => self.pgn.result = result,
            (tagged, _) if tagged == result || result == GameResult::Unknown => {}
            (tagged, _) => return Err(PgnFault::TwoResults(tagged.as_str(), result.as_str())),
        }
        Ok(())
    }

    pub(super) fn take_word(&mut self, word: &str) -> Result<(), PgnFault> {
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

/// Without tags, a game starts with a numbered move, a first move of the usual start, or its result.
pub(super) fn starts_a_game(word: &str) -> bool {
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
