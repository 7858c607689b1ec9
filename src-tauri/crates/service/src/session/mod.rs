//! Carries out requests, and the effects that the game asks for.

mod library;
mod nearby;
mod phone;

use std::mem;
use std::time::Duration;

use ataxx_game::{Effect, Event, Game, RequestId, Seat};
use ataxx_protocol::{Act, Input, Name};
use ataxx_rules::Move;
use library::{parse_fen, position_reply};
use phone::Phone;

use crate::api::{
    Action, BoardView, GameView, LayoutView, Options, PerSide, PlyView, Refusal, Reply, Request,
    Setup, State, Update, next_level, playable,
};
use crate::computer::Computer;
use crate::files::{Files, Import, OpenGame, Slot};
use crate::nearby::Nearby;
use crate::pgn::pgn;
use crate::{Config, Role};

pub(crate) struct Session {
    /// Thinks only for the game on the screen.
    pub(crate) computer: Computer,
    /// None until Nearby is first opened.
    pub(crate) nearby: Option<Nearby>,
    pub(crate) import: Import,
    role: Role,
    files: Files,
    options: Options,
    /// It waits while a nearby game is on the screen.
    local: OpenGame,
    in_front: bool,
    phone: Option<Phone>,
    pace: Duration,
    last_shown: Option<State>,
    on_update: Box<dyn FnMut(Update) + Send>,
}

impl Session {
    pub(crate) fn open(config: Config) -> Self {
        let Config { role, data_dir, options_store, pace, on_update, phone } = config;
        let is_app = matches!(role, Role::App);
        let import = Import::new(data_dir.clone());
        let mut files = Files::new(data_dir, options_store, !is_app);
        let options = files.load_options();
        if is_app {
            files.empty_bin();
        }
        let local = if matches!(role, Role::App | Role::Terminal) {
            files.load_game().unwrap_or_else(|| {
                let game = options.setup.game(rand::random());
                files.adopt(game.unwrap_or_else(|_| Setup::first_game()))
            })
        } else {
            OpenGame::unsaved(Setup::first_game())
        };
        let mut session = Self {
            computer: Computer::default(),
            nearby: None,
            import,
            role,
            files,
            options,
            local,
            in_front: true,
            phone: phone.map(Phone::new),
            pace,
            last_shown: None,
            on_update,
        };
        if is_app && session.options.nearby.opened {
            session.resume_nearby();
        }
        if !session.shows_nearby_game() {
            session.carry_out(session.local.game.open());
        }
        session.tell_nearby(Input::Tick);
        session
    }

