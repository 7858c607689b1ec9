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
        let (date, players, result, unfinished) = match &self.stored {
            Stored::Imported(pgn, _) => {
                // A name is shown on one short line.
                let name =
                    |side| pgn.tag(Pgn::tag_of(side)).map(|name| name.chars().take(80).collect());
                (
                    day_of(pgn).map(|day| day.to_string()),
                    Players::Imported { names: PerSide::each(name) },
                    pgn.result,
                    false,
                )
            }
            _ => {
                let players = Players::Seated { seats: self.seats.clone() };
                (
                    Some(self.started.to_string()),
                    players,
                    pgn::result(game),
                    game.verdict().is_none(),
                )
            }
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
        let imported = matches!(self.stored, Stored::Imported(..));
        let mut view = ReplayView {
            summary: self.summary(),
            tags: if imported { pgn.tags } else { Vec::new() },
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
