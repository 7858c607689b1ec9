//! A front end for tests, on a real service and a real folder.

use std::cell::Cell;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ataxx_service::{Config, Disk, Service};
use ataxx_session::Role;
use ataxx_session::api::{
    Action, Export, GameView, Order, Refusal, Reply, Request, Setup, State, Update,
};

/// A pace at which the computer is still thinking whenever a test looks.
pub(crate) const NEVER: Duration = Duration::from_secs(3600);

thread_local! {
    /// Seeds a test's next service, so that the computer plays the same games in every run.
    static STARTS: Cell<u8> = const { Cell::new(0) };
}

pub(crate) struct Client {
    pub(crate) service: Service,
    pub(crate) updates: Receiver<Update>,
}

impl Client {
    pub(crate) fn open(dir: impl AsRef<Path>) -> Self {
        Self::with_pace(dir, Duration::ZERO)
    }

    pub(crate) fn with_pace(dir: impl AsRef<Path>, pace: Duration) -> Self {
        Self::start(dir, pace, None)
    }

    pub(crate) fn on_phone(dir: impl AsRef<Path>) -> (Self, Receiver<Order>) {
        let (sender, orders) = mpsc::channel();
        let phone = Box::new(move |order| _ = sender.send(order));
        (Self::start(dir, Duration::ZERO, Some(phone)), orders)
    }

    fn start(
        dir: impl AsRef<Path>,
        pace: Duration,
        phone: Option<Box<dyn FnMut(Order) + Send>>,
    ) -> Self {
        let (sender, updates) = mpsc::channel();
        let on_update = Box::new(move |update| drop(sender.send(update)));
        let disk = Disk::at(dir.as_ref());
        let config = Config { role: Role::App, disk, pace, on_update, phone };
        let seed = STARTS.replace(STARTS.get().wrapping_add(1));
        let service = Service::start_seeded(config, [seed; 32]).unwrap();
        let client = Self { service, updates };
        client.state();
        client
    }

    pub(crate) fn send(&self, request: Request) -> Result<Reply, Refusal> {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        runtime.block_on(self.service.request(request))
    }

    pub(crate) fn state(&self) -> State {
        match self.send(Request::State) {
            Ok(Reply::State { state }) => *state,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn game(&self) -> GameView {
        self.state().game
    }

    /// Of the game on the screen.
    pub(crate) fn pgn(&self) -> String {
        self.export(Export::Game { game: self.game().id, plain: true })
    }

    pub(crate) fn new_game(&self, setup: Setup) {
        self.send(Request::NewGame { setup, seed: 1 }).unwrap();
    }

    pub(crate) fn act(&self, action: Action) {
        self.send(Request::Act { game: self.game().id, action }).unwrap();
    }

    pub(crate) fn play(&self, from: &str, to: &str) {
        self.act(Action::Move { request: self.game().request, from: from.into(), to: to.into() });
    }

    pub(crate) fn wait_for<T>(&self, find: impl Fn(State) -> Option<T>) -> T {
        loop {
            if let Some(found) = find(self.state()) {
                return found;
            }
            self.updates.recv_timeout(Duration::from_secs(60)).unwrap();
        }
    }

    pub(crate) fn wait_until(&self, is_so: impl Fn(&State) -> bool) -> State {
        self.wait_for(|state| Some(state).filter(&is_so))
    }

    /// Waits until a human is to move or the game is over.
    pub(crate) fn settle(&self) -> GameView {
        self.wait_until(|State { game, .. }| !game.targets.is_empty() || game.result.is_some()).game
    }

    /// Takes the most pieces on every move, until the game is over.
    pub(crate) fn play_out(&self) -> GameView {
        loop {
            let game = self.settle();
            let targets = game.targets.iter();
            let best = targets.max_by_key(|t| 2 * t.captures.len() + t.clone_from.len().min(1));
            let Some(best) = best else { return game };
            self.play(best.clone_from.iter().chain(&best.jump_from).next().unwrap(), &best.to);
        }
    }
}
