//! The game that is being read, and what each tag, word and note does to it.

use super::lexer::Token;
use super::word::Word;
use super::{GameResult, Note, Pgn, PgnFault};
use crate::excerpt::excerpt;
use crate::fen::white_in;
use crate::{AnyPosition, Move, MoveError, Position, Side, Size};

pub(super) struct Draft {
    pub(super) pgn: Pgn,
    pub(super) position: AnyPosition,
    /// Where it began. Until then all text is taken for a title.
    pub(super) offset: Option<u64>,
    pub(super) in_moves: bool,
    has_fen: bool,
    /// Whom the tags call White. The FEN's dialect tells, or without one the first move's.
    white: Option<Side>,
    /// The first. After it the rest of the game is only skipped.
    pub(super) fault: Option<FaultAt>,
}

pub(super) struct FaultAt {
    pub(super) line: u64,
    pub(super) fault: PgnFault,
}

impl Draft {
    pub(super) fn new() -> Self {
        let (start, result) = (Position::start(Size::STANDARD).into(), GameResult::Unknown);
        let pgn = Pgn { tags: Vec::new(), start, moves: Vec::new(), notes: Vec::new(), result };
        let (offset, white, fault) = (None, None, None);
        Self { pgn, position: start, offset, in_moves: false, has_fen: false, white, fault }
    }

    /// The game with red as Black, in `WhiteElo` and its like too, and its last position.
    pub(super) fn finish(mut self) -> (Pgn, AnyPosition) {
        for (name, _) in self.pgn.tags.iter_mut().filter(|_| self.white == Some(Side::Red)) {
            let other = match name.get(..5) {
                Some(colour) if colour.eq_ignore_ascii_case("White") => "Black",
                Some(colour) if colour.eq_ignore_ascii_case("Black") => "White",
                _ => continue,
            };
            name.replace_range(..5, other);
        }
        (self.pgn, self.position)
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
            self.take_fen(&value)?;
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

    pub(super) fn take_fen(&mut self, fen: &str) -> Result<(), PgnFault> {
        (self.has_fen, self.white) = (true, Some(white_in(fen)));
        self.position = fen.parse().map_err(PgnFault::Fen)?;
        self.pgn.start = self.position;
        Ok(())
    }

    pub(super) fn take_note(&mut self, note: Note) -> Result<(), PgnFault> {
        if self.fault.is_none() {
            self.pgn.notes.push((self.pgn.moves.len(), note));
        }
        Ok(())
    }

    pub(super) fn take_result(&mut self, result: GameResult, word: &str) -> Result<(), PgnFault> {
        let is_forfeit = result == GameResult::Unknown && word != "*";
        match self.pgn.result {
            // No result of ours says that both sides lost, so a comment does.
            GameResult::Unknown if is_forfeit => self.take_note(Note::Comment(word.into()))?,
            GameResult::Unknown => self.pgn.result = result,
            tagged if tagged == result || word == "*" => {}
            tagged => {
                return Err(PgnFault::TwoResults {
                    tag: tagged.as_str().into(),
                    moves: word.into(),
                });
            }
        }
        Ok(())
    }

    pub(super) fn take_word(&mut self, word: &str) -> Result<(), PgnFault> {
        self.in_moves = true;
        if let Some(glyph) = word.strip_prefix('$') {
            let glyph = glyph.parse().map_err(|_| PgnFault::Text(excerpt(word)))?;
            return self.take_note(Note::Glyph(glyph));
        }
        let Word { mv, notes, .. } = Word::split(word);
        if !mv.is_empty() && self.fault.is_none() {
            let played = self.play(mv);
            played
                .map_err(|cause| PgnFault::Move { number: self.position.move_number(), cause })?;
        }
        notes.into_iter().flatten().try_for_each(|note| self.take_note(note))
    }

    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.white.get_or_insert(if text.starts_with(['P', '@']) { Side::Red } else { Side::Blue });
        // Nearly every move is in the plain form, and needs checking only once.
        if text.parse().and_then(|mv| self.push(mv)).is_ok() {
            return Ok(());
        }
        let mv = match self.position.parse_move(text) {
            // A pass may be left out.
            Err(MoveError::Illegal(_) | MoveError::NoJumper(_)) if self.position.must_pass() => {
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
