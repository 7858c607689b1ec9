//! Carries out requests, and the effects that the game asks for.

mod coach;
mod library;
mod local;
mod nearby;
mod phone;
mod saving;
mod serve;
mod showing;

use std::mem;
use std::time::Duration;

use ataxx_game::{Effect, Event, Game, Seat};
use ataxx_protocol::{Act, Input, Name};
use ataxx_rules::Pgn;
use jiff::Timestamp;
use library::{parse_fen, position_reply};
use phone::Phone;
pub(crate) use serve::serve;
use tokio::time::Instant;

use crate::about::about;
use crate::api::{
    self, BoardView, LayoutView, Options, PerSide, Refusal, Reply, Request, Setup, State, Update,
    playable,
};
use crate::coach::{Hint, Reviewing, Study};
use crate::computer::Computer;
use crate::files::{Files, Import, OpenGame, Progress, Slot};
use crate::nearby::Nearby;
use crate::{Config, Role, pgn};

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
    /// When the next save is due, while a clock runs or the data folder has trouble.
    next_save: Option<Instant>,
    /// Whether the player has been asked if they will quit without what is unsaved.
    asks_to_quit: bool,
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
        let is_first_launch = is_app && is_new && files.notice().is_none();
        let offers_tutorial = is_first_launch || files.stored_screen().offers_tutorial;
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
            local: stored.unwrap_or_else(|| OpenGame::placeholder(Setup::first_game())),
            clock_since: None,
            next_save: None,
            asks_to_quit: false,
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
        if session.is_due_to_resume_nearby() {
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
        self.save_what_is_due();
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
                let (name, position) = (Name::new(&name)?, playable(parse_fen(&fen)?)?);
                self.files.save_layout(&name, &position, &mut self.options.setup.layout)?;
                self.save();
                self.show_any_change(0);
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
            Request::DismissNotice => self.files.dismiss_notice(),
            Request::Quit => self.quit()?,
            Request::Stay => self.asks_to_quit = false,
            Request::Pgn => return Ok(Reply::Pgn { text: self.pgn(pgn::plain) }),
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
        // In the background the app may be killed.
        self.save_what_is_due();
        self.tell_nearby(Input::Tick);
        self.show_any_change(0);
        self.ask_local_seat();
    }

    fn ask_local_seat(&mut self) {
        if let Some(seat) = self.local.game.asked().filter(|_| !self.shows_nearby_game()) {
            self.ask(seat);
        }
    }

    fn set_covered(&mut self, covered: bool) {
        if mem::replace(&mut self.covered, covered) != covered && self.is_watched() {
            self.computer.stop();
            self.ask_local_seat();
        }
        self.save_what_is_due();
        // The page may have been reloaded, and have forgotten them.
        if !covered {
            self.study = None;
            self.reviewing.take_if(|reviewing| !reviewing.is_done());
        }
        self.show_any_change(0);
    }

    /// Whether the game on the screen is one between two computers.
    fn is_watched(&self) -> bool {
        let seats = self.shown().1.seats();
        [seats.red, seats.blue].iter().all(|seat| matches!(seat, Seat::Computer { .. }))
    }

    /// The game on the screen.
    fn pgn(&self, write: fn(&Game, Timestamp, &PerSide<api::Seat>, Option<&str>) -> Pgn) -> String {
        let (slot, game) = self.shown();
        let opponent = self.nearby.as_ref().and_then(|nearby| nearby.node().opponent());
        let seats = PerSide::new(
            game.seats(),
            &opponent.map(|them| them.name.to_string()).unwrap_or_default(),
        );
        write(game, slot.started, &seats, self.own_name().as_deref()).to_string()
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
        self.files.end_stand_in();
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
            Seat::Computer { .. } if !self.in_front || self.covered && self.is_watched() => {}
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
}
