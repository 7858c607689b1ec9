//! How a build script builds a page, so that plain cargo gives working programs.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

const SOURCES: [&str; 9] = [
    "package-lock.json",
    "ui/fluent.ts",
    "ui/guest.html",
    "ui/index.html",
    "ui/languages",
    "ui/src",
    "ui/vite.config.ts",
    "ui/vite.guest.ts",
    "ui/vite.words.ts",
];

/// `root` is the checkout, and `options` are Vite's.
pub(crate) fn build(root: &Path, options: &[&str]) -> io::Result<()> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    // Two build scripts may come here at once, and `npm ci` starts by deleting the packages.
    let turn = File::create(root.join("ui/.build.lock"))?;
    turn.lock()?;
    let modified = |path| fs::metadata(root.join(path)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(root, &["ci", "--include=dev"]);
    }
    npm(root, &[&["run", "build", "--"], options].concat());
    Ok(())
}

fn npm(root: &Path, arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).current_dir(root).status() {
        Ok(status) => assert!(status.success(), "`npm {}` failed", arguments.join(" ")),
        Err(error) => panic!("can't run npm ({error}): install Node.js, or run scripts/play"),
    }
}
