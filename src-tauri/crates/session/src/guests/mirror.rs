//! A guest's side of a game, made from the host's. Only the host's is stored, so a move is one
//! write, and the two can't disagree after a kill.

use ataxx_game::Seat;
use ataxx_protocol::{Key, Score, Table, TableRecord, Terms, Timing};

pub(super) fn mirror(table: &Table, host: Key) -> Option<Table> {
    let TableRecord { terms, entries, fault, timing, .. } = table.record();
    let score = Score { won: terms.score.lost, lost: terms.score.won, ..terms.score };
    let record = TableRecord {
        terms: Terms { opponent: host, side: !terms.side, seat: Seat::Human, score, ..terms },
        entries,
        // On a link in memory a wish is granted at once.
        wishes: Vec::new(),
        fault,
        settled: fault.is_some(),
        unseen: false,
        timing: Timing {
            thinking: timing.thinking,
            our_pause: timing.their_pause,
            their_pause: timing.our_pause,
            ..Timing::default()
        },
    };
    Table::replay(&record).ok()
}
