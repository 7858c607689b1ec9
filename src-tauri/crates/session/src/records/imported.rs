use ataxx_game::Record;
use ataxx_rules::{GameResult, Note, Pgn};
use serde::{Deserialize, Serialize};

/// What an imported game's file holds besides its start and its moves.
#[derive(Serialize, Deserialize)]
pub(super) struct ImportedPart {
    tags: Vec<(String, String)>,
    result: String,
    notes: StoredNotes,
}

/// Each with the number of plies before it.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredNotes(Vec<(usize, StoredNote)>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum StoredNote {
    Comment(String),
    Glyph(u8),
    Variation(String),
}

impl StoredNotes {
    pub(super) fn new(notes: &[(usize, Note)]) -> Self {
        let store = |(plies, note): (usize, Note)| match note {
            Note::Comment(text) => (plies, StoredNote::Comment(text)),
            Note::Glyph(glyph) => (plies, StoredNote::Glyph(glyph)),
            Note::Variation(text) => (plies, StoredNote::Variation(text)),
        };
        Self(notes.iter().cloned().map(store).collect())
    }

    pub(super) fn read(&self) -> Vec<(usize, Note)> {
        let restore = |(plies, note)| match note {
            StoredNote::Comment(text) => (plies, Note::Comment(text)),
            StoredNote::Glyph(glyph) => (plies, Note::Glyph(glyph)),
            StoredNote::Variation(text) => (plies, Note::Variation(text)),
        };
        self.0.iter().cloned().map(restore).collect()
    }
}

impl ImportedPart {
    pub(super) fn new(pgn: &Pgn) -> Self {
        let notes = StoredNotes::new(&pgn.notes);
        Self { tags: pgn.tags.clone(), result: pgn.result.as_str().into(), notes }
    }

    pub(super) fn pgn(&self, Record { start, moves, .. }: Record) -> Option<Pgn> {
        Some(Pgn {
            tags: self.tags.clone(),
            start,
            moves,
            notes: self.notes.read(),
            result: GameResult::parse(&self.result)?,
        })
    }
}
