use std::time::Duration;

use ataxx_game::{Record, Seat};
use ataxx_protocol::{Fault, Key, MatchId, Score, Table, TableRecord, Terms, Timing, Written};
use ataxx_rules::Side;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::api::milliseconds;

/// What a nearby game's file holds besides the game and its log.
#[derive(Serialize, Deserialize)]
pub(super) struct TablePart {
    game: MatchId,
    opponent: Key,
    score: Score,
    wishes: Vec<String>,
    fault: Option<Fault>,
    settled: bool,
    /// In milliseconds: the thinking, and the pause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    timing: Option<[u32; 2]>,
}

impl TablePart {
    pub(super) fn new(record: &TableRecord) -> Self {
        let &TableRecord { terms, fault, settled, timing, .. } = record;
        let wishes = record.wishes.iter().map(ToString::to_string).collect();
        Self {
            game: terms.id,
            opponent: terms.opponent,
            score: terms.score,
            wishes,
            fault,
            settled,
            timing: terms
                .extras
                .time_control
                .map(|_| [timing.thinking, timing.paused].map(milliseconds)),
        }
    }

    pub(super) fn unsettle(&mut self) {
        self.settled = self.fault.is_some();
    }

    /// The table as it stands now, from a file that was written at `saved`.
    pub(super) fn table(
        &self,
        game: &Record,
        entries: Vec<Written>,
        saved: Timestamp,
    ) -> Option<Table> {
        let mut table = Table::replay(&self.record(game, entries)?).ok()?;
        table.pass_time(Timestamp::now().duration_since(saved).try_into().unwrap_or_default());
        Some(table)
    }

    /// `game` gives the start and the seats.
    pub(super) fn record(&self, game: &Record, entries: Vec<Written>) -> Option<TableRecord> {
        let &Self { game: id, opponent, score, fault, settled, .. } = self;
        let is_remote = |side| game.seats[side] == Seat::Remote;
        let side = Side::BOTH.into_iter().find(|&side| !is_remote(side) && is_remote(!side))?;
        let terms = Terms {
            id,
            start: game.start,
            extras: game.extras,
            opponent,
            side,
            seat: game.seats[side],
            score,
        };
        let wishes = self.wishes.iter().map(|act| act.parse().ok()).collect::<Option<_>>()?;
        let [thinking, paused] =
            self.timing.unwrap_or_default().map(|it| Duration::from_millis(it.into()));
        Some(TableRecord {
            terms,
            entries,
            wishes,
            fault,
            settled,
            timing: Timing { thinking, paused },
        })
    }
}
