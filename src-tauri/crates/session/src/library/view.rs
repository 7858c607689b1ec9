//! A stored game, in the terms of the API.

use ataxx_game::{Ply, Verdict};
use ataxx_rules::{Move, Note, Pgn, Position};

use crate::api::{
    BoardView, GameSummary, MoveView, NoteView, PerSide, Players, ReplayPly, ReplayView, Reply,
    ResultView, Standing, Tag,
};
use crate::pgn::{self, Lineup};
use crate::records::{Origin, StoredGame};

/// A name is shown on one short line.
const LONGEST_NAME: usize = 80;

pub(super) fn summary(stored: &StoredGame) -> GameSummary {
    let game = stored.game();
    let (date, result, unfinished) = match &stored.origin {
        Origin::Imported { pgn, .. } => {
            let started = pgn::started(pgn).map(|time| time.to_string());
            (started.or_else(|| Some(pgn::day(pgn)?.to_string())), pgn.result, false)
        }
        _ => (Some(stored.slot.started.to_string()), pgn::result(game), game.verdict().is_none()),
    };
    let seated = |seats, opponent: &str| Players::Seated { seats: PerSide::new(seats, opponent) };
    let players = match &stored.origin {
        Origin::Local { .. } => seated(game.seats(), ""),
        Origin::Nearby { opponent, .. } => seated(game.seats(), opponent),
        Origin::Imported { pgn, .. } => match pgn::lineup(pgn) {
            Some(Lineup { seats, opponent }) => seated(seats, &opponent),
            None => {
                let name =
                    |side| Some(pgn.tag(Pgn::tag_of(side))?.chars().take(LONGEST_NAME).collect());
                Players::Imported { names: PerSide::each(name) }
            }
        },
    };
    GameSummary {
        id: stored.slot.id.as_str().into(),
        date,
        players,
        board: BoardView::new(game.position(), None),
        standing: Standing::new(result, unfinished),
        can_continue: unfinished,
    }
}

pub(super) fn replay(stored: &StoredGame) -> ReplayView {
    let ply = |ply: &Ply| ReplayPly {
        number: ply.before.move_number(),
        side: ply.before.turn(),
        text: (ply.mv != Move::Pass).then(|| ply.mv.to_string()),
        mark: None,
        notes: Vec::new(),
    };
    let plies = stored.game().plies().iter().map(ply).collect();
    let mut view =
        ReplayView { summary: summary(stored), tags: Vec::new(), notes: Vec::new(), plies };
    let Origin::Imported { pgn, .. } = &stored.origin else { return view };
    // Of the app's own export, the summary says all.
    if !pgn::is_untouched_export(pgn) || pgn::lineup(pgn).is_none() {
        view.tags = pgn.tags.iter().cloned().map(|(name, value)| Tag { name, value }).collect();
    }
    for (plies, note) in pgn.notes.iter().cloned() {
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

pub(crate) fn position_reply(position: &Position, last_move: Option<MoveView>) -> Reply {
    let over = position.outcome().map(|outcome| ResultView::from(Verdict::Played(outcome)).reason);
    Reply::Position { board: BoardView::new(position, last_move), fen: position.to_string(), over }
}
