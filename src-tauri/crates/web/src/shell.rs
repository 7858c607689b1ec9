//! The session in the page. The page tells it what happens, and then takes the effects.

use std::io::{self, Cursor, ErrorKind};
use std::mem;
use std::time::Duration;

use ataxx_session::api::{ImportFault, Order, Refusal, Reply, SaveFault, Update};
use ataxx_session::network::{Command, Report};
use ataxx_session::{
    Archive, Config, Effect, Importer, Input, JobId, Role, Session, Source, StoreTask,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::clock::{now, time_zone};
use crate::mirror::Mirror;

/// An import holds up the page for no longer than about this.
const IMPORT_SLICE: Duration = Duration::from_millis(30);

#[wasm_bindgen]
pub struct Core {
    session: Session,
    archive: Archive,
    mirror: Mirror,
    task: Option<StoreTask>,
    import: Option<Import>,
    /// The result of work on the mirror, until that is stored.
    held: Option<Input>,
    for_page: Vec<PageEffect>,
}

struct Import {
    job: JobId,
    importer: Importer,
    is_done: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum PageInput {
    Request { request: ataxx_session::api::Request },
    Wake,
    Found { job: JobId, finding: String },
    Stored { fault: Option<SaveFault> },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageEffect {
    Search { job: JobId, search: String, needs_weights: bool },
    Stop { job: JobId },
    Order { order: Order },
    Show { update: Box<Update> },
    Reply { reply: Reply },
    Refuse { refusal: Refusal },
}

#[wasm_bindgen]
impl Core {
    /// `files` has the text of every stored file, by its name.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &str, seed: &[u8], pace_ms: u32) -> Result<Self, JsError> {
        let mirror = Mirror::new(serde_json::from_str(files)?)?;
        let (archive, startup) = Archive::open(mirror.clone(), Role::App, now());
        let (pace, seed) = (Duration::from_millis(pace_ms.into()), seed.try_into()?);
        // Like a phone, it has no window to size, and it may vibrate and keep the screen on.
        let config = Config { role: Role::App, pace, is_phone: true, seed, time_zone };
        let (session, effects) = Session::open(config, startup, now());
        let (task, import, held, for_page) = Default::default();
        let mut core = Self { session, archive, mirror, task, import, held, for_page };
        core.carry_out(effects)?;
        Ok(core)
    }

    pub fn tell(&mut self, input: &str) -> Result<(), JsError> {
        match serde_json::from_str(input)? {
            PageInput::Request { request } => self.handle(Input::Request(request)),
            PageInput::Wake => self.handle(Input::Wake),
            PageInput::Found { job, finding } => {
                self.handle(Input::Found(job, serde_json::from_str(&finding)?))
            }
            PageInput::Stored { fault } => self.release(fault),
        }
    }

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        let source = Source { bytes: bytes.len() as u64, reader: Box::new(Cursor::new(bytes)) };
        self.handle(Input::Import(Ok(source)))
    }

    /// Carries out the session's task, or else, if it `may_import`, a slice of the import. If there
    /// was any such work it gives the changed files, and waits to be told that they are stored.
    pub fn work(&mut self, may_import: bool) -> Result<Option<String>, JsError> {
        self.held = match (self.task.take(), &mut self.import) {
            (Some(task), _) => Some(Input::Stored(self.archive.perform(task, now()))),
            (None, Some(import)) if may_import && !import.is_done => Some(import.run_slice()),
            _ => return Ok(None),
        };
        Ok(Some(serde_json::to_string(&self.mirror.changes()?)?))
    }

    #[wasm_bindgen(js_name = takeEffects)]
    pub fn take_effects(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&mem::take(&mut self.for_page))?)
    }

    /// The milliseconds until it must be woken.
    #[wasm_bindgen(js_name = nextWake)]
    pub fn next_wake(&self) -> Option<f64> {
        let is_importing = self.import.as_ref().is_some_and(|import| !import.is_done);
        let wake = if is_importing { Duration::ZERO } else { self.session.next_wake()? };
        Some((1000.0 * wake.saturating_sub(now().uptime).as_secs_f64()).ceil())
    }
}

impl Core {
    fn release(&mut self, fault: Option<SaveFault>) -> Result<(), JsError> {
        match (&mut self.held, fault) {
            (Some(Input::Stored(outcome)), Some(cause)) => outcome.note_unstored(cause),
            (Some(Input::Imported(_, view)), Some(cause)) => {
                view.faults.push(ImportFault::CantSave { cause });
                (view.done, self.import) = (true, None);
            }
            _ => self.mirror.note_stored(),
        }
        self.held.take().map_or(Ok(()), |result| self.handle(result))
    }

    fn handle(&mut self, input: Input) -> Result<(), JsError> {
        let effects = self.session.handle(input, now());
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Result<(), JsError> {
        effects.into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> Result<(), JsError> {
        match effect {
            Effect::Store(task) => self.task = Some(task),
            Effect::Import(job, source) => {
                let begin =
                    || Import { job, importer: Importer::new(self.mirror.clone()), is_done: false };
                let import = self.import.get_or_insert_with(begin);
                import.importer.add(source);
                import.is_done = false;
            }
            Effect::Search(job, search) => {
                let (needs_weights, search) =
                    (search.needs_network(), serde_json::to_string(&search)?);
                self.for_page.push(PageEffect::Search { job, search, needs_weights });
            }
            Effect::Stop(job) => {
                self.import.take_if(|import| import.job == job);
                self.for_page.push(PageEffect::Stop { job });
            }
            // A page has no sockets.
            Effect::Network(Command::Open { .. }) => {
                let lacking = || io::Error::from(ErrorKind::Unsupported).into();
                let (port, discovery, status) =
                    (Err(lacking()), Err(lacking()), Default::default());
                self.handle(Input::Network(Report::Opened { port, discovery, status }))?;
            }
            Effect::Network(_) => {}
            Effect::Phone(order) => self.for_page.push(PageEffect::Order { order }),
            Effect::Show(update) => self.for_page.push(PageEffect::Show { update }),
            Effect::Reply(Ok(reply)) => self.for_page.push(PageEffect::Reply { reply }),
            Effect::Reply(Err(refusal)) => self.for_page.push(PageEffect::Refuse { refusal }),
        }
        Ok(())
    }
}

impl Import {
    fn run_slice(&mut self) -> Input {
        let end = now().uptime + IMPORT_SLICE;
        loop {
            let view = self.importer.step(now());
            if view.done || now().uptime >= end {
                self.is_done = view.done;
                return Input::Imported(self.job, view.clone());
            }
        }
    }
}
