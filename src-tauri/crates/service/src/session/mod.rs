//! Carries out requests, and the effects that the game asks for.

mod coach;
mod library;
mod local;
mod nearby;
mod phone;
mod serve;
mod showing;

use std::mem;
use std::time::Duration;

use ataxx_game::{Effect, Event, Game, Seat};
use ataxx_protocol::{Act, Input, Name};
use library::{parse_fen, position_reply};
use phone::Phone;
pub(crate) use serve::serve;
use tokio::time::Instant;

use crate::about::about;
use crate::api::{
    BoardView, LayoutView, Options, PerSide, Refusal, Reply, Request, Setup, State, Update,
    playable,
};
use crate::coach::{Hint, Reviewing, Study};
use crate::computer::Computer;
use crate::files::{Files, Import, OpenGame, Progress, Slot};
use crate::nearby::Nearby;
use crate::pgn::pgn;
use crate::{Config, Role};

struct Session {
    /// Thinks only for the game on the screen.
    computer: Computer,
    /// None until Nearby is first opened.
    nearby: Option<Nearby>,
    import: Import,
    /// For the local game's position.
    hint: Option<Hint>,
    study: Option<Study>,
    reviewing: Option<Reviewing>,
    progress: Progress,
    offers_tutorial: bool,
    role: Role,
    files: Files,
    options: Options,
    /// It waits while a nearby game is on the screen.
    local: OpenGame,
    /// While its clock runs, the moment up to which it has been charged.
    clock_since: Option<Instant>,
    in_front: bool,
    /// Whether a sheet lies over the game.
    covered: bool,
    phone: Option<Phone>,
    pace: Duration,
    last_shown: Option<State>,
    on_update: Box<dyn FnMut(Update) + Send>,
}

impl Session {
    fn open(config: Config) -> Self {
        let Config { role, data_dir, options_store, pace, on_update, phone } = config;
        let is_app = matches!(role, Role::App);
        let import = Import::new(data_dir.clone());
        let mut files = Files::new(data_dir, options_store, !is_app);
        let options = files.load_options();
        if is_app {
            files.empty_bin();
        }
        let progress = if is_app { files.load_progress() } else { Progress::default() };
        let resumes = matches!(role, Role::App | Role::Terminal);
        let stored = resumes.then(|| files.load_game()).flatten();
        let is_new = resumes && stored.is_none();
        let offers_tutorial = is_app && is_new && files.notice().is_none();
        let mut session = Self {
            computer: Computer::default(),
            nearby: None,
            import,
            hint: None,
            study: None,
            reviewing: None,
            progress,
            offers_tutorial,
            role,
            files,
            options,
            local: stored.unwrap_or_else(|| OpenGame::unsaved(Setup::first_game())),
            clock_since: None,
            in_front: true,
            covered: false,
            phone: phone.map(Phone::new),
            pace,
            last_shown: None,
            on_update,
        };
        if is_new {
            session.local = session.game_from_options();
        }
        if is_app && session.options.nearby.opened {
            session.resume_nearby();
        }
        if !session.shows_nearby_game() {
            session.carry_out(session.local.game.open());
        }
        session.tell_nearby(Input::Tick);
        session
    }

    fn game_from_options(&mut self) -> OpenGame {
        let game = self.new_game(&self.options.setup.clone(), rand::random());
        game.unwrap_or_else(|_| self.files.adopt(Setup::first_game(), false))
    }

    async fn close(mut self) {
        self.computer.stop();
        if self.clock_since.is_some() {
            self.save();
        }
        if let Some(nearby) = self.nearby {
            nearby.close(&mut self.files).await;
        }
    }

    fn shows_nearby_game(&self) -> bool {
        self.nearby.as_ref().is_some_and(|nearby| nearby.watched().is_some())
    }

    /// The game on the screen.
    fn shown(&self) -> (&Slot, &Game) {
        let nearby = self.nearby.as_ref().and_then(Nearby::watched);
        nearby.map_or((&self.local.slot, &self.local.game), |(slot, table)| (slot, table.game()))
    }

    fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::State => return Ok(Reply::State { state: Box::new(self.state()) }),
            Request::About => return Ok(about()),
            Request::Layouts => {
                return Ok(Reply::Layouts { layouts: LayoutView::all(self.files.load_layouts()) });
            }
            Request::Examine { drawing } => return Ok(position_reply(&drawing.position()?, None)),
            Request::SaveLayout { fen, name } => {
                self.files.save_layout(&Name::new(&name)?, &playable(parse_fen(&fen)?)?)?;
            }
            Request::DeleteLayout { fen } => self.files.delete_layout(&parse_fen(&fen)?)?,
            Request::Library { request } => return self.handle_library(request),
            Request::Coach { request } => return self.handle_coach(request),
            Request::Preview { setup, seed, invitation } => {
                let (start, _) = setup.start(seed, invitation)?;
                return Ok(Reply::Preview { board: BoardView::new(&start, None) });
            }
            Request::NewGame { setup, seed } => {
                let open = self.new_game(&setup, seed)?;
                self.options.setup = setup;
                self.switch_to(open);
            }
            Request::Act { game, action }
                if self.study.as_ref().is_some_and(|it| it.id() == game) =>
            {
                self.act_in_study(action)?;
            }
            // The game was replaced while the request was on its way.
            Request::Act { game, .. } if game != self.shown().0.id.as_str() => {}
            Request::Act { action, .. } if self.shows_nearby_game() => self.act_nearby(action)?,
            Request::Act { action, .. } => self.act(action)?,
            Request::SetPreferences { preferences } => {
                self.options.preferences = preferences;
                self.save();
                self.show(0);
            }
            Request::DismissNotice => {
                self.files.dismiss_notice();
                self.show(0);
            }
            Request::Pgn => return Ok(Reply::Pgn { text: self.pgn() }),
            Request::Nearby { request } => self.handle_nearby(request)?,
            Request::SetInFront { front } => self.set_in_front(front),
            Request::SetCovered { covered } => self.set_covered(covered),
            Request::Phone { order } => self.order(order),
            Request::SetAccess { access } => self.set_access(access),
            Request::SetInsets { insets } => self.set_insets(insets),
        }
        Ok(Reply::Done)
    }

    fn set_in_front(&mut self, front: bool) {
        if mem::replace(&mut self.in_front, front) == front {
            return;
        }
        self.computer.stop();
        // The app may now be killed. All but the clock's time is saved already, unless that failed.
        if !front && (self.files.last_save_failed() || self.clock_since.is_some()) {
            self.save();
        }
        self.tell_nearby(Input::Tick);
        self.show_any_change(0);
        if let Some(seat) = self.local.game.asked().filter(|_| !self.shows_nearby_game()) {
            self.ask(seat);
        }
    }

    fn set_covered(&mut self, covered: bool) {
        self.covered = covered;
        // The page may have been reloaded, and have forgotten them.
        if !covered {
            self.study = None;
            self.reviewing.take_if(|reviewing| !reviewing.is_done());
        }
        self.show_any_change(0);
    }

    fn pgn(&self) -> String {
        let (slot, game) = self.shown();
        let opponent = self.nearby.as_ref().and_then(|nearby| nearby.node().opponent());
        let seats = PerSide::new(
            game.seats(),
            &opponent.map(|them| them.name.to_string()).unwrap_or_default(),
        );
        pgn(game, slot.started, &seats, self.own_name().as_deref()).to_string()
    }

    /// What players nearby see.
    fn own_name(&self) -> Option<String> {
        self.nearby.as_ref().map(|nearby| nearby.node().name().to_string())
    }

    fn take_answer(&mut self, answer: Event) {
        if let Event::Answer { mv, .. } = answer
            && self.shows_nearby_game()
        {
            return self.tell_nearby(Input::Act(vec![Act::Move(mv)]));
        }
        let effects = self.local.game.handle(answer);
        debug_assert!(effects.is_ok(), "the engine chooses among the legal moves");
        self.carry_out(effects.unwrap_or_default());
    }

    fn switch_to(&mut self, open: OpenGame) {
        let previous = mem::replace(&mut self.local, open);
        (self.clock_since, self.offers_tutorial) = (None, false);
        if self.shows_nearby_game() {
            self.tell_nearby(Input::Watch(None));
        } else {
            self.carry_out(self.local.game.open());
        }
        self.files.put_away(previous);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        if !effects.is_empty() {
            self.computer.stop();
            self.hint = None;
        }
        for effect in effects {
            match effect {
                Effect::Save => self.save(),
                Effect::Show { new_plies } => self.show(new_plies),
                Effect::Ask { seat, .. } => self.ask(seat),
            }
        }
    }

    fn ask(&mut self, seat: Seat) {
        match seat {
            // The update that was just shown lists a human's moves, and the log tells a remote one.
            Seat::Human | Seat::Remote => {}
            Seat::Computer { .. } if !self.in_front => {}
            Seat::Computer { level } => {
                let nearby = self.nearby.as_ref().and_then(Nearby::watched);
                let game = nearby.map_or(&self.local.game, |(_, table)| table.game());
                self.computer.ask(game, level, self.pace());
            }
        }
    }

    /// Brisker when there is no animation to wait for, or the other side can only pass.
    fn pace(&self) -> Duration {
        let passed = self.shown().1.passed().is_some();
        if passed || !self.options.preferences.animation { self.pace / 2 } else { self.pace }
    }

    fn save(&mut self) {
        if let Some(nearby) = &mut self.nearby {
            nearby.save_unsaved(&mut self.files);
        }
        if matches!(self.role, Role::App | Role::Terminal) {
            let nearby = self.nearby.as_ref().and_then(Nearby::watched).map(|(slot, _)| &slot.id);
            self.progress.follow(&self.local);
            self.files.save(&self.local, nearby, &self.options, &self.progress);
        }
    }
}
