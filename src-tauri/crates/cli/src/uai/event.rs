//! What wakes the loop that obeys the commands.

use super::command::Command;

pub(super) type Line = Result<Command, String>;

pub(super) enum Event {
    Line(Line),
    JobDone,
    EndOfInput,
}
