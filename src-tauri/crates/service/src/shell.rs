//! The one loop: it waits for whatever happens next, hands that to the session, and carries out
//! the effects.

use std::collections::VecDeque;
use std::time::Duration;
use std::{future, io};

use ataxx_session::api::{Order, Refusal, Reply, Request, Update};
use ataxx_session::{Archive, Effect, Input, OwnEngine, Role, Session, Source};
use jiff::tz::TimeZone;
use tokio::sync::{mpsc, oneshot};
use tokio::time;

use crate::clock::now;
use crate::disk::Disk;
use crate::jobs::Jobs;
use crate::network::Sockets;

pub struct Config {
    pub role: Role,
    pub disk: Disk,
    /// The least time that the computer takes for a move, so that a person can follow the game.
    pub pace: Duration,
    /// Called on the service's thread, in order, after each change has been saved.
    pub on_update: Box<dyn FnMut(Update) + Send>,
    /// Takes the orders for the phone, if this is one. It must not block.
    pub phone: Option<Box<dyn FnMut(Order) + Send>>,
}

pub(crate) type ReplyTo = oneshot::Sender<Result<Reply, Refusal>>;

pub(crate) enum Call {
    Ask(Request, ReplyTo),
    Import(io::Result<Source>),
    Engine(OwnEngine),
    Stop,
}

struct Shell {
    session: Session,
    archive: Archive,
    jobs: Jobs,
    sockets: Sockets,
    askers: VecDeque<ReplyTo>,
    on_update: Box<dyn FnMut(Update) + Send>,
    phone: Option<Box<dyn FnMut(Order) + Send>>,
}

pub(crate) async fn run(config: Config, seed: [u8; 32], mut calls: mpsc::UnboundedReceiver<Call>) {
    let Config { role, disk, pace, on_update, phone } = config;
    let (reporter, mut reports) = mpsc::unbounded_channel();
    let (jobs, sockets) = (Jobs::new(disk.root.clone(), reporter.clone()), Sockets::new(reporter));
    let (archive, startup) = Archive::open(disk, role.clone(), now());
    let (is_phone, time_zone) = (phone.is_some(), TimeZone::system);
    let config = ataxx_session::Config { role, pace, is_phone, seed, time_zone };
    let (session, effects) = Session::open(config, startup, now());
    let mut shell =
        Shell { session, archive, jobs, sockets, askers: VecDeque::new(), on_update, phone };
    shell.carry_out(effects);
    loop {
        let input = tokio::select! {
            // A person's request goes before a computer's move that is ready at the same time.
            biased;
            call = calls.recv() => match call {
                Some(Call::Ask(request, asker)) => {
                    shell.askers.push_back(asker);
                    Input::Request(request)
                }
                Some(Call::Import(source)) => Input::Import(source),
                Some(Call::Engine(engine)) => Input::Engine(engine),
                Some(Call::Stop) | None => break,
            },
            () = until(shell.session.next_wake()) => Input::Wake,
            Some(report) = reports.recv() => report,
            report = shell.sockets.next() => Input::Network(report),
        };
        shell.handle(input);
    }
    shell.close().await;
}

async fn until(uptime: Option<Duration>) {
    match uptime {
        Some(uptime) => time::sleep(uptime.saturating_sub(now().uptime)).await,
        None => future::pending().await,
    }
}

impl Shell {
    fn handle(&mut self, input: Input) {
        let effects = self.session.handle(input, now());
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            if let Some(result) = self.perform(effect) {
                effects.extend(self.session.handle(result, now()));
            }
        }
    }

    /// Gives its result, if there is one at once.
    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Store(task) => return Some(Input::Stored(self.archive.perform(task, now()))),
            Effect::Network(command) => return self.sockets.carry_out(command).map(Input::Network),
            Effect::Search(job, search) => self.jobs.search(job, search),
            Effect::Consult(job, question) => self.jobs.consult(job, question),
            Effect::Import(job, source) => self.jobs.import(job, source),
            Effect::Stop(job) => self.jobs.stop(job),
            Effect::Phone(order) => self.phone.as_mut()?(order),
            Effect::Show(update) => (self.on_update)(*update),
            // The asker may have stopped waiting.
            Effect::Reply(reply) => _ = self.askers.pop_front()?.send(reply),
        }
        None
    }

    /// To the session, stopping is going to the background: it saves, and says goodbye.
    async fn close(mut self) {
        (self.on_update, self.phone) = (Box::new(drop), None);
        self.handle(Input::Request(Request::SetInFront { front: false }));
        drop(self.jobs);
        self.sockets.flush().await;
    }
}
