//! Replaces a file in one step, through a draft that has a name of its own.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use backon::{BlockingRetryable, ExponentialBuilder};
use tempfile::NamedTempFile;

/// Five more tries, within a third of a second.
pub(crate) const PATIENCE: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(10)).with_max_times(5);
const WINDOWS_SHARING_VIOLATION: i32 = 32;

/// For a file of the player's own, which keeps its rights and any link that leads to it.
pub(crate) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let draft = draft(&path, bytes, File::options())?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    commit(draft, &path)
}

/// Dropping it removes it.
pub(crate) fn draft(
    path: &Path,
    bytes: &[u8],
    mut options: OpenOptions,
) -> io::Result<NamedTempFile> {
    let create = |draft: &Path| options.write(true).create_new(true).open(draft);
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Flushes the file, and then its folder, so that a power cut leaves the old contents or the new.
pub(crate) fn commit(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_data()?;
    let draft = draft.into_temp_path();
    while_busy(|| atomicwrites::replace_atomic(&draft, path))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    while_busy(|| fs::rename(from, to))
}

/// On Windows a rename fails for as long as a virus scanner has either file open.
fn while_busy(rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_busy = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
    };
    rename.retry(PATIENCE).when(is_busy).call()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_is_busy() {
        let mut errors = vec![
            io::Error::from(ErrorKind::StorageFull),
            io::Error::from_raw_os_error(WINDOWS_SHARING_VIOLATION),
            io::Error::from(ErrorKind::PermissionDenied),
        ];
        let last = while_busy(|| errors.pop().map_or(Ok(()), Err));
        assert_eq!(last.map_err(|error| error.kind()), Err(ErrorKind::StorageFull));
    }
}
