use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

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
        // A fixed name, so that the next save clears away what a kill left behind.
        let draft = path.with_added_extension("draft");
        let saved = write_through(&draft, json).and_then(|()| fs::rename(&draft, path));
        if saved.is_err() {
            // The first error is the one to report.
            let _ = fs::remove_file(&draft);
        }
        saved
    }
}

fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
