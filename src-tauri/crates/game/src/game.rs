use std::time::Duration;

use ataxx_rules::{AnyPosition, Colour, Move, MoveError, NO_CLONE_LIMIT, Position, Side};

use crate::finish::winning_clones;
use crate::history::{History, Ply};
use crate::{Event, Extras, Record, RecordError, RequestId, Seat, Seats, Times, Verdict};

/// The no-clone end is counted down over this many plies.
const COUNTDOWN_PLIES: u32 = 20;

/// A human's choice and all that followed from it, taken back.
struct Undone {
    moves: Vec<Move>,
    finish_from: Option<usize>,
    times: Times,
}

pub struct Game {
    history: History,
    seats: Seats,
    extras: Extras,
    times: Times,
    finish_from: Option<usize>,
    cut_short: Option<Verdict>,
    helped: bool,
    undone: Vec<Undone>,
    paused: bool,
    request: RequestId,
}

impl Game {
    pub fn new(start: impl Into<AnyPosition>, seats: Seats) -> Self {
        Self::after(History::new(start.into()), seats, Extras::default(), Times::default())
    }

    /// `start` holds the pieces of any head start.
    pub fn with_extras(start: Position, seats: Seats, extras: Extras) -> Self {
        Self::after(History::new(start.into()), seats, extras, Times::default())
    }

    pub fn replay(record: &Record) -> Result<Self, RecordError> {
        let mut history = History::new(record.start);
        for (index, &mv) in record.moves.iter().enumerate() {
            history.push(mv).map_err(|cause| RecordError { index, cause })?;
        }
        let played_out = history.position().ending().is_some();
        let is_party = record.start.is_party();
        let extras = if is_party { Extras::default() } else { record.extras };
        Ok(Self {
            finish_from: record.finish_from.filter(|_| played_out),
            cut_short: record.cut_short.filter(|_| !played_out && !is_party),
            helped: record.helped,
            paused: record.paused,
            ..Self::after(history, record.seats, extras, record.times.clone())
        })
    }

    fn after(mut history: History, seats: Seats, extras: Extras, mut times: Times) -> Self {
        history.pass_if_forced();
        extras.time_control.inspect(|&control| times.follow(control, history.plies()));
        Self {
            history,
            seats,
            extras,
            times,
            finish_from: None,
            cut_short: None,
            helped: false,
            undone: Vec::new(),
            paused: false,
            request: RequestId(0),
        }
    }

    /// Gives whether the game has changed. A stale answer, or an event that does not apply, is dropped.
    pub fn handle(&mut self, event: Event) -> Result<bool, MoveError> {
        let going_on = self.verdict().is_none();
        // A party ends only on the board.
        let can_end = going_on && !self.start().is_party();
        match event {
            Event::Answer { request, mv } if request == self.request && self.asked().is_some() => {
                self.play(&[mv])?;
                self.undone.clear();
            }
            Event::Undo if self.can_undo() => self.undo(),
            Event::Redo if self.can_redo() => self.redo()?,
            Event::TakeBack(side) if going_on && self.has_moved(side) => self.take_back(side),
            Event::Resign(side) if can_end => self.cut_short = Some(Verdict::Resigned(side)),
            Event::AgreeDraw if can_end => self.cut_short = Some(Verdict::DrawAgreed),
            Event::Abandon if can_end => self.cut_short = Some(Verdict::Abandoned),
            Event::CallTime if can_end => self.cut_short = self.turn().map(Verdict::OutOfTime),
            Event::Reopen if self.cut_short.is_some() => self.cut_short = None,
            Event::Finish if self.can_finish() => self.finish()?,
            Event::SetPaused(paused) if paused != self.paused => self.paused = paused,
            Event::Spend(time) if self.spend(time) => {
                self.cut_short = self.turn().map(Verdict::OutOfTime)
            }
            Event::Help if going_on && !self.helped => {
                self.helped = true;
                // The state keeps its id, so a move that is on its way still lands.
                return Ok(true);
            }
            _ => return Ok(false),
        }
        if let Some(control) = self.extras.time_control {
            self.times.follow(control, self.history.plies());
        }
        self.request.0 = self.request.0.wrapping_add(1);
        Ok(true)
    }

    fn play(&mut self, moves: &[Move]) -> Result<(), MoveError> {
        moves.iter().try_for_each(|&mv| self.history.push(mv))?;
        self.history.pass_if_forced();
        Ok(())
    }

    /// Whether the time has run out. A computer's never does.
    fn spend(&mut self, time: Duration) -> bool {
        let Some(side) = self.running_clock() else { return false };
        self.times.spent = self.times.spent.saturating_add(time);
        self.time_left(side) == Some(Duration::ZERO) && !self.seats[side].is_computer()
    }

    fn undo(&mut self) {
        self.helped = true;
        if matches!(self.cut_short, Some(Verdict::OutOfTime(_))) {
            self.times.spent = Duration::ZERO;
        }
        if self.cut_short.take().is_none()
            && let Some(index) = self.last_choice()
        {
            let moves = self.history.split_off(index);
            let (finish_from, times) = (self.finish_from.take(), self.times.clone());
            self.undone.push(Undone { moves, finish_from, times });
        }
    }

    fn take_back(&mut self, side: Side) {
        if let Some(index) = self.last_move_of(side) {
            self.helped = true;
            self.history.split_off(index);
            self.undone.clear();
        }
    }

