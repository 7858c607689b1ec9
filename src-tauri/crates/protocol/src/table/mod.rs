//! One nearby game: its terms, its log, and what we wish to add to that.

mod exchange;
mod offers;
mod timing;

use std::time::Duration;

use ataxx_game::{Event, Game, Seat, Seats, Verdict};
use timing::Clocks;
pub use timing::Timing;

use crate::log::Log;
use crate::{Act, Fault, Offer, Score, Secret, StoredEntry, Terms};

/// All that must be kept of a table. It is unchecked until [`Table::replay`] replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRecord {
    pub terms: Terms,
    pub entries: Vec<StoredEntry>,
    pub wishes: Vec<Act>,
    pub fault: Option<Fault>,
    pub settled: bool,
    pub unseen: bool,
    pub timing: Timing,
}

pub struct Table {
    terms: Terms,
    log: Log,
    /// What we did on the opponent's turn, until it is in the log.
    wishes: Vec<Act>,
    fault: Option<Fault>,
    settled: bool,
    /// It ended while it was not on the screen, and has not been there since.
    unseen: bool,
    /// How long the opponent's log was when we last heard.
    their_length: usize,
    /// Whether the opponent had stored that much.
    they_stored: bool,
    they_know_endings: bool,
    clocks: Clocks,
}

impl Table {
    pub(crate) fn new(terms: Terms) -> Self {
        let seats = Seats::facing(terms.side, terms.seat, Seat::Remote);
        Self {
            terms,
            log: Log::new(&terms, seats),
            wishes: Vec::new(),
            fault: None,
            settled: false,
            unseen: false,
            their_length: 0,
            they_stored: false,
            they_know_endings: false,
            clocks: Clocks::new(terms.side, Timing::default()),
        }
    }

    /// The error is the number of the first bad entry.
    pub fn replay(record: &TableRecord) -> Result<Self, usize> {
        let mut table = Self::new(record.terms);
        for (number, &entry) in record.entries.iter().enumerate() {
            table.log.append(entry).or(Err(number))?;
        }
        table.clocks = Clocks::new(record.terms.side, record.timing);
        table.wishes.clone_from(&record.wishes);
        table.fault = record.fault.filter(|_| !table.log.is_over());
        table.settled = record.settled && (table.log.is_over() || table.fault.is_some());
        table.review_wishes();
        table.set_unseen(record.unseen);
        Ok(table)
    }

