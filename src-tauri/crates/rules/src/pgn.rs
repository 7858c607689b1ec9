//! A game as PGN.

use std::fmt;

use crate::{Move, Position, Side};

pub struct Pgn<'a> {
    pub event: &'a str,
    /// Such as `2027.01.31`.
    pub date: &'a str,
    pub red: &'a str,
    pub blue: &'a str,
    pub start: &'a Position,
    /// Passes too.
    pub moves: &'a [Move],
    /// `1-0` if red won, `0-1`, `1/2-1/2` or `*`.
    pub result: &'a str,
}

impl fmt::Display for Pgn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As in other Ataxx tools, red is Black.
        for (tag, value) in [
            ("Event", self.event),
            ("Site", "?"),
            ("Date", self.date),
            ("Round", "-"),
            ("White", self.blue),
            ("Black", self.red),
            ("Result", self.result),
            ("SetUp", "1"),
            ("FEN", &self.start.to_string()),
        ] {
            let value = value.replace('\\', r"\\").replace('"', "\\\"");
            writeln!(f, "[{tag} \"{}\"]", value.replace(char::is_control, " "))?;
        }

        let blue_starts = u64::from(self.start.turn() == Side::Blue);
        let numbered = (blue_starts..).zip(self.moves).map(|(ply, mv)| {
            let number = u64::from(self.start.move_number()) + ply / 2;
            match ply {
                _ if ply % 2 == 0 => format!("{number}. {mv}"),
                1 if blue_starts == 1 => format!("{number}... {mv}"),
                _ => mv.to_string(),
            }
        });
        // On one line: python-ataxx takes each further line for a variation.
        let words: Vec<_> = numbered.chain([self.result.into()]).collect();
        writeln!(f, "\n{}", words.join(" "))
    }
}
