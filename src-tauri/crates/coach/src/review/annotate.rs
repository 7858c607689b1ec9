//! A review as the notes of a PGN. They are in English, like the rest of it.

use ataxx_rules::{Note, Pgn, Side};

use super::{Cause, Judgement, Mark, Review, Slip};

const GLYPHS: [(Mark, u8); 3] = [(Mark::Inaccuracy, 6), (Mark::Mistake, 2), (Mark::Blunder, 4)];
/// Our comments start with it, so that a second review replaces them.
const BETTER: &str = "Better: ";

impl Review {
    /// Takes away the marks that would compete with its own, or that it has found no ground for.
    pub fn clear_marks(&self, pgn: &mut Pgn) {
        let is_marked = |plies: usize| {
            plies.checked_sub(1).and_then(|ply| self.moves.get(ply)?.slip?.mark).is_some()
        };
        pgn.notes.retain(|(plies, note)| match note.unquoted().as_ref().unwrap_or(note) {
            Note::Glyph(glyph) if GLYPHS.iter().any(|(_, ours)| ours == glyph) => false,
            note => note.mark().is_none() || !is_marked(*plies),
        });
    }

    /// Its notes come first, and take the place of an earlier review's comments.
    pub fn annotate(&self, pgn: &mut Pgn) {
        let ours =
            (1..).zip(&self.moves).flat_map(|(plies, it)| notes(it).map(move |note| (plies, note)));
        let ours: Vec<(usize, Note)> = ours.collect();
        let is_a_reviews =
            |note: &Note| matches!(note, Note::Comment(text) if text.starts_with(BETTER));
        pgn.notes.retain(|it| !is_a_reviews(&it.1) && !ours.contains(it));
        pgn.notes.splice(..0, ours);
        pgn.notes.sort_by_key(|&(plies, _)| plies);

        for side in Side::BOTH {
            let name = format!("{}Accuracy", Pgn::tag_of(side));
            pgn.tags.retain(|(other, _)| *other != name);
            pgn.tags.extend(self.accuracy(side).map(|percent| (name, percent.round().to_string())));
        }
    }
}

fn notes(judgement: &Judgement) -> impl Iterator<Item = Note> + use<> {
    let &Judgement { side, best, played, slip, .. } = judgement;
    let marked = slip
        .and_then(|slip| Some((slip, GLYPHS.into_iter().find(|it| Some(it.0) == slip.mark)?.1)));
    marked.into_iter().flat_map(move |(Slip { better, cause, .. }, glyph)| {
        let chances = format!("The chances fall from {}% to {}%.", best.round(), played.round());
        let comment = format!("{BETTER}{better}. This {}. {chances}", wording(cause, !side));
        [Note::Glyph(glyph), Note::Comment(comment)]
    })
}

fn wording(cause: Cause, opponent: Side) -> String {
    let opponent = if opponent == Side::Red { "red" } else { "blue" };
    match cause {
        Cause::MissesWin { moves } => format!("misses a win in {moves}"),
        Cause::AllowsWin { moves } => format!("lets {opponent} win in {moves}"),
        Cause::LeavesHole { takes } => format!("leaves a hole where {opponent} takes {takes}"),
        Cause::AllowsCapture { takes } => format!("lets {opponent} take {takes}"),
        Cause::MissesCapture { takes } => format!("misses a capture of {takes}"),
        Cause::NeedlessJump => "jumps where a clone would gain a piece".into(),
        Cause::CostsPieces { pieces, moves } => {
            format!("costs {pieces} pieces of the lead by {opponent}'s reply number {moves}")
        }
        Cause::LoosensShape { exposed } => format!("leaves {exposed} open to capture"),
        Cause::YieldsGround => format!("gives {opponent} the better place"),
    }
}