    pub fn record(&self) -> TableRecord {
        let (entries, wishes) = (self.log.entries().to_vec(), self.wishes.clone());
        let &Self { terms, fault, settled, unseen, .. } = self;
        TableRecord { terms, entries, wishes, fault, settled, unseen, timing: self.clocks.timing() }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// It shows our own resignation or claim at once, before the opponent has heard of it.
    pub fn game(&self) -> &Game {
        self.log.game()
    }

    pub fn is_running(&self) -> bool {
        self.game().verdict().is_none()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// Over, with nothing left to tell the opponent.
    pub fn is_settled(&self) -> bool {
        self.settled
    }

    /// Nothing is left to tell the opponent, or the player.
    pub fn is_closed(&self) -> bool {
        self.settled && !self.unseen
    }

    pub(crate) fn is_unseen(&self) -> bool {
        self.unseen
    }

    pub(crate) fn set_unseen(&mut self, unseen: bool) {
        self.unseen = unseen && !self.is_running() && self.terms.seat == Seat::Human;
    }

    pub(crate) fn len(&self) -> usize {
        self.log.len()
    }

    /// Whether the log itself holds the end.
    pub(crate) fn is_over(&self) -> bool {
        self.log.is_over()
    }

    pub(crate) fn has_their_entry(&self) -> bool {
        self.log.entries().iter().any(|entry| entry.by != self.terms.side)
    }

    /// With this game's result counted.
    pub fn score(&self) -> Score {
        let mut score = self.terms.score;
        let count = match self.game().verdict().map(|verdict| (verdict, verdict.winner())) {
            None | Some((Verdict::Abandoned, _)) => return score,
            Some((_, None)) => &mut score.drawn,
            Some((_, Some(winner))) if winner == self.terms.side => &mut score.won,
            Some(_) => &mut score.lost,
        };
        *count = count.saturating_add(1);
        score
    }

    pub fn may(&self, act: Act) -> bool {
        let ends = matches!(act, Act::Resign | Act::Abandon);
        let hidden = matches!(act, Act::Move(_)) && self.pause_left().is_some();
        let free = self.wishes.is_empty() && !self.is_behind() && !hidden;
        self.is_running() && (ends || free) && self.log.allows(self.terms.side, act)
    }

    /// The opponent has entries that we lack, so anything that we wrote would conflict.
    pub(crate) fn is_behind(&self) -> bool {
        self.their_length > self.log.len()
    }

    /// What the side to move has spent beyond what [`Self::game`] knows of.
    pub fn thinking(&self) -> Duration {
        self.clocks.timing().thinking
    }

    /// While the clocks are stopped and the board is hidden: for how much longer at most.
    pub fn pause_left(&self) -> Option<Duration> {
        self.clocks.pause_left(self.game())
    }

    /// Changes whenever the running clock has jumped to agree with the opponent's device.
    pub fn corrections(&self) -> u32 {
        self.clocks.corrections()
    }

    /// Time in which this program was off the network, frozen, or not running.
    pub fn miss_time(&mut self, time: Duration) {
        self.clocks.miss_time(self.log.game(), time);
    }

    pub(crate) fn set_linked(&mut self, linked: bool) {
        self.clocks.set_linked(linked);
    }

    pub fn may_claim(&self) -> bool {
        !self.is_behind() && self.clocks.is_opponent_overdue(self.game())
    }

    /// The opponent's device writes the loss when we next meet, or shows that they were in time.
    pub(crate) fn claim(&mut self) {
        if self.may_claim() {
            self.clocks.claim();
        }
        self.review_wishes();
    }

    /// Differs whenever the record does, but for time only once in a second.
    pub(crate) fn fingerprint(&self) -> impl PartialEq + use<> {
        let Timing { thinking, our_pause, their_pause, claimed, .. } = self.clocks.timing();
        let flags = [self.settled, self.unseen, claimed, self.pause_left().is_some()];
        (self.log.len(), self.wishes.len(), flags, (thinking + our_pause + their_pause).as_secs())
    }

    fn append(&mut self, entry: StoredEntry) -> Result<(), Fault> {
        if matches!(entry.act, Act::Move(_) | Act::Spend(_) | Act::Accept(Offer::Takeback)) {
            self.clocks.end_turn(entry.by);
        }
        self.log.append(entry)
    }

    fn write_wishes(&mut self, secret: &Secret) {
        let by = self.terms.side;
        if self.log.is_over() && !self.they_know_endings {
            self.wishes.clear();
        }
        while (self.log.writer() == by || self.log.is_over())
            && !self.is_behind()
            && !self.wishes.is_empty()
        {
            let act = self.wishes.remove(0);
            let seal = secret.seal(self.log.next_check(by, act));
            let written = self.append(StoredEntry { by, act, seal });
            debug_assert!(written.is_ok(), "`review_wishes` keeps only what the log allows");
            self.review_wishes();
        }
    }

    /// Drops the wishes that the log has overtaken, and shows an ending that is on its way.
    fn review_wishes(&mut self) {
        let side = self.terms.side;
        for wish in &mut self.wishes {
            // Two draw offers that cross are an agreement.
            if *wish == Act::Offer(Offer::Draw) && self.log.open_offer(!side) == Some(Offer::Draw) {
                *wish = Act::Accept(Offer::Draw);
            }
        }
        self.wishes.retain(|&wish| self.fault.is_none() && self.log.allows(side, wish));
        let claimed = self.clocks.keep_claim_if(self.log.timed_side() == Some(!side));
        self.log.anticipate(if claimed {
            Some(Event::CallTime)
        } else if self.fault.is_some() || self.wishes.contains(&Act::Abandon) {
            Some(Event::Abandon)
        } else {
            self.wishes.contains(&Act::Resign).then_some(Event::Resign(side))
        });
    }

    /// A game that has already ended keeps its result.
    pub fn stop(&mut self, fault: Fault) {
        self.settled = true;
        if !self.log.is_over() && self.fault.is_none() {
            self.fault = Some(fault);
            self.review_wishes();
        }
    }
}
