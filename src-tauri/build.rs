//! Builds the UI before Tauri embeds it, so that plain cargo gives a working window.

use std::fs;
use std::process::Command;

const UI_SOURCES: [&str; 4] = ["package-lock.json", "ui/index.html", "ui/src", "ui/vite.config.ts"];

fn main() {
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev"]);
    }
    npm(&["run", "build"]);
    tauri_build::build();
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).status() {
        Ok(status) => assert!(status.success(), "`npm {}` failed", arguments.join(" ")),
        Err(error) => panic!("can't run npm ({error}): install Node.js, or run scripts/play"),
    }
}
