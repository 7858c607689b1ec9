//! One local game and any nearby ones, of which one is on the screen. Every move reaches it through
//! [`Play::submit`], and the computer is asked by [`Play::think`], whichever kind it is.

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use ataxx_game::{Event, Game, Seat};
use ataxx_rules::Move;

use super::computer::{Computer, Mind};
use super::local::LocalGame;
use crate::api::{Action, EngineFault, GameView, Refusal};
use crate::archive::Resumed;
use crate::context::Context;
use crate::device::Device;
use crate::journey;
use crate::nearby::Nearby;
use crate::records::{
    GameId, Household, Occasion, Opponent, Options, Origin, Progress, Screen, Setup, Slot,
    StoredGame,
};
use crate::shell::JobId;

pub(crate) struct Play {
    /// It waits while a nearby game is on the screen.
    local: LocalGame,
    /// None until Nearby is first opened.
    nearby: Option<Nearby>,
    computer: Computer,
    pub(crate) offers_tutorial: bool,
}

impl Play {
    pub(crate) fn new(
        resumed: Resumed,
        pace: Duration,
        options: &Options,
        progress: &Progress,
        cx: &mut Context,
    ) -> Self {
        let stands_in = matches!(resumed, Resumed::StandIn);
        let stored = if let Resumed::Game(stored) = resumed { resume(*stored, cx) } else { None };
        let local = stored.unwrap_or_else(|| as_last_chosen(options, progress, stands_in, cx));
        Self { local, nearby: None, computer: Computer::new(pace), offers_tutorial: false }
    }

    /// Without the feature the compiler can see that there is none, and drops the code that needs it.
    pub(crate) fn nearby(&self) -> Option<&Nearby> {
        if cfg!(feature = "nearby") { self.nearby.as_ref() } else { None }
    }

    pub(crate) fn nearby_mut(&mut self) -> Option<&mut Nearby> {
        if cfg!(feature = "nearby") { self.nearby.as_mut() } else { None }
    }

    pub(crate) fn set_nearby(&mut self, nearby: Nearby) {
        self.nearby = Some(nearby);
    }

    /// The game on the screen.
    pub(crate) fn shown(&self) -> (&Slot, &Game) {
        let nearby = self.nearby().and_then(Nearby::watched);
        nearby.map_or((self.local.slot(), self.local.game()), |(slot, table)| (slot, table.game()))
    }

    fn shows_nearby_game(&self) -> bool {
        self.nearby().is_some_and(|nearby| nearby.watched().is_some())
    }

    pub(crate) fn is_playing_nearby(&self) -> bool {
        self.shows_nearby_game() && self.shown().1.verdict().is_none()
    }

    pub(crate) fn local_id(&self) -> &GameId {
        &self.local.slot().id
    }

    pub(crate) fn local_game(&self) -> &Game {
        self.local.game()
    }

    /// Those that this program is playing.
    pub(crate) fn ids(&self) -> BTreeSet<GameId> {
        self.nearby().into_iter().flat_map(Nearby::ids).chain([self.local_id()]).cloned().collect()
    }

    /// One of them, as it would be stored. So it can be had from a folder that is in trouble.
    pub(crate) fn snapshot(&self, id: &GameId, cx: &Context) -> Option<StoredGame> {
        let local = (id == self.local_id()).then(|| self.local.record(cx.now));
        local.or_else(|| self.nearby()?.record(id, cx.now))?.open(id, cx.now)
    }

    pub(crate) fn screen(&self) -> Option<Screen> {
        let nearby = self.shows_nearby_game().then(|| self.shown().0.id.clone());
        let (game, offers_tutorial) = (self.local_id().clone(), self.offers_tutorial);
        (!self.local.stands_in()).then_some(Screen { game, nearby, offers_tutorial })
    }

