//! Takes one input at a time through the same steps: save, serve, send, and then show.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use ataxx_protocol::Secret;

use crate::api::{Access, Refusal, Reply, Request};
use crate::archive::{Answer, Outcome, Startup, StoreTask, Task};
use crate::context::{Context, Halt};
use crate::nearby::Nearby;
use crate::network::Report;
use crate::parts::Parts;
use crate::role::Role;
use crate::saving::Outline;
use crate::search::Finding;
use crate::shell::{Config, Effect, Input};
use crate::time::Now;
use crate::updates::Updates;

pub struct Session {
    parts: Parts,
    cx: Context,
    role: Role,
    /// The inputs that came while the shell owed an answer.
    inbox: VecDeque<Input>,
    awaits_shell: bool,
    call: Option<Call>,
    /// If its files could not be read, the next try comes with the next planned save.
    has_tried_nearby: bool,
    updates: Updates,
}

/// How far the request in hand has come.
enum Call {
    Ready(Request, Answer),
    Needs(Request, Task),
    Awaits(Request),
    Served(Result<Reply, Refusal>),
}

impl Session {
    /// Resumes the stored game, or starts one.
    pub fn open(config: Config, startup: Startup, now: Now) -> (Self, Vec<Effect>) {
        let mut cx = Context::new(config.seed, now);
        let mut session = Self {
            parts: Parts::new(&config, startup, &mut cx),
            cx,
            role: config.role,
            inbox: VecDeque::new(),
            awaits_shell: false,
            call: None,
            has_tried_nearby: false,
            updates: Updates::default(),
        };
        session.settle();
        let effects = session.cx.take_effects();
        (session, effects)
    }

    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        if matches!(input, Input::Stored(_) | Input::Network(Report::Opened { .. })) {
            self.awaits_shell = false;
            self.take(input);
            self.settle();
        } else {
            self.inbox.push_back(input);
        }
        while !self.awaits_shell
            && let Some(input) = self.inbox.pop_front()
        {
            self.parts.play.charge_clock(&mut self.cx);
            self.take(input);
            self.settle();
        }
        self.cx.take_effects()
    }

    /// The uptime at which [`Input::Wake`] is due.
    pub fn next_wake(&self) -> Option<Duration> {
        let Parts { play, guests, saving, .. } = &self.parts;
        let moments = [play.next_wake(), guests.next_wake(), saving.next_save()];
        moments.into_iter().flatten().min().filter(|_| !self.awaits_shell)
    }

    fn take(&mut self, input: Input) {
        let (Parts { play, coach, library, guests, saving, options, .. }, cx) =
            (&mut self.parts, &mut self.cx);
        match input {
            Input::Request(request) => self.call = Some(Call::Ready(request, Answer::None)),
            Input::Import(source) => library.import(source, cx),
            Input::Engine(engine) => options.engine = Some(engine),
            Input::Imported(job, view) => library.take_import_view(job, view),
            Input::Found(job, Finding::Move(mv)) => play.take_move(job, mv),
            Input::Found(job, Finding::Failed(fault)) if play.jobs().contains(&Some(job)) => {
                play.take_engine_fault(fault)
            }
            Input::Found(job, finding) => coach.take_finding(job, finding, cx),
            Input::Network(report) => match (report, play.nearby_mut()) {
                (Report::Door(report), Some(nearby)) => guests.take_report(report, nearby, cx),
                (report, Some(nearby)) => nearby.take_report(report, cx),
                (_, None) => {}
            },
            Input::Stored(outcome) => self.take_outcome(outcome),
            Input::Wake => {
                play.wake(cx);
                if play.nearby().is_some() {
                    guests.wake(cx);
                }
                if saving.wake(cx.now.uptime) {
                    play.save_clock(cx);
                    self.has_tried_nearby = false;
                }
            }
        }
    }

    fn take_outcome(&mut self, outcome: Outcome) {
        let (Parts { play, guests, saving, options, household, .. }, cx) =
            (&mut self.parts, &mut self.cx);
        saving.set_health(outcome.health);
        if let Some(read) = outcome.options {
            *options = *read;
        }
        if let Some(changed) = outcome.household {
            *household = *changed;
        }
        let answer = match (outcome.answer, play.nearby_mut()) {
            (Ok(Answer::Nearby(mut files)), _) if cfg!(feature = "nearby") => {
                guests.restore(mem::take(&mut files.seats));
                play.set_nearby(Nearby::new(*files, &self.role, &options.nearby, cx));
                options.nearby.opened = true;
                Ok(Answer::None)
            }
            (Ok(Answer::UnknownGame(player, game)), Some(nearby)) => {
                return nearby.handle(ataxx_protocol::Input::DenyGame(player, game), cx);
            }
            (answer, _) => answer,
        };
        self.call = self.call.take().map(|call| match (call, answer) {
            (Call::Awaits(request), Ok(answer)) => Call::Ready(request, answer),
            (Call::Awaits(_), Err(refusal)) => Call::Served(Err(refusal)),
            (call, _) => call,
        });
    }

    /// Goes on until the shell owes an answer, or the input has been dealt with.
    fn settle(&mut self) {
        while self.save() || self.serve() || self.send() {
            if self.awaits_shell {
                return;
            }
        }
        self.show();
        self.parts.think(&mut self.cx);
        self.parts.device.need(self.parts.needs(), &mut self.cx);
        let wants_saves = self.parts.play.clock_runs() || self.lacks_nearby();
        self.parts.saving.plan(wants_saves, self.cx.now.uptime);
        if let Some(Call::Served(reply)) = self.call.take() {
            self.cx.emit(Effect::Reply(reply));
        }
    }

    fn ask(&mut self, task: Task) {
        self.cx.emit(Effect::Store(StoreTask(task)));
        self.awaits_shell = true;
    }

    /// Whether the app has yet to go back on the network, where it was when it last ran.
    fn lacks_nearby(&self) -> bool {
        self.role == Role::App
            && self.parts.options.nearby.opened
            && self.parts.play.nearby().is_none()
    }

    /// Like the next two steps, it gives whether there was anything to do.
    fn save(&mut self) -> bool {
        // First, so that the screen is not saved without its nearby game.
        if self.lacks_nearby() && !self.has_tried_nearby {
            self.has_tried_nearby = true;
            let spare = Secret(self.cx.random());
            self.ask(Task::ReadNearby { spare });
            return true;
        }
        let Parts { play, saving, device, options, .. } = &mut self.parts;
        play.run_clock(device, &mut self.cx);
        let screen = play.screen().filter(|_| self.role.has_local_game());
        let outline = Outline { playing: play.ids(), screen, options: options.clone() };
        saving
            .take_due(outline, &mut self.cx)
            .map(|changes| self.ask(Task::Save(changes)))
            .is_some()
    }

    fn serve(&mut self) -> bool {
        self.call = Some(match self.call.take() {
            Some(Call::Ready(request, answer)) => {
                match self.parts.serve(&request, answer, self.updates.number(), &mut self.cx) {
                    Ok(reply) => Call::Served(Ok(reply)),
                    Err(Halt::Refused(refusal)) => Call::Served(Err(refusal)),
                    Err(Halt::Needs(task)) => Call::Needs(request, task),
                }
            }
            Some(Call::Needs(request, task)) => {
                self.ask(task);
                Call::Awaits(request)
            }
            call => {
                self.call = call;
                return false;
            }
        });
        true
    }

    fn send(&mut self) -> bool {
        let (Parts { play, guests, saving, device, options, .. }, cx) =
            (&mut self.parts, &mut self.cx);
        let Some(nearby) = play.nearby_mut() else { return false };
        nearby.send(saving.unsaved_games(), cx);
        if guests.exchange(nearby, cx) {
            return true;
        }
        let wants_network = nearby.wants_network(&options.nearby) || guests.is_inviting();
        let may_be_online = device.in_front && device.access() == Access::Allowed;
        match (nearby.take_question(), may_be_online && wants_network) {
            (Some(task), _) => self.ask(task),
            (None, true) if !nearby.is_online() => {
                nearby.open_sockets(cx);
                self.awaits_shell = true;
            }
            (None, false) if nearby.is_online() => {
                nearby.handle(ataxx_protocol::Input::GoOffline, cx)
            }
            (None, _) => return false,
        }
        true
    }

    fn show(&mut self) {
        if let Some(nearby) = self.parts.play.nearby() {
            self.parts.guests.show(nearby, &mut self.cx);
        }
        let state = self.parts.state(self.updates.number());
        if let Some(update) = self.updates.next(state, self.parts.play.shown().1) {
            self.cx.emit(Effect::Show(Box::new(update)));
        }
    }
}
