//! The game on this device: its clocks, its hint, and what its end comes to.

use std::time::Duration;

use ataxx_coach::{Finished, Rating, Score, Stage};
use ataxx_engine::{Level, Strength};
use ataxx_game::{Event, Game, Seat, Verdict};
use ataxx_rules::{Move, MoveError, Side, Tiling};

use super::computer::Mind;
use super::hint::Hint;
use crate::api::{Cast, ClockView, EngineFault, GameView, PerColour, RatingChange};
use crate::archive::Change;
use crate::context::Context;
use crate::journey;
use crate::records::{Edit, GameRecord, Household, Occasion, OwnEngine, Progress, Slot, Step};
use crate::saving::BETWEEN_SAVES;
use crate::shell::JobId;
use crate::time::Now;

/// While a clock runs the session wakes for every save. After this long it must have been frozen.
const LONGEST_WAIT: Duration = BETWEEN_SAVES.saturating_mul(3);

pub(super) struct LocalGame {
    slot: Slot,
    game: Game,
    occasion: Occasion,
    /// The one that the occasion names.
    stage: Option<Stage>,
    /// Why the player's own engine is not asked any more.
    pub(super) engine_fault: Option<EngineFault>,
    /// It is not stored until a person moves in it.
    stands_in: bool,
    hint: Option<Hint>,
    /// While a clock runs, the moment up to which it has been charged.
    charged_until: Option<Duration>,
    /// How often the page's countdown has had to be put right.
    corrections: u32,
}

impl LocalGame {
    pub(super) fn resume(slot: Slot, game: Game, occasion: Occasion, cx: &mut Context) -> Self {
        let local = Self {
            slot,
            game,
            stage: occasion.stage.as_deref().and_then(Stage::find),
            occasion,
            engine_fault: None,
            stands_in: false,
            hint: None,
            charged_until: None,
            corrections: 0,
        };
        // A kill may have come between the game's file and its result.
        local.save_result(cx);
        local
    }

    pub(super) fn begin(game: Game, occasion: Occasion, stands_in: bool, cx: &mut Context) -> Self {
        let mut local = Self { stands_in, ..Self::resume(cx.new_slot(), game, occasion, cx) };
        local.save(cx);
        local
    }

    /// It is kept if a person moved in it.
    pub(super) fn put_away(mut self, cx: &mut Context) {
        self.run_clock(false, cx);
        if !self.game.human_has_moved() {
            cx.save(Change::Discard(self.slot.id));
        }
    }

