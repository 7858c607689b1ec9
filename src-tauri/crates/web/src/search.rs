//! Runs searches in a worker. It is stopped by ending the worker.

use std::sync::atomic::AtomicBool;

use ataxx_engine::Engine;
use ataxx_engine::eval::weights::Weights;
use ataxx_session::Search;
use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher {
    engine: Engine,
}

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = setWeights)]
    pub fn set_weights(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        let weights = Weights::from_bytes(bytes).ok_or_else(|| JsError::new("damaged weights"))?;
        self.engine.set_weights(weights.into());
        Ok(())
    }

    pub fn run(&self, search: &str, report: &Function) -> Result<(), JsError> {
        let search: Search = serde_json::from_str(search)?;
        search.run(&self.engine, &AtomicBool::new(false), &|finding| {
            // Neither step can fail: a finding is plain data, and reporting only posts it.
            let _ =
                serde_json::to_string(&finding).map(|it| report.call1(&JsValue::NULL, &it.into()));
        });
        Ok(())
    }
}