    pub(crate) async fn close(mut self) {
        self.computer.stop();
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

    pub(crate) fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::State => return Ok(Reply::State { state: Box::new(self.state()) }),
            Request::Layouts => {
                return Ok(Reply::Layouts { layouts: LayoutView::all(self.files.load_layouts()) });
            }
            Request::Examine { drawing } => return Ok(position_reply(&drawing.position()?, None)),
            Request::SaveLayout { fen, name } => {
                self.files.save_layout(&Name::new(&name)?, &playable(parse_fen(&fen)?)?)?;
            }
            Request::DeleteLayout { fen } => self.files.delete_layout(&parse_fen(&fen)?)?,
            Request::Library { request } => return self.handle_library(request),
            Request::Preview { setup, seed } => {
                return Ok(Reply::Preview { board: BoardView::new(&setup.start(seed)?, None) });
            }
            Request::NewGame { setup, seed } => {
                let game = setup.game(seed)?;
                self.options.setup = setup;
                self.begin(game);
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
        // Every change is saved at once, so this is only a last try before the app may be killed.
        if !front && self.files.last_save_failed() {
            self.save();
            self.show_any_change(0);
        }
        self.tell_nearby(Input::Tick);
        if let Some(seat) = self.local.game.asked().filter(|_| !self.shows_nearby_game()) {
            self.ask(seat, self.local.game.request());
        }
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

    /// None if it was made on an earlier state, or out of turn.
    fn chosen_move(
        &self,
        request: RequestId,
        from: &str,
        to: &str,
    ) -> Result<Option<Move>, Refusal> {
        let game = self.shown().1;
        let due = request == game.request() && game.asked() == Some(Seat::Human);
        let mv = due.then(|| game.position().parse_move(&format!("{from}{to}")));
        mv.transpose().or(Err(Refusal::IllegalMove))
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let game = &self.local.game;
        let event = match action {
            Action::Move { request, from, to } => {
                let request = RequestId(request);
                let Some(mv) = self.chosen_move(request, &from, &to)? else { return Ok(()) };
                Event::Answer { request, mv }
            }
            Action::Undo => Event::Undo,
            Action::Redo => Event::Redo,
            Action::Finish => Event::Finish,
            Action::SetPaused { paused } => Event::SetPaused(paused),
            Action::Resign => match game.resigner() {
                Some(side) => Event::Resign(side),
                None => return Ok(()),
            },
            Action::PlayAgain | Action::Rematch | Action::NextLevel => {
                self.play_again(&action);
                return Ok(());
            }
            Action::OfferDraw
            | Action::Answer { .. }
            | Action::Abandon
            | Action::Leave
            | Action::Meanwhile => return Ok(()),
        };
        let effects = self.local.game.handle(event).map_err(|_| Refusal::IllegalMove)?;
        self.carry_out(effects);
        Ok(())
    }

    /// Starts over on the same board.
    fn play_again(&mut self, action: &Action) {
        let game = &self.local.game;
        let mut seats = game.seats();
        match (action, next_level(game)) {
            (Action::Rematch, _) => seats = seats.swapped(),
            (Action::NextLevel, None) => return,
            (Action::NextLevel, Some(next)) => {
                self.options.setup.level = next;
                for seat in [&mut seats.red, &mut seats.blue] {
                    if let Seat::Computer { level } = seat {
                        *level = next;
                    }
                }
            }
            _ => {}
        }
        self.begin(Game::new(*game.start(), seats));
    }

    pub(crate) fn take_answer(&mut self, answer: Event) {
        if let Event::Answer { mv, .. } = answer
            && self.shows_nearby_game()
        {
            return self.tell_nearby(Input::Act(vec![Act::Move(mv)]));
        }
        let effects = self.local.game.handle(answer);
        debug_assert!(effects.is_ok(), "the engine chooses among the legal moves");
        self.carry_out(effects.unwrap_or_default());
    }

    fn begin(&mut self, game: Game) {
        let open = self.files.adopt(game);
        self.switch_to(open);
    }

    fn switch_to(&mut self, open: OpenGame) {
        let previous = mem::replace(&mut self.local, open);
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
        }
        for effect in effects {
            match effect {
                Effect::Save => self.save(),
                Effect::Show { new_plies } => self.show(new_plies),
                Effect::Ask { seat, request } => self.ask(seat, request),
            }
        }
    }

    fn ask(&mut self, seat: Seat, request: RequestId) {
        match seat {
            // The update that was just shown lists a human's moves, and the log tells a remote one.
            Seat::Human | Seat::Remote => {}
            Seat::Computer { .. } if !self.in_front => {}
            Seat::Computer { level } => {
                self.computer.ask(request, *self.shown().1.position(), level, self.pace());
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
            self.files.save(&self.local, nearby, &self.options);
        }
    }

    fn show(&mut self, new_plies: usize) {
        self.publish(self.state(), new_plies);
    }

    /// Most of what happens on the network changes nothing that is shown.
    pub(crate) fn show_any_change(&mut self, new_plies: usize) {
        let state = self.state();
        if self.last_shown.as_ref() != Some(&state) {
            self.publish(state, new_plies);
        }
    }

    fn publish(&mut self, mut state: State, new_plies: usize) {
        state.number += 1;
        self.last_shown = Some(state.clone());
        let plies = PlyView::last(self.shown().1, new_plies);
        (self.on_update)(Update { state, plies });
    }

    fn state(&self) -> State {
        let ((slot, game), nearby) = (self.shown(), self.nearby.as_ref());
        State {
            number: self.last_shown.as_ref().map_or(0, |state| state.number),
            game: GameView::new(slot.id.as_str(), game, nearby.and_then(Nearby::remote_view)),
            nearby: nearby.map(|nearby| nearby.view(&self.options.nearby, self.access())),
            options: self.options.clone(),
            notice: self.files.notice(),
            import: self.import.view(),
            desktop: self.phone.is_none(),
            insets: self.phone.as_ref().and_then(|phone| phone.insets),
        }
    }
}
