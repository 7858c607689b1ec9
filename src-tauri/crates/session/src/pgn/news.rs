//! What a game that is imported again brings that is not here yet.

use ataxx_rules::{Pgn, Tree};

use super::tags::{is_accuracy, is_clock};
use crate::records::{Findings, Origin, StoredGame};

pub(crate) fn has_news(stored: &StoredGame, pgn: &Pgn) -> bool {
    let heading = |pgn: &Pgn| {
        let tags = pgn.tags.iter().filter(|it| !is_accuracy(&it.0)).cloned().collect();
        Pgn { tags, moves: Vec::new(), notes: Vec::new(), ..pgn.clone() }.to_string()
    };
    let has_new_tags = matches!(&stored.origin, Origin::Imported { pgn: ours, .. } if heading(ours) != heading(pgn));
    has_new_tags || with_news(stored, pgn).is_some()
}

/// What has been found in the game, with the news. `None` if there are none.
pub(crate) fn with_news(stored: &StoredGame, pgn: &Pgn) -> Option<Findings> {
    let (mut findings, mut theirs) = (stored.findings(), pgn.clone());
    let earlier = match &stored.origin {
        Origin::Imported { pgn, .. } => Tree::of(pgn),
        _ => {
            theirs.notes.retain(|(_, note)| !is_clock(note));
            None
        }
    };
    // An export has the review as notes, and here they are no news.
    if let Some(review) = &findings.review {
        let mut reviewed = Pgn { notes: Vec::new(), ..pgn.clone() };
        review.annotate(&mut reviewed);
        theirs.notes.retain(|(plies, note)| {
            !reviewed.notes.contains(&(*plies, note.unquoted().unwrap_or_else(|| note.clone())))
        });
    }
    findings.tree.merge(&Tree::of(&theirs)?, earlier.as_ref()).then_some(findings)
}
