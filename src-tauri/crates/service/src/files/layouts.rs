//! The player's own layouts, a file each.

use std::io::ErrorKind;

use ataxx_protocol::Name;
use ataxx_rules::Position;
use ataxx_storage::{AtomicFile, Format};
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

struct Saved {
    path: String,
    name: Name,
    /// A file may have counts of moves in its FEN, so its path does not follow from its board.
    position: Position,
}

impl Files {
    /// By name.
    pub(crate) fn load_layouts(&mut self) -> Vec<(String, Position)> {
        let saved = self.saved_layouts().unwrap_or_default();
        saved.into_iter().map(|it| (it.name.to_string(), it.position)).collect()
    }

    fn saved_layouts(&mut self) -> Result<Vec<Saved>, Refusal> {
        let open = |file: LayoutFile| Some((file.name, playable(file.fen.parse().ok()?).ok()?));
        let names = self.folder.list(LAYOUTS).or(Err(Refusal::CantRead))?;
        let names = names.into_iter().filter(|name| name.ends_with(".json"));
        let load = |name| {
            let path = format!("{LAYOUTS}/{name}");
            let (name, position) = self.folder.read(&AtomicFile, &path, open).whole()?;
            Some(Saved { path, name, position })
        };
        let mut layouts: Vec<_> = names.filter_map(load).collect();
        layouts.sort_by_cached_key(|it| (it.name.to_string().to_lowercase(), it.path.clone()));
        Ok(layouts)
    }

    /// It takes the place of any layout with its name or its board, also as the `chosen` one.
    pub(crate) fn save_layout(
        &mut self,
        name: &Name,
        position: &Position,
        chosen: &mut String,
    ) -> Result<(), Refusal> {
        let start = start_of(position);
        let mut replaced = self.saved_layouts()?;
        replaced.retain(|it| it.name.is_like(name) || start_of(&it.position) == start);

        // Written first, so that a failure leaves both boards rather than neither.
        let file = LayoutFile { name: name.clone(), fen: start.to_string() };
        let path = format!("{LAYOUTS}/{}.json", fingerprint(&file.fen));
        self.folder.write(&AtomicFile, &path, &file).or(Err(Refusal::CantSave))?;
        if replaced.iter().any(|it| it.position.to_string() == *chosen) {
            *chosen = file.fen;
        }
        replaced.iter().filter(|it| it.path != path).try_for_each(|it| self.remove_layout(it))
    }

    /// Deletes one layout with this board: if there are several, the one with this very FEN.
    pub(crate) fn delete_layout(&mut self, position: &Position) -> Result<(), Refusal> {
        let mut alike = self.saved_layouts()?;
        alike.retain(|it| start_of(&it.position) == start_of(position));
        let meant = alike.iter().min_by_key(|it| it.position != *position);
        meant.map_or(Ok(()), |it| self.remove_layout(it))
    }

    fn remove_layout(&self, layout: &Saved) -> Result<(), Refusal> {
        match self.folder.remove(&layout.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(Refusal::CantSave),
            _ => Ok(()),
        }
    }
}

/// A layout is a board and the side to move, however far the game was that it came from.
fn start_of(position: &Position) -> Position {
    position.as_start(position.turn())
}
