use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// A way to read and write a JSON object. The path's folder exists when `save` is called.
pub trait Medium: Send {
    fn load(&self, path: &Path) -> io::Result<Vec<u8>>;

    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()>;
}

/// A plain file. A kill or a power cut leaves the old contents or the new, never a mixture.
pub struct AtomicFile;

impl Medium for AtomicFile {
    fn load(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        replace(path, |draft| write_through(draft, json))
    }
}

/// Atomic against a kill but not a power cut, and far quicker. For files that can be made again.
pub struct HastyFile;

impl Medium for HastyFile {
    fn load(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        replace(path, |draft| fs::write(draft, json))
    }
}

/// Atomic too, and readable by its owner only. Several processes may save it at once.
pub enum PrivateFile {
    Replace,
    /// Fails with `AlreadyExists` rather than replace a file.
    CreateOnce,
}

impl Medium for PrivateFile {
    fn load(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        // A temporary file has a name of its own, and is private from its first moment.
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        draft.write_all(json)?;
        draft.as_file().sync_data()?;
        match self {
            Self::Replace => draft.persist(path)?,
            // Old kernels need a hard link not to clobber, which Android forbids. It has one process.
            Self::CreateOnce if cfg!(target_os = "android") && !path.exists() => {
                draft.persist(path)?
            }
            Self::CreateOnce => draft.persist_noclobber(path)?,
        };
        Ok(())
    }
}

fn replace(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    // A fixed name, so that the next save clears away what a kill left behind.
    let draft = path.with_added_extension("draft");
    let saved = write(&draft).and_then(|()| fs::rename(&draft, path));
    if saved.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    saved
}

fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