    pub(super) fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    pub(super) fn mind<'a>(&mut self, own: Option<&'a OwnEngine>) -> Mind<'a> {
        let Some(name) = self.occasion.engine.as_ref().filter(|_| self.engine_fault.is_none())
        else {
            let Occasion { auto: strength, character, .. } = self.occasion;
            return Mind::BuiltIn { strength, character };
        };
        let own = own.filter(|own| own.name == *name);
        self.engine_fault = own.is_none().then_some(EngineFault::CantStart);
        own.map_or(Mind::PLAIN, |own| Mind::Program(&own.program))
    }

    pub(super) fn stands_in(&self) -> bool {
        self.stands_in
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.game.start().tiling()
    }

    pub(super) fn record(&self, now: Now) -> GameRecord {
        GameRecord::local(&self.slot, &self.game, &self.occasion, now)
    }

    pub(super) fn submit(&mut self, event: Event, cx: &mut Context) -> Result<(), MoveError> {
        // Of all results only a resignation goes with an undo, as a slip of the finger.
        let has_resigned = matches!(self.game.verdict(), Some(Verdict::Resigned(_)));
        if event == Event::Undo && has_resigned && !self.game.is_helped() {
            let game = self.slot.id.as_str().into();
            self.credit(Step::ResignationUndone { tiling: self.tiling(), game }, cx);
        }
        if self.game.handle(event)? {
            self.hint.take_if(|_| event != Event::Help);
            self.save(cx);
        }
        Ok(())
    }

    fn save(&mut self, cx: &mut Context) {
        self.stands_in &= !self.game.human_has_moved();
        if !self.stands_in {
            cx.save(Change::Game(Box::new(self.record(cx.now))));
            self.save_result(cx);
        }
    }

    fn save_result(&self, cx: &mut Context) {
        let Self { slot, game, occasion: Occasion { auto, .. }, .. } = self;
        let Some(verdict) = game.verdict().filter(|_| game.human_has_moved()) else { return };
        if let Some(stage) = &self.stage {
            let (stars, game) = (journey::stars_earned(stage, game), slot.id.as_str().into());
            self.credit(Step::Attempted { stage: stage.id.clone(), game, stars }, cx);
        }
        let Some((side, level)) = self.against_level() else { return };
        let score = match verdict.winner() {
            None => Score::Drawn,
            Some(winner) if winner == side => Score::Won,
            Some(_) => Score::Lost,
        };
        let counts = self.counts();
        let strength = auto.or(Level::new(level).map(Strength::from)).map(Strength::hundredths);
        let finished = Finished { game: slot.id.as_str().into(), level, strength, score, counts };
        self.credit(Step::Ended { tiling: self.tiling(), finished, on_auto: auto.is_some() }, cx);
    }

    fn credit(&self, step: Step, cx: &mut Context) {
        cx.save(Change::Profile(self.occasion.profile, Edit::Step(step)));
    }

    fn counts(&self) -> bool {
        !self.game.is_helped() && self.game.start().of_two().is_some_and(|it| it.is_fair_start())
    }

    fn rating_change(&self, progress: &Progress) -> Option<RatingChange> {
        self.game.verdict()?;
        let climb = progress
            .results(self.tiling())
            .climb()
            .find(|it| it.finished.game == self.slot.id.as_str())?;
        let before = (climb.before != Rating::default()).then(|| climb.before.points());
        let after = climb.after.points();
        Some(RatingChange { before, after, provisional: climb.after.is_provisional() })
            .filter(|_| self.counts())
    }

    /// The person's side and the built-in computer's level, in a game of two.
    pub(super) fn against_computer(&self) -> Option<(Side, u8)> {
        let seats = self.game.start().of_two().map(|_| self.game.seats())?;
        Side::BOTH.into_iter().find_map(|side| match (seats[side], seats[!side]) {
            (Seat::Human, Seat::Computer { level }) if self.occasion.engine.is_none() => {
                Some((side, level))
            }
            _ => None,
        })
    }

    /// The same outside the journey, where a result says something about the level.
    fn against_level(&self) -> Option<(Side, u8)> {
        self.against_computer().filter(|_| self.occasion.stage.is_none())
    }

    /// The level above the computer that a person has just beaten. Auto needs no such offer.
    pub(super) fn next_level(&self) -> Option<u8> {
        let ((side, level), winner) = (self.against_level()?, self.game.verdict()?.winner()?);
        Level::new(level + 1)
            .filter(|_| winner == side && self.occasion.auto.is_none())
            .map(Level::number)
    }

    pub(super) fn easier_level(&self, progress: &Progress) -> Option<u8> {
        // The results may hold an earlier end of this game.
        let has_lost = self.game.seats()[self.game.verdict()?.winner()?] != Seat::Human;
        progress
            .results(self.tiling())
            .easier_after(self.slot.id.as_str())
            .filter(|_| has_lost && self.occasion.auto.is_none())
    }

    pub(super) fn note_help(&mut self, cx: &mut Context) {
        // Only a move can be refused.
        let _ = self.submit(Event::Help, cx);
    }

    pub(super) fn give_hint(&mut self, cx: &mut Context) {
        match &mut self.hint {
            Some(hint) => hint.reveal(),
            None if self.game.asked() == Some(Seat::Human) => {
                self.hint = Some(Hint::search(*self.game.position(), cx));
                self.note_help(cx);
            }
            None => {}
        }
    }

    pub(super) fn hint_job(&self) -> Option<JobId> {
        self.hint.as_ref()?.job()
    }

    pub(super) fn take_hint(&mut self, job: JobId, mv: Move) {
        self.hint.iter_mut().for_each(|hint| hint.take_move(job, mv));
    }

    /// Due before anything that can change the game, so that the right side pays.
    pub(super) fn charge_clock(&mut self, cx: &mut Context) {
        let Some(since) = self.charged_until else { return };
        self.charged_until = Some(cx.now.uptime);
        let mut spent = cx.now.uptime.saturating_sub(since);
        if spent > LONGEST_WAIT {
            (spent, self.corrections) = (BETWEEN_SAVES, self.corrections.wrapping_add(1));
        }
        // Only a move can be refused.
        let _ = self.submit(Event::Spend(spent), cx);
    }

    /// The clocks wait while nobody can see the board.
    pub(super) fn run_clock(&mut self, is_in_sight: bool, cx: &mut Context) {
        if is_in_sight && self.game.running_clock().is_some() {
            self.charged_until.get_or_insert(cx.now.uptime);
        } else {
            self.save_clock(cx);
            self.charged_until = None;
        }
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.charged_until.is_some()
    }

    pub(super) fn save_clock(&mut self, cx: &mut Context) {
        if self.clock_runs() {
            self.save(cx);
        }
    }

    /// When a person's time will run out.
    pub(super) fn flag_falls_at(&self) -> Option<Duration> {
        let side = self.game.running_clock().filter(|_| self.game.asked() == Some(Seat::Human))?;
        self.charged_until?.checked_add(self.game.time_left(side)?)
    }

    /// Where several people share the device, it says whose game this is.
    fn cast(&self, owner: &Progress, is_shared: bool) -> Cast {
        let mut cast = Cast::new(&self.occasion, &self.game);
        if let Some((ours, _)) = self.against_computer().filter(|_| is_shared) {
            let name = |side| owner.name.as_ref().filter(|_| side == ours).map(|it| it.to_string());
            cast.names = PerColour::each(self.game.start(), name);
        }
        cast
    }

    pub(super) fn view(&self, household: &Household) -> GameView {
        let progress = household.find(self.occasion.profile).unwrap_or(household.current());
        let clock = ClockView::new(&self.game, Duration::ZERO, !self.clock_runs());
        GameView {
            cast: self.cast(progress, household.is_shared()),
            stage: self.stage.as_ref().map(|it| journey::view(it, &self.game, &progress.journey)),
            rated: self.against_level().map(|_| self.counts()),
            rating: self.rating_change(progress),
            engine_fault: self.engine_fault,
            next_level: self.next_level(),
            easier_level: self.easier_level(progress),
            on_auto: self.occasion.auto.is_some(),
            clock: clock.map(|clock| ClockView { corrections: self.corrections, ..clock }),
            hint: self.hint.as_ref().and_then(Hint::view),
            ..GameView::new(self.slot.id.as_str(), &self.game)
        }
    }
}
