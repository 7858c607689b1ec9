//! My games: the list, the replay, import and export.

mod requests;
mod view;

pub(crate) use requests::{Library, Tools, stored_game};
pub(crate) use view::position_reply;
