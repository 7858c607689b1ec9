//! The sockets of nearby play: discovery, listening, dialling and encryption. It turns what happens
//! on the network into the protocol's events, and decides nothing about players or games.

mod discovery;
mod identity;
mod join_code;
mod link;
mod local;
mod network;
mod noise;
mod typed;
mod waiting;

pub use identity::{new_secret, public_key};
pub use join_code::join_code;
pub use local::local_hosts;
pub use network::{DEFAULT_PORT, Network};
pub use typed::{Place, look_up};
