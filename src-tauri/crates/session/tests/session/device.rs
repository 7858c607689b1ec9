//! A shell for tests. It only collects the effects, so a test decides when each is carried out.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use ataxx_session::api::*;
use ataxx_session::network::Command;
use ataxx_session::{
    Archive, Config, Effect, Finding, Importer, Input, JobId, Now, Role, Search, Session, StoreTask,
};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::files::Files;

pub(crate) const PACE: Duration = Duration::from_millis(750);
pub(crate) const SECOND: Duration = Duration::from_secs(1);

pub(crate) struct Device {
    pub(crate) files: Files,
    pub(crate) uptime: Duration,
    session: Session,
    archive: Archive,
    pub(crate) task: Option<StoreTask>,
    pub(crate) searches: BTreeMap<JobId, Search>,
    /// Those that were stopped before they had found anything.
    pub(crate) stopped: Vec<(JobId, Search)>,
    pub(crate) commands: VecDeque<Command>,
    pub(crate) orders: Vec<Order>,
    pub(crate) updates: Vec<Update>,
    pub(crate) replies: VecDeque<Result<Reply, Refusal>>,
}

fn at(uptime: Duration) -> Now {
    Now { date: Timestamp::constant(1_800_000_000, 0) + uptime, uptime }
}

pub(crate) fn timed(seconds: u32, opponent: Opponent) -> Setup {
    Setup { opponent, clock: Some(TimeControl { seconds, increment: 0 }), ..Setup::default() }
}

/// A legal move, for a search that is after one.
pub(crate) fn any_move(search: &Search, choice: usize) -> Option<Finding> {
    let moves = match search {
        Search::Move { position, .. } => position.legal_moves(),
        Search::PartyMove { position, .. } | Search::Hint { position } => position.legal_moves(),
        _ => return None,
    };
    Some(Finding::Move(moves[choice % moves.len()]))
}

impl Device {
    /// A phone that has shown its first screen.
    pub(crate) fn new() -> Self {
        let mut device = Self::start(Files::default(), Duration::ZERO, [0; 32]);
        device.finish_tasks();
        device
    }

    pub(crate) fn start(files: Files, uptime: Duration, seed: [u8; 32]) -> Self {
        let (role, time_zone) = (Role::App, || TimeZone::UTC);
        let (archive, startup) = Archive::open(files.clone(), role.clone(), at(uptime));
        let config = Config { role, pace: PACE, is_phone: true, seed, time_zone };
        let (session, effects) = Session::open(config, startup, at(uptime));
        let (task, searches, stopped, commands, orders, updates, replies) = Default::default();
        let mut device = Self {
            files,
            uptime,
            session,
            archive,
            task,
            searches,
            stopped,
            commands,
            orders,
            updates,
            replies,
        };
        device.collect(effects);
        device
    }

    /// It gets no chance to save.
    pub(crate) fn kill_and_restart(self) -> Self {
        let (files, uptime) = (self.files.clone(), self.uptime + SECOND);
        drop(self);
        let mut device = Self::start(files, uptime, [1; 32]);
        device.finish_tasks();
        device
    }

    pub(crate) fn tell(&mut self, input: Input) {
        let effects = self.session.handle(input, at(self.uptime));
        self.collect(effects);
    }

    fn collect(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(task) => assert!(self.task.replace(task).is_none()),
                Effect::Search(job, search) => _ = self.searches.insert(job, search),
                Effect::Consult(..) => panic!("it was given no engine"),
                Effect::Stop(job) => self.stopped.extend(self.searches.remove_entry(&job)),
                Effect::Import(job, source) => {
                    let mut importer = Importer::new(self.files.clone());
                    importer.add(source);
                    while !importer.step(at(self.uptime)).done {}
                    self.tell(Input::Imported(job, importer.step(at(self.uptime)).clone()));
                }
                Effect::Network(command) => self.commands.push_back(command),
                Effect::Phone(order) => self.orders.push(order),
                Effect::Show(update) => self.updates.push(*update),
                Effect::Reply(reply) => self.replies.push_back(reply),
            }
        }
    }

    pub(crate) fn perform_task(&mut self) -> Option<Input> {
        Some(Input::Stored(self.archive.perform(self.task.take()?, at(self.uptime))))
    }

    pub(crate) fn finish_tasks(&mut self) {
        while let Some(outcome) = self.perform_task() {
            self.tell(outcome);
        }
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.session.next_wake()
    }

    /// Meanwhile every search for a move ends at once.
    pub(crate) fn wait(&mut self, time: Duration) {
        let end = self.uptime + time;
        loop {
            self.finish_tasks();
            if let Some((job, search)) = self.searches.pop_first() {
                any_move(&search, 0).into_iter().for_each(|it| self.tell(Input::Found(job, it)));
            } else if let Some(wake) = self.next_wake().filter(|&wake| wake <= end) {
                self.uptime = self.uptime.max(wake);
                self.tell(Input::Wake);
            } else {
                return self.uptime = end;
            }
        }
    }

    pub(crate) fn send(&mut self, request: Request) -> Reply {
        self.try_to_send(request).unwrap()
    }

    pub(crate) fn try_to_send(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.tell(Input::Request(request));
        self.finish_tasks();
        self.replies.pop_front().unwrap()
    }

    pub(crate) fn state(&mut self) -> State {
        let Reply::State { state } = self.send(Request::State) else { panic!("no state") };
        *state
    }

    pub(crate) fn game(&mut self) -> GameView {
        self.state().game
    }

    pub(crate) fn new_game(&mut self, setup: Setup) {
        self.send(Request::NewGame { setup, seed: 1 });
    }

    pub(crate) fn act(&mut self, action: Action) {
        let game = self.game().id;
        self.send(Request::Act { game, action });
    }

    pub(crate) fn clone_somewhere(&mut self) {
        let game = self.game();
        let target = game.targets.into_iter().find(|it| !it.clone_from.is_empty()).unwrap();
        let (request, from) = (game.request, target.clone_from[0].clone());
        self.act(Action::Move { request, from, to: target.to });
    }
}
