//! Builds the guest's page, which every program that can host one holds.

#[path = "../../vite.rs"]
mod vite;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    let page = format!("{out}/page");
    vite::build(Path::new("../../.."), &["--mode", "guest", "--outDir", &page, "--emptyOutDir"])?;

    // There is a script for each language, so the list of them is made here.
    let mut scripts = Vec::new();
    for entry in fs::read_dir(&page)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(".js.gz") {
            scripts.push(format!(r#"("/{name}.js", built!("{file}"))"#));
        }
    }
    scripts.sort();
    fs::write(format!("{out}/scripts.rs"), format!("&[{}]", scripts.join(", ")))
}
