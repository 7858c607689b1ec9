//! Builds the UI before Tauri embeds it, so that plain cargo gives a working window.

use std::fs::{self, File};
use std::io;
use std::process::Command;
use std::time::{Duration, SystemTime};

const UI_SOURCES: [&str; 5] =
    ["THIRD-PARTY.txt", "package-lock.json", "ui/index.html", "ui/src", "ui/vite.config.ts"];
const BUILT_PAGE: &str = "ui/dist/index.html";

fn main() -> io::Result<()> {
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev"]);
    }
    npm(&["run", "build"]);

    // Watched so that it comes back when deleted, and backdated so that writing it is no change.
    println!("cargo::rerun-if-changed={BUILT_PAGE}");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(BUILT_PAGE)?.set_modified(long_ago)?;

    tauri_build::build();
    Ok(())
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).status() {
        Ok(status) => assert!(status.success(), "`npm {}` failed", arguments.join(" ")),
        Err(error) => panic!("can't run npm ({error}): install Node.js, or run scripts/play"),
    }
}
