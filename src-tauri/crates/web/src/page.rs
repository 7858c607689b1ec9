//! The session in the page. The page tells it what happens, and then takes the effects.

use std::io::Cursor;
use std::mem;
use std::time::Duration;

use ataxx_session::api::{ImportFault, Order, Puzzle, Refusal, Reply, SaveFault, Tiling, Update};
use ataxx_session::{Archive, Config, Effect, Input, JobId, Role, Session, Source};
use ataxx_storage::Store;
use jiff::tz::{Offset, TimeZone};
use js_sys::{Date, Function, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::clock::now;
use crate::mirror::{Changes, Mirror};

#[wasm_bindgen]
pub struct Core {
    session: Session,
    archive: Archive,
    mirror: Mirror,
    /// The result of work on the mirror, until that is stored.
    held: Option<Input>,
    for_page: Vec<PageEffect>,
    on_import: Function,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageEffect {
    Search { job: JobId, search: String, network: Option<Tiling> },
    Stop { job: JobId },
    Order { order: Order },
    Show { update: Box<Update> },
    Reply { reply: Reply },
    Refuse { refusal: Refusal },
}

#[wasm_bindgen]
impl Core {
    /// `on_import` gets a job and the bytes of a source, which are too many to pass as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: &str,
        seed: &[u8],
        pace_ms: u32,
        on_import: Function,
    ) -> Result<Self, JsError> {
        let mirror = Mirror::of(serde_json::from_str(files)?)?;
        let (archive, startup) = Archive::open(mirror.clone(), Role::App, now());
        let (pace, seed) = (Duration::from_millis(pace_ms.into()), seed.try_into()?);
        // Like a phone, it has no window to size, and it may vibrate and keep the screen on.
        let config = Config { role: Role::App, pace, is_phone: true, seed, time_zone };
        let (session, effects) = Session::open(config, startup, now());
        let mut core =
            Self { session, archive, mirror, held: None, for_page: Vec::new(), on_import };
        core.carry_out(effects)?;
        Ok(core)
    }

    pub fn request(&mut self, request: &str) -> Result<(), JsError> {
        self.handle(Input::Request(serde_json::from_str(request)?))
    }

    #[wasm_bindgen(js_name = loadPuzzles)]
    pub fn load_puzzles(&self, text: &str) {
        Puzzle::load(text);
    }

    pub fn wake(&mut self) -> Result<(), JsError> {
        self.handle(Input::Wake)
    }

    pub fn found(&mut self, job: u32, finding: &str) -> Result<(), JsError> {
        self.handle(Input::Found(JobId(job), serde_json::from_str(finding)?))
    }

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        let source = Source { bytes: bytes.len() as u64, reader: Box::new(Cursor::new(bytes)) };
        self.handle(Input::Import(Ok(source)))
    }

    /// Takes one report of an import.
    pub fn imported(&mut self, job: u32, report: &str) -> Result<(), JsError> {
        let (view, changes) = serde_json::from_str(report)?;
        self.mirror.apply(changes)?;
        self.held = Some(Input::Imported(JobId(job), view));
        Ok(())
    }

    /// The files that an import must know of.
    pub fn games(&self) -> Result<String, JsError> {
        let mut names = Vec::new();
        for folder in ["games", "studies"] {
            names.extend(
                self.mirror.list(folder)?.into_iter().map(|name| format!("{folder}/{name}")),
            );
        }
        let games: Changes = self.mirror.texts(names.into_iter())?;
        Ok(serde_json::to_string(&games)?)
    }

    /// The files to be stored, while the session waits for that.
    pub fn unstored(&self) -> Result<Option<String>, JsError> {
        let Some(_) = self.held else { return Ok(None) };
        Ok(Some(serde_json::to_string(&self.mirror.changes()?)?))
    }

    /// `fault` is a `SaveFault`, or null.
    pub fn stored(&mut self, fault: &str) -> Result<(), JsError> {
        match (&mut self.held, serde_json::from_str::<Option<SaveFault>>(fault)?) {
            (Some(Input::Stored(outcome)), Some(cause)) => outcome.note_unstored(cause),
            (Some(Input::Imported(job, view)), Some(cause)) => {
                view.faults.push(ImportFault::CantSave { cause });
                view.done = true;
                self.for_page.push(PageEffect::Stop { job: *job });
            }
            _ => self.mirror.note_stored(),
        }
        self.held.take().map_or(Ok(()), |result| self.handle(result))
    }

    #[wasm_bindgen(js_name = takeEffects)]
    pub fn take_effects(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&mem::take(&mut self.for_page))?)
    }

    /// The milliseconds until it must be woken.
    #[wasm_bindgen(js_name = nextWake)]
    pub fn next_wake(&self) -> Option<f64> {
        Some((1000.0 * self.session.next_wake()?.saturating_sub(now().uptime).as_secs_f64()).ceil())
    }
}

impl Core {
    fn handle(&mut self, input: Input) -> Result<(), JsError> {
        let effects = self.session.handle(input, now());
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Result<(), JsError> {
        effects.into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> Result<(), JsError> {
        match effect {
            Effect::Store(task) => {
                self.held = Some(Input::Stored(self.archive.perform(task, now())))
            }
            Effect::Import(JobId(job), source) => {
                let mut bytes = Vec::new();
                source?.reader.read_to_end(&mut bytes)?;
                // It only queues them.
                let _ =
                    self.on_import.call2(&JsValue::NULL, &job.into(), &Uint8Array::from(&*bytes));
            }
            Effect::Search(job, search) => {
                let (network, search) = (search.network(), serde_json::to_string(&search)?);
                self.for_page.push(PageEffect::Search { job, search, network });
            }
            Effect::Stop(job) => self.for_page.push(PageEffect::Stop { job }),
            // It is built without nearby play, and can't be given an engine.
            Effect::Network(_) | Effect::Consult(..) => {}
            Effect::Phone(order) => self.for_page.push(PageEffect::Order { order }),
            Effect::Show(update) => self.for_page.push(PageEffect::Show { update }),
            Effect::Reply(Ok(reply)) => self.for_page.push(PageEffect::Reply { reply }),
            Effect::Reply(Err(refusal)) => self.for_page.push(PageEffect::Refuse { refusal }),
        }
        Ok(())
    }
}

/// Today's offset stands for the zone, whose rules a page can't read.
fn time_zone() -> TimeZone {
    let minutes_behind = Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(-60 * minutes_behind).map_or(TimeZone::UTC, TimeZone::fixed)
}
