//! Nearby play: the protocol's node, joined to the stored games and to the shell's network.

mod lookup;
mod player;
mod requests;
mod sockets;
mod view;

pub(crate) use player::Nearby;
pub(crate) use requests::{proposal, serve};