    fn redo(&mut self) -> Result<(), MoveError> {
        let Some(undone) = self.undone.pop() else { return Ok(()) };
        (self.finish_from, self.times) = (undone.finish_from, undone.times);
        self.play(&undone.moves)
    }

    fn finish(&mut self) -> Result<(), MoveError> {
        self.finish_from = Some(self.plies().len());
        self.undone.clear();
        self.play(&self.finishing_moves().unwrap_or_default())
    }

    /// The index of the last ply that a human chose. Finish is one choice, and a pass is none.
    fn last_choice(&self) -> Option<usize> {
        let chosen =
            |ply: &Ply| ply.mv != Move::Pass && self.seats[ply.before.mover()] == Seat::Human;
        let up_to = self.finish_from.map_or(usize::MAX, |index| index.saturating_add(1));
        self.plies().iter().take(up_to).rposition(chosen)
    }

    fn last_move_of(&self, side: Side) -> Option<usize> {
        self.plies().iter().rposition(|ply| ply.mv != Move::Pass && ply.before.mover() == side)
    }

    pub fn record(&self) -> Record {
        Record {
            start: self.history.start,
            seats: self.seats,
            extras: self.extras,
            times: self.times.clone(),
            moves: self.plies().iter().map(|ply| ply.mv).collect(),
            finish_from: self.finish_from,
            cut_short: self.cut_short,
            helped: self.helped,
            paused: self.paused,
        }
    }

    pub fn start(&self) -> &AnyPosition {
        &self.history.start
    }

    pub fn position(&self) -> &AnyPosition {
        self.history.position()
    }

    pub fn plies(&self) -> &[Ply] {
        self.history.plies()
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The seats of the colours that play, in their order.
    pub fn players(&self) -> impl Iterator<Item = Seat> {
        self.start().colours().iter().map(|&colour| self.seats[colour])
    }

    /// Whose it is, in a game of two.
    fn turn(&self) -> Option<Side> {
        self.position().of_two().map(|position| position.turn())
    }

    pub fn extras(&self) -> Extras {
        self.extras
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        Some(self.times.left(self.extras.time_control?, side.into(), self.position().mover()))
    }

    /// The side whose time is being spent. The clocks wait for each side's first move.
    pub fn running_clock(&self) -> Option<Side> {
        let runs = self.extras.time_control.is_some() && self.plies().len() >= 2;
        self.asked().and(self.turn()).filter(|_| runs)
    }

    pub fn request(&self) -> RequestId {
        self.request
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The seat whose move the game waits for.
    pub fn asked(&self) -> Option<Seat> {
        (!self.paused && self.verdict().is_none()).then(|| self.seats[self.position().mover()])
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.cut_short.or_else(|| Verdict::on_the_board(self.position()))
    }

    /// The side that has just had to pass.
    pub fn passed(&self) -> Option<Side> {
        self.plies().last().filter(|ply| ply.mv == Move::Pass)?.before.mover().side()
    }

    /// In a party, those who still have pieces but were skipped in the last round.
    pub fn skipped(&self) -> Vec<Colour> {
        let was_skipped = |&colour: &Colour| {
            let latest = self.last_round().iter().rfind(|ply| ply.comes_to(colour));
            latest.is_some_and(|ply| ply.after.mover() != colour)
                && !self.position().pieces(colour).is_empty()
        };
        self.start().colours().iter().copied().filter(was_skipped).collect()
    }

    /// In a party, those who lost their last piece in the last round.
    pub fn knocked_out(&self) -> Vec<Colour> {
        let is_out = |position: &AnyPosition, colour| position.pieces(colour).is_empty();
        let fell = |&colour: &Colour| {
            self.last_round().first().is_some_and(|ply| !is_out(&ply.before, colour))
                && is_out(self.position(), colour)
        };
        self.start().colours().iter().copied().filter(fell).collect()
    }

    /// The plies since the turn was last at the mover's seat, while a party goes on.
    fn last_round(&self) -> &[Ply] {
        let (plies, position) = (self.plies(), self.position());
        let earlier =
            plies.split_last().filter(|_| position.is_party() && self.verdict().is_none());
        let Some((_, earlier)) = earlier else { return &[] };
        &plies[earlier
            .iter()
            .rposition(|ply| ply.comes_to(position.mover()))
            .map_or(0, |it| it + 1)..]
    }

    pub fn human_has_moved(&self) -> bool {
        self.last_choice().is_some()
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.last_move_of(side).is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.cut_short.is_some() || self.human_has_moved()
    }

    pub fn can_redo(&self) -> bool {
        self.cut_short.is_none() && !self.undone.is_empty()
    }

    pub fn can_finish(&self) -> bool {
        self.finishing_moves().is_some()
    }

    /// What [`Event::Finish`] would play, with the passes between.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        (self.asked() == Some(Seat::Human)).then(|| winning_clones(self.position()))?
    }

    /// The side for which a person at this device would resign.
    pub fn resigner(&self) -> Option<Side> {
        let turn = self.turn()?;
        let human = [turn, !turn].into_iter().find(|&side| self.seats[side] == Seat::Human);
        human.filter(|_| self.verdict().is_none())
    }

    /// The plies left before the no-clone end, once it is near.
    pub fn countdown(&self) -> Option<u32> {
        let left = NO_CLONE_LIMIT.saturating_sub(self.position().plies_since_clone());
        (left <= COUNTDOWN_PLIES && self.verdict().is_none()).then_some(left)
    }
}
