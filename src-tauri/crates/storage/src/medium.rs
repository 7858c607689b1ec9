use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::atomic::{commit, draft, rename};

/// A way to read and write a JSON object. The path's folder exists when `save` is called.
pub trait Medium: Send {
    /// Fails only if the bytes can't be had, never because of what they are.
    fn load(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()>;
}

/// A plain file. A kill or a power cut leaves the old contents or the new, never a mixture.
pub struct AtomicFile;

impl Medium for AtomicFile {
    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        commit(draft(path, json, File::options())?, path)
    }
}

/// Atomic against a kill but not a power cut, and far quicker. For files that can be made again.
pub struct HastyFile;

impl Medium for HastyFile {
    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        rename(&draft(path, json, File::options())?.into_temp_path(), path)
    }
}

/// Atomic too, and readable by its owner only from its first moment.
pub struct PrivateFile;

impl Medium for PrivateFile {
    fn save(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        commit(draft(path, json, options)?, path)
    }
}
