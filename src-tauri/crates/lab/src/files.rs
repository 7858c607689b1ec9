//! Reading and writing whole files, with errors that name them.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use ataxx_engine::eval::weights::Weights;
use atomicwrites::{AllowOverwrite, AtomicFile};

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

/// A kill leaves the old file or the new one, never a part.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = AtomicFile::new(path, AllowOverwrite).write(|file| file.write_all(bytes));
    written.with_context(|| format!("can't write {}", path.display()))
}

/// Without a path, the built-in weights.
pub(crate) fn weights(path: Option<&Path>) -> Result<Arc<Weights>> {
    let bytes = path.map_or_else(|| Ok(Weights::built_in().as_bytes().to_vec()), read)?;
    let name = path.unwrap_or(Path::new("weights.bin")).display();
    let weights = Weights::from_bytes(&bytes);
    Ok(weights.with_context(|| format!("{name} holds no weights of this version"))?.into())
}
