//! Where the window and the terminal program keep their files.

use std::path::{self, PathBuf};
use std::{env, io};

/// The same as in tauri.conf.json.
const BUNDLE_IDENTIFIER: &str = "org.ataxxgame.ataxx";

/// The folder that `ATAXX_DATA_DIR` names, if it does.
pub fn chosen_data_dir() -> io::Result<Option<PathBuf>> {
    // Absolute, because the store plugin would resolve a relative path against its own folder.
    env::var_os("ATAXX_DATA_DIR").filter(|dir| !dir.is_empty()).map(path::absolute).transpose()
}

/// The folder that Tauri gives the window on a desktop.
pub fn usual_data_dir() -> io::Result<PathBuf> {
    let parent = dirs::data_dir().ok_or_else(|| io::Error::other("set ATAXX_DATA_DIR or HOME"))?;
    Ok(parent.join(BUNDLE_IDENTIFIER))
}
