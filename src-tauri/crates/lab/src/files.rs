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

pub(crate) fn weights(path: &Path) -> Result<Arc<Weights>> {
    let weights = Weights::from_bytes(&read(path)?).map(Arc::new);
    weights.with_context(|| format!("{} holds no weights of this version", path.display()))
}
