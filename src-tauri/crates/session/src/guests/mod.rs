//! Friends without the app. Each page that comes in gets a nearby player of its own, which lives
//! here and is linked to the host's in memory. So a guest's game is a nearby game like any other.

mod entrance;
mod host;
mod mirror;
mod seats;
mod visit;

pub(crate) use host::Guests;
