//! A game's append-only log, and the rules for what may be added to it.

use std::time::Duration;

use ataxx_game::{Event, Game, Seats};
use ataxx_rules::Side;

use crate::entry::side_name;
use crate::{Act, Check, Entry, Fault, Offer, StoredEntry, Terms};

#[derive(Clone, Copy, PartialEq)]
struct Offered {
    by: Side,
    offer: Offer,
}

pub(crate) struct Log {
    game: Game,
    entries: Vec<StoredEntry>,
    /// One for the terms, and then one for each entry.
    checks: Vec<Check>,
    over: bool,
    open_offers: Vec<Offered>,
    /// Each may be made once in a position, so that nobody can nag.
    offers_made_here: Vec<Offered>,
    /// The offers that the last entry, a move, left without an answer.
    lapsed: Vec<Offered>,
    spent_here: bool,
}

impl Log {
    pub(crate) fn new(&Terms { id, start, extras, .. }: &Terms, seats: Seats) -> Self {
        let clock = extras.time_control.map(|it| format!(" {}+{}", it.seconds(), it.increment()));
        Self {
            game: Game::with_extras(start, seats, extras),
            entries: Vec::new(),
            checks: vec![Check::of(&format!("{id} {start}{}", clock.unwrap_or_default()))],
            over: start.outcome().is_some(),
            open_offers: Vec::new(),
            offers_made_here: Vec::new(),
            lapsed: Vec::new(),
            spent_here: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn entries(&self) -> &[StoredEntry] {
        &self.entries
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.over
    }

    /// Only the side to move adds entries, so two logs never fork.
    pub(crate) fn writer(&self) -> Side {
        if self.game.position().mover() == Side::Red { Side::Red } else { Side::Blue }
    }

    /// The side whose clock runs according to the entries, whatever ending is anticipated.
    pub(crate) fn timed_side(&self) -> Option<Side> {
        Some(self.writer()).filter(|&side| self.allows(side, Act::Spend(u32::MAX)))
    }

    pub(crate) fn open_offer(&self, by: Side) -> Option<Offer> {
        self.open_offers.iter().find(|it| it.by == by).map(|it| it.offer)
    }

    pub(crate) fn lapsed_offer(&self, by: Side) -> Option<Offer> {
        self.lapsed.iter().find(|it| it.by == by).map(|it| it.offer)
    }

    /// The check of the first `length` entries.
    pub(crate) fn check(&self, length: usize) -> Option<Check> {
        self.checks.get(length).copied()
    }

    pub(crate) fn last_check(&self) -> Check {
        self.checks[self.len()]
    }

    pub(crate) fn next_check(&self, by: Side, act: Act) -> Check {
        let (before, position) = (self.last_check(), self.game.position());
        Check::of(&format!("{before} {} {act} {position}", side_name(by)))
    }

    /// The entries from number `from` on, ready to send.
    pub(crate) fn since(&self, from: usize) -> impl Iterator<Item = Entry> {
        let checked = self.entries.iter().zip(&self.checks[1..]).skip(from);
        checked.map(|(&StoredEntry { by, act, seal }, &check)| Entry {
            by,
            act: act.to_string(),
            check,
            seal,
        })
    }

    pub(crate) fn allows(&self, by: Side, act: Act) -> bool {
        match act {
            // It was made before the abandonment was heard of, and it counts.
            Act::Resign if self.over => {
                self.entries.last().is_some_and(|last| (last.by, last.act) == (!by, Act::Abandon))
            }
            _ if self.over => false,
            Act::Move(mv) => by == self.writer() && self.game.position().play(mv).is_ok(),
            Act::Spend(milliseconds) => {
                let runs = by == self.writer() && self.game.plies().len() >= 2;
                let loses = |left| Duration::from_millis(milliseconds.into()) >= left;
                self.game
                    .time_left(by)
                    .is_some_and(|left| runs && (!self.spent_here || loses(left)))
            }
            Act::Offer(offer) => {
                self.open_offer(by).is_none()
                    && !self.offers_made_here.contains(&Offered { by, offer })
                    && (offer == Offer::Draw || self.game.has_moved(by))
            }
            Act::Accept(offer) | Act::Decline(offer) => self.open_offer(!by) == Some(offer),
            Act::Resign | Act::Abandon => true,
        }
    }

    pub(crate) fn append(&mut self, entry: StoredEntry) -> Result<(), Fault> {
        let StoredEntry { by, act, .. } = entry;
        if !self.allows(by, act) {
            return Err(Fault::Illegal);
        }
        self.checks.push(self.next_check(by, act));
        self.entries.push(entry);
        self.lapsed.clear();
        self.tell(Event::Reopen);
        match act {
            Act::Move(mv) => {
                self.tell(Event::Answer { request: self.game.request(), mv });
                // As in chess, one offers a draw and then moves. Any other offer lapses.
                let stays = Offered { by, offer: Offer::Draw };
                self.lapsed.extend(self.open_offers.extract_if(.., |open| *open != stays));
                self.offers_made_here.clear();
                self.spent_here = false;
            }
            Act::Spend(milliseconds) => {
                self.tell(Event::Spend(Duration::from_millis(milliseconds.into())));
                self.spent_here = true;
            }
            Act::Offer(offer) => {
                self.open_offers.push(Offered { by, offer });
                self.offers_made_here.push(Offered { by, offer });
            }
            Act::Decline(_) => self.open_offers.retain(|open| open.by == by),
            Act::Accept(Offer::Takeback) => {
                self.tell(Event::TakeBack(!by));
                self.open_offers.clear();
                self.spent_here = false;
                self.offers_made_here.clear();
            }
            Act::Accept(Offer::Draw) => self.tell(Event::AgreeDraw),
            Act::Resign => self.tell(Event::Resign(by)),
            Act::Abandon => self.tell(Event::Abandon),
        }
        self.over = self.game.verdict().is_some();
        Ok(())
    }

    /// Shows the game as ended, though the log does not say so. The next entry withdraws it.
    pub(crate) fn anticipate(&mut self, ending: Option<Event>) {
        if !self.over {
            self.tell(Event::Reopen);
            ending.into_iter().for_each(|ending| self.tell(ending));
        }
    }

    fn tell(&mut self, event: Event) {
        let handled = self.game.handle(event);
        debug_assert!(handled.is_ok(), "`allows` has checked the move");
    }
}
