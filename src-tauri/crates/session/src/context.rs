//! What every part is handed: the time, chance, and a place for what it wants done.

use std::collections::BTreeSet;
use std::mem;

use rand::distr::{Distribution, StandardUniform};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::api::Refusal;
use crate::archive::{Answer, Change, Task};
use crate::network::Command;
use crate::records::{GameId, Slot};
use crate::search::{Consultation, Search};
use crate::shell::{Effect, JobId};
use crate::time::Now;

/// Why a request has no reply yet.
pub(crate) enum Halt {
    Refused(Refusal),
    /// The request is served again from its start, with the task's answer.
    Needs(Task),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// For a request that needs a task done, and nothing from it.
pub(crate) fn have_done(task: Task, answer: &Answer) -> Result<(), Halt> {
    if matches!(answer, Answer::Done) { Ok(()) } else { Err(Halt::Needs(task)) }
}

pub(crate) struct Context {
    pub(crate) now: Now,
    rng: StdRng,
    changes: Vec<Change>,
    effects: Vec<Effect>,
    jobs: BTreeSet<JobId>,
    jobs_made: u32,
}

impl Context {
    pub(crate) fn new(seed: [u8; 32], now: Now) -> Self {
        let (changes, effects, jobs) = Default::default();
        Self { now, rng: StdRng::from_seed(seed), changes, effects, jobs, jobs_made: 0 }
    }

    pub(crate) fn random<T>(&mut self) -> T
    where
        StandardUniform: Distribution<T>,
    {
        self.rng.random()
    }

    pub(crate) fn new_slot(&mut self) -> Slot {
        let started = self.now.date;
        Slot { id: GameId::new(started, &format!("{:08x}", self.random::<u32>())), started }
    }

    /// It is stored before anything more is shown or sent.
    pub(crate) fn save(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The job runs for as long as a part holds its id.
    pub(crate) fn new_job(&mut self) -> JobId {
        self.jobs_made += 1;
        self.jobs.insert(JobId(self.jobs_made));
        JobId(self.jobs_made)
    }

    pub(crate) fn search(&mut self, search: Search) -> JobId {
        let job = self.new_job();
        self.emit(Effect::Search(job, search));
        job
    }

    pub(crate) fn consult(&mut self, consultation: Consultation) -> JobId {
        let job = self.new_job();
        self.emit(Effect::Consult(job, consultation));
        job
    }

    pub(crate) fn stop_jobs_but(&mut self, held: &[Option<JobId>]) {
        let dropped = self.jobs.extract_if(.., |&job| !held.contains(&Some(job)));
        self.effects.extend(dropped.map(Effect::Stop));
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.changes)
    }

    /// Takes back the commands for the network that are not meant for the shell.
    pub(crate) fn take_commands(&mut self, is_meant: impl Fn(&Command) -> bool) -> Vec<Command> {
        let is_taken = |effect: &mut Effect| matches!(effect, Effect::Network(it) if is_meant(it));
        self.effects.extract_if(.., is_taken).filter_map(Effect::into_command).collect()
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }
}
