//! My games: the list, import and export.

mod requests;
mod view;

pub(crate) use requests::{Library, Tools, stored_game};
pub(crate) use view::{position_reply, summary, tags};
