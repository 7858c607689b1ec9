//! The messages that keep a table's log the same on both sides.

use std::time::Duration;

use ataxx_game::Seat;

use super::Table;
use crate::{Act, Check, Entry, Fault, Message, Secret, StoredEntry};

/// An entry is under 100 bytes, so this many fit in a frame with room to spare.
const ENTRIES_IN_A_PART: usize = 400;

type Replies = Result<Vec<Message>, Fault>;

impl Table {
    pub(crate) fn sync(&self) -> Message {
        let game = self.terms.id;
        match self.fault {
            Some(reason) => Message::Stop { game, reason },
            None => Message::Sync {
                game,
                length: self.log.len(),
                check: self.log.last_check(),
                unsaved: false,
            },
        }
    }

    /// Does those of `acts` that apply, and returns what to send.
    pub(crate) fn act(&mut self, acts: &[Act], secret: &Secret) -> Vec<Message> {
        let length = self.log.len();
        for &act in acts {
            let is_move = matches!(act, Act::Move(_)) && self.may(act);
            for act in
                self.clocks.spending(self.game()).filter(|_| is_move).into_iter().chain([act])
            {
                if self.may(act) {
                    self.wishes.push(act);
                    self.review_wishes();
                    self.write_wishes(secret);
                }
            }
        }
        self.part(length).into_iter().chain(self.wish(secret)).collect()
    }

    /// Lets time pass, and declares our loss once it is due. A computer never loses on time.
    pub(crate) fn run_clock(
        &mut self,
        time: Duration,
        missed: bool,
        secret: &Secret,
    ) -> Vec<Message> {
        if missed {
            self.miss_time(time)
        } else {
            self.clocks.pass_time(self.log.game(), time)
        }
        let loss = self.clocks.loss(self.game()).filter(|_| self.terms.seat == Seat::Human);
        loss.map(|act| self.act(&[act], secret)).unwrap_or_default()
    }

    /// Takes a message about this game from the opponent, and returns the replies.
    pub(crate) fn receive(
        &mut self,
        message: &Message,
        knows_endings: bool,
        secret: &Secret,
    ) -> Replies {
        if self.fault.is_some() {
            return Ok(vec![self.sync()]);
        }
        self.they_know_endings = knows_endings;
        if let Message::Sync { unsaved, .. } | Message::Entries { unsaved, .. } = message {
            self.they_stored = !unsaved;
        }
        let replies = match *message {
            Message::Sync { length, check, .. } => self.take_sync(length, check, secret)?,
            Message::Entries { from, ref entries, .. } => {
                self.take_entries(from, entries, secret)?
            }
            Message::Wish { number, ref entry, .. } => self.take_wish(number, entry, secret)?,
            Message::Clock { length, thinking, paused, .. } if length == self.log.len() => {
                self.take_clock(thinking, paused)
            }
            _ => Vec::new(),
        };
        self.settled |=
            self.log.is_over() && self.they_stored && self.their_length == self.log.len();
        Ok(replies)
    }

    fn take_sync(&mut self, length: usize, check: Check, secret: &Secret) -> Replies {
        if self.log.check(length).is_some_and(|ours| ours != check) {
            return Err(Fault::Conflict);
        }
        self.their_length = length;
        if self.is_behind() {
            return Ok(vec![self.sync()]);
        }
        self.write_wishes(secret);
        let news = self.part(length).or_else(|| self.wish(secret));
        let waiting = length == self.log.len() && self.log.writer() != self.terms.side;
        Ok(self.clock().filter(|_| waiting).into_iter().chain(news).collect())
    }

    fn take_entries(&mut self, from: usize, entries: &[Entry], secret: &Secret) -> Replies {
        let before = self.log.len();
        if from > before {
            return Ok(vec![self.sync()]);
        }
        for (number, entry) in (from..).zip(entries) {
            match self.log.check(number + 1) {
                None => self.append_checked(entry, secret)?,
                Some(ours) if ours != entry.check => return Err(Fault::Conflict),
                Some(_) => {}
            }
        }
        let received = self.log.len();
        if received == before {
            return Ok(Vec::new());
        }
        self.their_length = self.their_length.max(received);
        self.write_wishes(secret);
        let replies = [self.part(received), Some(self.sync()), self.wish(secret)];
        Ok(replies.into_iter().flatten().collect())
    }

    fn take_wish(&mut self, number: usize, entry: &Entry, secret: &Secret) -> Replies {
        if number != self.log.len() || self.is_behind() {
            // If it crossed an entry of ours, the opponent makes it again after that entry.
            return Ok((number > self.log.len()).then(|| self.sync()).into_iter().collect());
        }
        if entry.by == self.terms.side || self.log.writer() != self.terms.side {
            return Err(Fault::Illegal);
        }
        self.append_checked(entry, secret)?;
        Ok(self.part(number).into_iter().collect())
    }

    fn take_clock(&mut self, thinking: u32, paused: u32) -> Vec<Message> {
        let Some(side) = self.log.timed_side() else { return Vec::new() };
        self.clocks.take_account(self.log.game(), side, thinking, paused);
        if side == self.terms.side {
            return self.clock().into_iter().collect();
        }
        self.review_wishes();
        Vec::new()
    }

    fn clock(&self) -> Option<Message> {
        Some(self.clocks.account(self.terms.id, self.log.len(), self.log.timed_side()?))
    }

    fn append_checked(&mut self, entry: &Entry, secret: &Secret) -> Result<(), Fault> {
        let (by, act) = (entry.by, entry.act.parse()?);
        let ours = by == self.terms.side;
        if !self.log.allows(by, act) || (ours && entry.seal != secret.seal(entry.check)) {
            return Err(Fault::Illegal);
        }
        if entry.check != self.log.next_check(by, act) {
            return Err(Fault::Conflict);
        }
        self.append(StoredEntry { by, act, seal: entry.seal })?;
        self.wishes.retain(|&wish| !(ours && wish == act));
        self.review_wishes();
        Ok(())
    }

    /// The next part of the log, for someone who has `from` entries.
    pub(crate) fn part(&self, from: usize) -> Option<Message> {
        let entries: Vec<_> = self.log.since(from).take(ENTRIES_IN_A_PART).collect();
        (!entries.is_empty()).then_some(Message::Entries {
            game: self.terms.id,
            from,
            entries,
            unsaved: false,
        })
    }

    fn wish(&self, secret: &Secret) -> Option<Message> {
        let (by, act) = (self.terms.side, *self.wishes.first().filter(|_| !self.is_behind())?);
        let check = self.log.next_check(by, act);
        let entry = Entry { by, act: act.to_string(), check, seal: secret.seal(check) };
        Some(Message::Wish { game: self.terms.id, number: self.log.len(), entry })
    }
}