    pub(crate) fn act(
        &mut self,
        action: &Action,
        Options { setup, .. }: &mut Options,
        progress: &Progress,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let game = self.shown().1;
        if let Some(event) = action.event(game, game.request().0)? {
            return self.submit(event, cx);
        }
        let can_wait_in_local_game =
            self.local.game().verdict().is_none() && self.local.against_computer().is_some();
        let is_stage = self.local.occasion().stage.is_some();
        match (action, self.nearby_mut().filter(|nearby| nearby.watched().is_some())) {
            (Action::Hint, None) => self.local.give_hint(cx),
            (Action::PlayAgain | Action::Rematch, None) if is_stage => self.retry(progress, cx)?,
            (Action::PlayAgain, None) => self.play_again(false, None, progress, cx),
            (Action::Rematch, None) => self.play_again(true, None, progress, cx),
            (Action::NextLevel, None) => {
                self.change_level(self.local.next_level(), setup, progress, cx)
            }
            (Action::EasierLevel, None) => {
                self.change_level(self.local.easier_level(progress), setup, progress, cx);
            }
            (Action::PlayAgain | Action::Rematch, Some(nearby)) => nearby.ask_for_rematch(cx),
            (Action::OfferDraw, Some(nearby)) => nearby.offer_draw(cx),
            (&Action::Answer { offer, accept }, Some(nearby)) => nearby.answer(offer, accept, cx),
            (Action::Abandon, Some(nearby)) => nearby.submit(Event::Abandon, cx),
            (Action::Meanwhile, Some(_)) if !can_wait_in_local_game => {
                let setup = Setup { opponent: Opponent::Computer, ..setup.clone() };
                let (game, occasion) = setup.game(cx.random(), progress, None)?;
                self.begin(game, occasion, cx);
            }
            (Action::Leave | Action::Meanwhile, Some(nearby)) => nearby.watch(None, cx),
            _ => {}
        }
        Ok(())
    }

    fn submit(&mut self, event: Event, cx: &mut Context) -> Result<(), Refusal> {
        match self.nearby_mut().filter(|nearby| nearby.watched().is_some()) {
            Some(nearby) => nearby.submit(event, cx),
            None => self.local.submit(event, cx).or(Err(Refusal::IllegalMove))?,
        }
        Ok(())
    }

    fn change_level(
        &mut self,
        level: Option<u8>,
        setup: &mut Setup,
        progress: &Progress,
        cx: &mut Context,
    ) {
        if let Some(level) = level {
            setup.level = level;
            self.play_again(false, Some(level), progress, cx);
        }
    }

    fn retry(&mut self, progress: &Progress, cx: &mut Context) -> Result<(), Refusal> {
        let stage = self.local.occasion().stage.as_deref().unwrap_or_default();
        let (game, occasion) = journey::game(stage, false, progress)?;
        self.begin(game, occasion, cx);
        Ok(())
    }

    /// Starts over on the same board.
    fn play_again(
        &mut self,
        is_rematch: bool,
        level: Option<u8>,
        progress: &Progress,
        cx: &mut Context,
    ) {
        let game = self.local.game();
        let auto = self
            .local
            .occasion()
            .auto
            .map(|_| progress.results(self.local.tiling()).auto().strength());
        let level = level.or(auto.map(|strength| strength.level().number()));
        let seats = level.map_or(game.seats(), |level| game.seats().at_level(level));
        let mut people = self.local.occasion().people_after(game);
        let game = match game.start().of_two() {
            Some(start) if is_rematch => {
                people.swap(0, 1);
                let (start, extras) = game.extras().for_rematch(start);
                Game::with_extras(start, seats.swapped(), extras)
            }
            Some(start) => Game::with_extras(start, seats, game.extras()),
            // Everyone keeps their colour, and with it their corner of the table.
            None if is_rematch => Game::new(game.start().as_next_start(), seats),
            None => Game::new(*game.start(), seats),
        };
        self.begin(
            game,
            Occasion { auto, people, profile: progress.id, ..self.local.occasion().clone() },
            cx,
        );
    }

    pub(crate) fn begin(&mut self, game: Game, occasion: Occasion, cx: &mut Context) {
        self.switch_to(LocalGame::begin(game, occasion, false, cx), cx);
    }

    pub(crate) fn begin_afresh(
        &mut self,
        options: &Options,
        progress: &Progress,
        cx: &mut Context,
    ) {
        self.switch_to(as_last_chosen(options, progress, false, cx), cx);
    }

    /// Refuses any but a local game.
    pub(crate) fn resume(&mut self, stored: StoredGame, cx: &mut Context) -> Result<(), Refusal> {
        self.switch_to(resume(stored, cx).ok_or(Refusal::UnknownGame)?, cx);
        Ok(())
    }

    fn switch_to(&mut self, local: LocalGame, cx: &mut Context) {
        mem::replace(&mut self.local, local).put_away(cx);
        self.offers_tutorial = false;
        self.nearby_mut().into_iter().for_each(|nearby| nearby.watch(None, cx));
    }

    /// Puts a game on the screen, and gives whether it is one that this program is playing.
    pub(crate) fn show(&mut self, id: &GameId, cx: &mut Context) -> bool {
        let is_ours = self.ids().contains(id);
        if let Some(nearby) = self.nearby_mut().filter(|_| is_ours) {
            nearby.watch(Some(id), cx);
        }
        is_ours
    }

