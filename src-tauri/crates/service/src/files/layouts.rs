//! The player's own layouts, a file each.

use std::io::ErrorKind;

use ataxx_protocol::Name;
use ataxx_rules::Position;
use ataxx_storage::{AtomicFile, Format, Found};
use serde::{Deserialize, Serialize};

use super::Files;
use super::fingerprint::fingerprint;
use crate::api::{Refusal, playable};

const LAYOUTS: &str = "layouts";

#[derive(Serialize, Deserialize)]
struct LayoutFile {
    name: Name,
    fen: String,
}

impl Format for LayoutFile {
    const VERSION: u32 = 1;
}

impl Files {
    /// By name.
    pub(crate) fn load_layouts(&mut self) -> Vec<(String, Position)> {
        let open = |file: LayoutFile| {
            Some((file.name.to_string(), playable(file.fen.parse().ok()?).ok()?))
        };
        let names =
            self.folder.list(LAYOUTS).into_iter().flatten().filter(|name| name.ends_with(".json"));
        let load = |name| match self.folder.read(&AtomicFile, &format!("{LAYOUTS}/{name}"), open) {
            Found::Whole(layout) => Some(layout),
            _ => None,
        };
        let mut layouts: Vec<_> = names.filter_map(load).collect();
        layouts.sort_by_cached_key(|(name, start)| (name.to_lowercase(), start.to_string()));
        layouts
    }

    pub(crate) fn save_layout(&mut self, name: &Name, start: &Position) -> Result<(), Refusal> {
        let file = LayoutFile { name: name.clone(), fen: start.to_string() };
        self.folder.write(&AtomicFile, &file_name(start), &file).or(Err(Refusal::CantSave))
    }

    pub(crate) fn delete_layout(&self, start: &Position) -> Result<(), Refusal> {
        match self.folder.remove(&file_name(start)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(Refusal::CantSave),
            _ => Ok(()),
        }
    }
}

fn file_name(start: &Position) -> String {
    format!("{LAYOUTS}/{}.json", fingerprint(&start.to_string()))
}
