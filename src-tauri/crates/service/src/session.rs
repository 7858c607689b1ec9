//! Carries out requests, and the effects that the game asks for.

use std::time::Duration;

use ataxx_game::{Effect, Event, Game, RequestId, Seat};

use crate::Config;
use crate::api::{
    Action, BoardView, GameView, LayoutView, Options, PlyView, Refusal, Reply, Request, Setup,
    State, Update, next_level,
};
use crate::computer::Computer;
use crate::files::{Files, OpenGame};

pub(crate) struct Session {
    pub(crate) computer: Computer,
    files: Files,
    options: Options,
    current: OpenGame,
    pace: Duration,
    updates_sent: u32,
    on_update: Box<dyn FnMut(Update) + Send>,
}

impl Session {
    pub(crate) fn open(config: Config) -> Self {
        let mut files = Files::new(config.data_dir, config.options_store);
        let options = files.load_options();
        let current = files.load_game().unwrap_or_else(|| {
            let game = options.setup.game(rand::random());
            files.adopt(game.unwrap_or_else(|_| Setup::first_game()))
        });
        let (computer, pace, on_update) = (Computer::default(), config.pace, config.on_update);
        let mut session =
            Self { computer, files, options, current, pace, updates_sent: 0, on_update };
        session.carry_out(session.current.game.open());
        session
    }

    pub(crate) fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::State => return Ok(Reply::State { state: Box::new(self.state()) }),
            Request::Layouts => return Ok(Reply::Layouts { layouts: LayoutView::all() }),
            Request::Preview { setup, seed } => {
                return Ok(Reply::Preview { board: BoardView::new(&setup.start(seed)?, None) });
            }
            Request::NewGame { setup, seed } => {
                let game = setup.game(seed)?;
                self.options.setup = setup;
                self.begin(game);
            }
            Request::Act { game, action } if game == self.current.id.as_str() => {
                self.act(action)?
            }
            // The game was replaced while the request was on its way.
            Request::Act { .. } => {}
            Request::SetPreferences { preferences } => {
                self.options.preferences = preferences;
                self.save();
                self.show(0);
            }
            Request::DismissNotice => {
                self.files.dismiss_notice();
                self.show(0);
            }
        }
        Ok(Reply::Done)
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let game = &self.current.game;
        let event = match action {
            Action::Move { request, from, to } => {
                let request = RequestId(request);
                if request != game.request() || game.asked() != Some(Seat::Human) {
                    return Ok(());
                }
                let mv = game.position().parse_move(&format!("{from}{to}"));
                Event::Answer { request, mv: mv.map_err(|_| Refusal::IllegalMove)? }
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
        };
        let effects = self.current.game.handle(event).map_err(|_| Refusal::IllegalMove)?;
        self.carry_out(effects);
        Ok(())
    }

    /// Starts over on the same board.
    fn play_again(&mut self, action: &Action) {
        let game = &self.current.game;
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
        let effects = self.current.game.handle(answer);
        debug_assert!(effects.is_ok(), "the engine chooses among the legal moves");
        self.carry_out(effects.unwrap_or_default());
    }

    fn begin(&mut self, game: Game) {
        let previous = std::mem::replace(&mut self.current, self.files.adopt(game));
        self.carry_out(self.current.game.open());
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
                // The update that was just shown lists the human's moves.
                Effect::Ask { seat: Seat::Human, .. } => {}
                Effect::Ask { seat: Seat::Computer { level }, request } => {
                    self.computer.ask(request, *self.current.game.position(), level, self.pace());
                }
            }
        }
    }

    /// Brisker when there is no animation to wait for, or the other side can only pass.
    fn pace(&self) -> Duration {
        let passed = self.current.game.passed().is_some();
        if passed || !self.options.preferences.animation { self.pace / 2 } else { self.pace }
    }

    fn save(&mut self) {
        self.files.save(&self.current, &self.options);
    }

    fn show(&mut self, new_plies: usize) {
        self.updates_sent += 1;
        let plies = PlyView::last(&self.current.game, new_plies);
        let update = Update { state: self.state(), plies };
        (self.on_update)(update);
    }

    fn state(&self) -> State {
        State {
            number: self.updates_sent,
            game: GameView::new(self.current.id.as_str(), &self.current.game),
            options: self.options.clone(),
            notice: self.files.notice(),
            desktop: cfg!(not(any(target_os = "android", target_os = "ios"))),
        }
    }
}
