//! Builds the guest's page, which every program that can host one holds.

#[path = "../../vite.rs"]
mod vite;

use std::path::Path;
use std::{env, io};

fn main() -> io::Result<()> {
    let page = env::var("OUT_DIR").map_err(io::Error::other)? + "/page";
    vite::build(Path::new("../../.."), &["--mode", "guest", "--outDir", &page, "--emptyOutDir"])
}