    /// For a game that is to be deleted. Unlike a new game, this leaves a nearby one on the screen.
    pub(crate) fn let_go(
        &mut self,
        id: &GameId,
        options: &Options,
        progress: &Progress,
        cx: &mut Context,
    ) {
        if id == self.local_id() {
            self.local.run_clock(false, cx);
            self.local = as_last_chosen(options, progress, false, cx);
        }
        self.nearby_mut().into_iter().for_each(|nearby| nearby.forget(id, cx));
    }

    pub(crate) fn note_help(&mut self, cx: &mut Context) {
        self.local.note_help(cx);
    }

    pub(crate) fn charge_clock(&mut self, cx: &mut Context) {
        self.local.charge_clock(cx);
    }

    pub(crate) fn run_clock(&mut self, device: &Device, cx: &mut Context) {
        self.local.run_clock(self.local_is_in_sight(device), cx);
    }

    pub(crate) fn save_clock(&mut self, cx: &mut Context) {
        self.local.save_clock(cx);
    }

    pub(crate) fn clock_runs(&self) -> bool {
        self.local.clock_runs()
    }

    fn local_is_in_sight(&self, device: &Device) -> bool {
        device.in_front && !device.covered && !self.shows_nearby_game()
    }

    fn shows_only_computers(&self) -> bool {
        self.shown().1.players().all(Seat::is_computer)
    }

    /// Whether the local game goes on even if nobody touches the screen.
    pub(crate) fn runs_by_itself(&self, device: &Device) -> bool {
        let is_played_out = self.shows_only_computers() && self.local.game().asked().is_some();
        self.clock_runs() || self.local_is_in_sight(device) && is_played_out
    }

    /// Starts or stops the computer, as is due. It thinks only for the game on the screen.
    pub(crate) fn think(&mut self, device: &Device, options: &Options, cx: &mut Context) {
        let (animates, mind) =
            (options.preferences.animation, self.local.mind(options.engine.as_ref()));
        let must_wait = !device.in_front || device.covered && self.shows_only_computers();
        match self.nearby.as_ref().and_then(|nearby| Some((nearby, nearby.watched()?))) {
            _ if must_wait => self.computer.stop(),
            // After a restart the opponent may have moves of ours that we have lost.
            Some((nearby, _)) if !nearby.is_in_step() => self.computer.stop(),
            Some((_, (slot, table))) => {
                self.computer.follow(&slot.id, table.game(), Mind::PLAIN, animates, cx)
            }
            None => {
                self.computer.follow(&self.local.slot().id, self.local.game(), mind, animates, cx)
            }
        }
    }

    pub(crate) fn jobs(&self) -> [Option<JobId>; 2] {
        [self.computer.job(), self.local.hint_job()]
    }

    pub(crate) fn take_move(&mut self, job: JobId, mv: Move) {
        self.computer.take_move(job, mv);
        self.local.take_hint(job, mv);
    }

    /// The built-in computer is then asked instead.
    pub(crate) fn take_engine_fault(&mut self, fault: EngineFault) {
        self.local.engine_fault = Some(fault);
        self.computer.stop();
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let tick = self.nearby().and_then(Nearby::next_tick);
        [self.computer.answers_at(), self.local.flag_falls_at(), tick].into_iter().flatten().min()
    }

    pub(crate) fn wake(&mut self, cx: &mut Context) {
        if let Some(answer) = self.computer.due_answer(cx.now.uptime) {
            let submitted = self.submit(answer, cx);
            debug_assert!(submitted.is_ok(), "the engine chooses among the legal moves");
        }
        self.nearby_mut().into_iter().for_each(|nearby| nearby.wake(cx));
    }

    pub(crate) fn view(&self, household: &Household) -> GameView {
        self.nearby().and_then(Nearby::game_view).unwrap_or_else(|| self.local.view(household))
    }
}

fn resume(StoredGame { slot, origin, .. }: StoredGame, cx: &mut Context) -> Option<LocalGame> {
    let Origin::Local { game, occasion } = origin else { return None };
    Some(LocalGame::resume(slot, game, occasion, cx))
}

fn as_last_chosen(
    options: &Options,
    progress: &Progress,
    stands_in: bool,
    cx: &mut Context,
) -> LocalGame {
    let chosen = options.setup.game(cx.random(), progress, options.engine.as_ref());
    let plain = Occasion { profile: progress.id, ..Occasion::default() };
    let (game, occasion) = chosen.unwrap_or((Setup::first_game(), plain));
    LocalGame::begin(game, occasion, stands_in, cx)
}
