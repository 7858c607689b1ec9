//! Writes a game. No text in it can end its tag or comment early, or steer a terminal.

use std::fmt;

use super::game::{comment_text, one_line};
use super::{Note, Pgn};

impl fmt::Display for Pgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_of = |name| self.tags.iter().position(|(other, _)| other == name);
        let roster = Self::ROSTER.map(|(name, _)| first_of(name));
        for ((name, unknown), index) in Self::ROSTER.into_iter().zip(roster) {
            write_tag(f, name, index.map_or(unknown, |index| &self.tags[index].1))?;
        }
        write_tag(f, "Result", self.result.as_str())?;
        write_tag(f, "SetUp", "1")?;
        write_tag(f, "FEN", &self.start.to_string())?;
        for (index, (name, value)) in self.tags.iter().enumerate() {
            if !roster.contains(&Some(index)) {
                write_tag(f, name, value)?;
            }
        }

        // On one line: python-ataxx takes each further line for a variation.
        writeln!(f)?;
        let mut notes = self.notes.iter().peekable();
        for plies in 0..=self.moves.len() {
            if let Some(last) = plies.checked_sub(1) {
                match self.number_of(last) {
                    (number, true) => write!(f, "{number}. ")?,
                    (number, false) if last == 0 => write!(f, "{number}... ")?,
                    _ => {}
                }
                let marked =
                    notes.next_if(|(after, note)| *after == plies && note.mark().is_some());
                write!(
                    f,
                    "{}{} ",
                    self.moves[last],
                    marked.and_then(|(_, note)| note.mark()).unwrap_or("")
                )?;
            }
            while let Some((_, note)) = notes.next_if(|(after, _)| *after <= plies) {
                write!(f, "{note} ")?;
            }
        }
        writeln!(f, "{}", self.result.as_str())
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Comment(text) => f.write_str(&as_comment(text)),
            Self::Glyph(glyph) => write!(f, "${glyph}"),
            Self::Variation(text) => write!(f, "({})", one_line(text)),
        }
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", one_line(value).replace('\\', r"\\").replace('"', "\\\""))
}

pub(super) fn as_comment(text: &str) -> String {
    format!("{{ {} }}", comment_text(text))
}
