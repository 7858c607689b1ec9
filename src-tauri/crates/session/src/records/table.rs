use std::ops::Not;
use std::time::Duration;

use ataxx_game::{Record, Seat};
use ataxx_protocol::{Fault, Key, MatchId, Score, StoredEntry, Table, TableRecord, Terms, Timing};
use ataxx_rules::Side;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::time::{Now, milliseconds};

/// What a nearby game's file holds besides the game and its log.
#[derive(Serialize, Deserialize)]
pub(super) struct TablePart {
    game: MatchId,
    opponent: Key,
    score: Score,
    wishes: Vec<String>,
    fault: Option<Fault>,
    settled: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    unseen: bool,
    /// In milliseconds: the thinking, and our pause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    timing: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    account: Option<Account>,
}

/// The rest of the timing, in milliseconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Account {
    their_pause: u32,
    away: u32,
    claimed: bool,
    /// When the file was written.
    uptime: u64,
}

impl TablePart {
    pub(super) fn new(record: &TableRecord, now: Now) -> Self {
        let &TableRecord { terms, fault, settled, unseen, timing, .. } = record;
        let wishes = record.wishes.iter().map(ToString::to_string).collect();
        let timed = terms.extras.time_control.is_some();
        Self {
            game: terms.id,
            opponent: terms.opponent,
            score: terms.score,
            wishes,
            fault,
            settled,
            unseen,
            timing: timed.then(|| [timing.thinking, timing.our_pause].map(milliseconds)),
            account: timed.then(|| Account {
                their_pause: milliseconds(timing.their_pause),
                away: milliseconds(timing.away),
                claimed: timing.claimed,
                uptime: now.uptime.as_millis().try_into().unwrap_or(u64::MAX),
            }),
        }
    }

    /// Nothing once neither the opponent nor the player is still to be told anything.
    pub(super) fn unclosed(&self) -> Option<MatchId> {
        (!self.settled || self.unseen).then_some(self.game)
    }

    pub(super) fn unsettle(&mut self) {
        self.settled = self.fault.is_some();
    }

    /// The table as it stands now, from a file that was written at `saved`.
    pub(super) fn table(
        &self,
        game: &Record,
        entries: Vec<StoredEntry>,
        saved: Timestamp,
        now: Now,
    ) -> Option<Table> {
        let mut table = Table::replay(&self.record(game, entries)?).ok()?;
        table.miss_time(now.since(saved, self.account.map(|it| Duration::from_millis(it.uptime))));
        Some(table)
    }

    /// `game` gives the start and the seats.
    pub(super) fn record(&self, game: &Record, entries: Vec<StoredEntry>) -> Option<TableRecord> {
        let &Self { game: id, opponent, score, fault, settled, unseen, .. } = self;
        let is_remote = |side| game.seats[side] == Seat::Remote;
        let side = Side::BOTH.into_iter().find(|&side| !is_remote(side) && is_remote(!side))?;
        let terms = Terms {
            id,
            start: game.start.of_two()?,
            extras: game.extras,
            opponent,
            side,
            seat: game.seats[side],
            score,
        };
        let wishes = self.wishes.iter().map(|act| act.parse().ok()).collect::<Option<_>>()?;
        Some(TableRecord { terms, entries, wishes, fault, settled, unseen, timing: self.timing() })
    }

    fn timing(&self) -> Timing {
        let [thinking, our_pause] = self.timing.unwrap_or_default();
        let rest = self.account.map(|it| (it.their_pause, it.away, it.claimed));
        let (their_pause, away, claimed) = rest.unwrap_or((our_pause, 0, false));
        let [thinking, our_pause, their_pause, away] =
            [thinking, our_pause, their_pause, away].map(|it| Duration::from_millis(it.into()));
        Timing { thinking, our_pause, their_pause, away, claimed }
    }
}
