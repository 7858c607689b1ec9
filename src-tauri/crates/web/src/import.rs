//! Runs an import in a worker, on a copy of the stored games.

use std::io::Cursor;
use std::time::Duration;

use ataxx_session::{Importer, Source};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::clock::now;
use crate::mirror::Mirror;

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[wasm_bindgen]
pub struct Import {
    importer: Importer,
    mirror: Mirror,
}

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(games: &str) -> Result<Self, JsError> {
        let mirror = Mirror::of(serde_json::from_str(games)?)?;
        Ok(Self { importer: Importer::new(mirror.clone()), mirror })
    }

    /// Each report is the view, and the files that have changed since the last.
    pub fn read(&mut self, bytes: Vec<u8>, report: &Function) -> Result<(), JsError> {
        self.importer
            .add(Ok(Source { bytes: bytes.len() as u64, reader: Box::new(Cursor::new(bytes)) }));
        let mut next_report = now().uptime + BETWEEN_REPORTS;
        loop {
            let view = self.importer.step(now());
            if view.done || now().uptime >= next_report {
                let progress = serde_json::to_string(&(view, self.mirror.changes()?))?;
                self.mirror.note_stored();
                // Reporting only posts it.
                let _ = report.call1(&JsValue::NULL, &progress.into());
                next_report = now().uptime + BETWEEN_REPORTS;
            }
            if view.done {
                return Ok(());
            }
        }
    }
}
