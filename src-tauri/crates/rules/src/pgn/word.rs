//! One word among a game's moves: a number, a move and what an annotator adds to it.

use super::game::{GameResult, MARKS, Note, SYMBOLS};
use crate::{Position, Size};

/// `12...a7c5?!+-` in its parts. Each may be empty.
pub(super) struct Word<'a> {
    /// With its dots.
    number: &'a str,
    /// Also whatever is not understood.
    pub(super) mv: &'a str,
    pub(super) notes: [Option<Note>; 2],
}

impl<'a> Word<'a> {
    pub(super) fn split(word: &'a str) -> Self {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_pass = word.starts_with("0000") && !rest.starts_with('.');
        let rest = if is_pass { word } else { rest.trim_start_matches(['.', '…']) };
        let number = &word[..word.len() - rest.len()];
        // A move ends in a digit, a pass's name in a letter, and `--` in neither.
        let ends = [
            rest.trim_end_matches(|c: char| !c.is_ascii_digit()).len(),
            rest.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).len(),
            rest.trim_end_matches(['!', '?']).len(),
        ];
        let annotated = ends.into_iter().filter(|&end| end < rest.len()).find_map(|end| {
            let (mv, annotation) = rest.split_at(end);
            Some((mv, notes(annotation)?))
        });
        let (mv, notes) = annotated.unwrap_or((rest, [None, None]));
        Self { number, mv, notes }
    }
}

/// A mark such as `?!` and a symbol such as `+-`. `None` if the text is something else.
fn notes(text: &str) -> Option<[Option<Note>; 2]> {
    // Chess programs put a check's sign before the mark.
    let text =
        text.strip_prefix(['+', '#']).filter(|it| it.starts_with(['!', '?'])).unwrap_or(text);
    let symbol = text.trim_start_matches(['!', '?']);
    let mark = &text[..text.len() - symbol.len()];
    let mark = (1..).zip(MARKS).find(|&(_, other)| other == mark).map(|(it, _)| Note::Glyph(it));
    if matches!(symbol, "" | "+" | "#") {
        return Some([mark, None]);
    }
    let plain = symbol.replace(['−', '–', '—'], "-");
    let is_sign = |c: char| !(c.is_ascii() || c.is_alphanumeric() || c.is_control());
    let note = match SYMBOLS.iter().find(|(_, forms)| forms.contains(&&*plain)) {
        Some(&(glyph, _)) => Note::Glyph(glyph),
        None if plain.chars().all(is_sign) => Note::Comment(symbol.into()),
        None => return None,
    };
    Some([mark, Some(note)])
}

/// Without tags, a game starts with a numbered move, a first move of the usual start, or its result.
pub(super) fn starts_a_game(word: &str) -> bool {
    let Word { number, mv, .. } = Word::split(word);
    let legal = Position::start(Size::STANDARD).parse_move(mv).is_ok();
    legal
        || GameResult::parse(word).is_some()
        || word == "1"
        || number.ends_with('.') && number.len() <= 6
}
