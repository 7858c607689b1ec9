//! Builds the UI before Tauri embeds it.

mod vite;

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

const BUILT_PAGE: &str = "ui/dist/index.html";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=THIRD-PARTY.txt");
    vite::build(Path::new("."), &[])?;

    // Watched so that it comes back when deleted, and backdated so that writing it is no change.
    println!("cargo::rerun-if-changed={BUILT_PAGE}");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(BUILT_PAGE)?.set_modified(long_ago)?;

    tauri_build::build();
    Ok(())
}
