//! The options file, through tauri-plugin-store.

use std::io;
use std::path::Path;

use ataxx_service::OptionsFile;
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error, Store, StoreBuilder};

pub(crate) struct OptionsStore(pub(crate) AppHandle);

impl OptionsStore {
    /// The plugin saves every open store on exit, which would overwrite a damaged or newer file.
    /// So the store is open only while it is used.
    fn with_store<T>(
        &self,
        path: &Path,
        work: impl FnOnce(&Store<Wry>) -> Result<T, Error>,
    ) -> io::Result<T> {
        let builder = StoreBuilder::new(&self.0, path).create_new().disable_auto_save();
        let store = builder.build().map_err(io::Error::other)?;
        let result = work(&store);
        store.close_resource();
        result.map_err(|error| match error {
            Error::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

impl OptionsFile for OptionsStore {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Unlike opening a store, `reload` reports a file that it can't read.
        let entries = self.with_store(path, |store| match store.reload() {
            // The bytes were read. Without its version the file then counts as damaged.
            Err(Error::Deserialize(_)) => Ok(Vec::new()),
            loaded => loaded.map(|()| store.entries()),
        })?;
        Ok(serde_json::to_vec(&Map::from_iter(entries))?)
    }

    fn write(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        let entries: Map<String, Value> = serde_json::from_slice(json)?;
        self.with_store(path, |store| {
            entries.into_iter().for_each(|(key, value)| store.set(key, value));
            store.save()
        })
    }
}
