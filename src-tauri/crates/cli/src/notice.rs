//! Trouble with the data folder, in words.

use ataxx_session::api::{Notice, SaveFault};

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::CantSave { cause } => {
            let cause = match cause {
                SaveFault::Full => "is full",
                SaveFault::ReadOnly => "is read-only",
                SaveFault::Other => "can't be written to",
            };
            format!("The game is not saved: the data folder {cause}")
        }
        Notice::CantRead { file, cause } => format!("{file:?} can't be read: {cause}"),
        Notice::Damaged { folder } => format!("A damaged file was set aside in {folder:?}"),
        Notice::NewerVersion => "A file from a newer version was left alone".into(),
        Notice::OpenElsewhere => "The last game is open in another program".into(),
    }
}
