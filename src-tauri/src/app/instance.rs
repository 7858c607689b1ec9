//! One window for each data folder. A second launch raises the first one's window, and ends.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use ataxx_service::{chosen_data_dir, usual_data_dir};
use tauri::{Builder, Context, Wry};

use super::desktop;

pub(crate) fn one_per_data_folder(
    builder: Builder<Wry>,
    mut context: Context,
) -> (Builder<Wry>, Context) {
    // The plugin goes by the identifier. So do Tauri's own folders, which a chosen one replaces.
    if let Some(folder) = unusual_folder() {
        let mut hasher = DefaultHasher::new();
        folder.hash(&mut hasher);
        context.config_mut().identifier += &format!(".folder{:x}", hasher.finish());
    }
    (builder.plugin(tauri_plugin_single_instance::init(|app, _, _| desktop::raise(app))), context)
}

/// The same path however it is spelt.
fn unusual_folder() -> Option<PathBuf> {
    let chosen = chosen_data_dir().ok()??;
    let chosen = fs::create_dir_all(&chosen).and_then(|()| chosen.canonicalize()).unwrap_or(chosen);
    let usual = usual_data_dir().and_then(fs::canonicalize);
    usual.map_or(true, |usual| usual != chosen).then_some(chosen)
}
