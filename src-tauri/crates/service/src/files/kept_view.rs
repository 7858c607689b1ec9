//! A stored game, in the terms of the API.

use ataxx_rules::{Move, Note, Pgn};

use super::import::day_of;
use super::{Kept, Stored};
use crate::api::{
    BoardView, GameSummary, NoteView, PerSide, Players, ReplayPly, ReplayView, Standing,
};
use crate::pgn;

impl Kept {
    pub(crate) fn summary(&self) -> GameSummary {
        let game = self.game();
        let (date, result, unfinished) = match &self.stored {
            Stored::Imported(pgn, _) => {
                let started = pgn::started(pgn).map(|time| time.to_string());
                (started.or_else(|| Some(day_of(pgn)?.to_string())), pgn.result, false)
            }
            _ => (Some(self.started.to_string()), pgn::result(game), game.verdict().is_none()),
        };
        let players = match (self.known_seats(), &self.stored) {
            (None, Stored::Imported(pgn, _)) => {
                // A name is shown on one short line.
                let name =
                    |side| pgn.tag(Pgn::tag_of(side)).map(|name| name.chars().take(80).collect());
                Players::Imported { names: PerSide::each(name) }
            }
            (seats, _) => Players::Seated { seats: seats.unwrap_or_else(|| self.seats.clone()) },
        };
        GameSummary {
            id: self.id.as_str().into(),
            date,
            players,
            board: BoardView::new(game.position(), None),
            standing: Standing::new(result, unfinished),
            can_continue: unfinished,
        }
    }

    pub(crate) fn replay(&self) -> ReplayView {
        let (game, pgn) = (self.game(), self.pgn(None));
        let ply = |ply: &ataxx_game::Ply| ReplayPly {
            number: ply.before.move_number(),
            side: ply.before.turn().into(),
            text: (ply.mv != Move::Pass).then(|| ply.mv.to_string()),
            mark: None,
            notes: Vec::new(),
        };
        let says_all = pgn::is_untouched_export(&pgn) && self.known_seats().is_some();
        let mut view = ReplayView {
            summary: self.summary(),
            tags: if says_all { Vec::new() } else { pgn.tags },
            notes: Vec::new(),
            plies: game.plies().iter().map(ply).collect(),
        };
        for (plies, note) in pgn.notes {
            let ply = plies.checked_sub(1).and_then(|index| view.plies.get_mut(index));
            let (mark, variation) = (note.mark(), matches!(note, Note::Variation(_)));
            match (note, ply) {
                (Note::Glyph(_), Some(ply)) => ply.mark = ply.mark.take().or(mark.map(Into::into)),
                (Note::Glyph(_), None) => {}
                (Note::Comment(text) | Note::Variation(text), ply) => {
                    ply.map_or(&mut view.notes, |ply| &mut ply.notes)
                        .push(NoteView { text, variation });
                }
            }
        }
        view
    }
}
