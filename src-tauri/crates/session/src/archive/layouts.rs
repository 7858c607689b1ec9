//! The player's own layouts, a file each.

use ataxx_rules::Position;
use ataxx_storage::Folder;

use super::fingerprint::fingerprint;
use super::task::Layout;
use crate::api::Refusal;
use crate::records::LayoutRecord;
use crate::setup::{playable, start_of};

const LAYOUTS: &str = "layouts";

struct Saved {
    /// A file may have counts of moves in its FEN, so its name does not follow from its board.
    file: String,
    layout: Layout,
}

/// By name.
pub(super) fn read(folder: &mut Folder) -> Vec<Layout> {
    saved(folder).into_iter().flatten().map(|it| it.layout).collect()
}

fn saved(folder: &mut Folder) -> Result<Vec<Saved>, Refusal> {
    let open = |LayoutRecord { name, fen }| {
        Some(Layout { name, position: playable(fen.parse().ok()?).ok()? })
    };
    let names = folder.list(LAYOUTS).or(Err(Refusal::CantRead))?;
    let files = names.into_iter().map(|name| format!("{LAYOUTS}/{name}.json"));
    let load = |file: String| Some(Saved { layout: folder.read(&file, open).whole()?, file });
    let mut layouts: Vec<_> = files.filter_map(load).collect();
    layouts.sort_by_cached_key(|it| (it.layout.name.to_string().to_lowercase(), it.file.clone()));
    Ok(layouts)
}

/// It takes the place of any layouts with its name or its board, and gives those.
pub(super) fn save(
    folder: &mut Folder,
    Layout { name, position }: Layout,
) -> Result<Vec<Layout>, Refusal> {
    let mut replaced = saved(folder)?;
    replaced
        .retain(|it| it.layout.name.is_like(&name) || start_of(&it.layout.position) == position);

    // Written first, so that a failure leaves both boards rather than neither.
    let record = LayoutRecord { name, fen: position.to_string() };
    let file = format!("{LAYOUTS}/{}.json", fingerprint(&record.fen));
    folder.write(&file, &record).or(Err(Refusal::CantSave))?;
    replaced.iter().filter(|it| it.file != file).try_for_each(|it| remove(folder, it))?;
    Ok(replaced.into_iter().map(|it| it.layout).collect())
}

/// Deletes one layout with this board: if there are several, the one with this very FEN.
pub(super) fn delete(folder: &mut Folder, position: &Position) -> Result<(), Refusal> {
    let mut alike = saved(folder)?;
    alike.retain(|it| start_of(&it.layout.position) == start_of(position));
    let meant = alike.iter().min_by_key(|it| it.layout.position != *position);
    meant.map_or(Ok(()), |it| remove(folder, it))
}

fn remove(folder: &Folder, saved: &Saved) -> Result<(), Refusal> {
    folder.store().remove(&saved.file).or(Err(Refusal::CantSave))
}
