//! The sockets of nearby play: discovery, listening, dialling and encryption. It turns what happens
//! on the network into the protocol's events, and decides nothing about players or games.

mod discovery;
mod identity;
mod link;
mod listener;
mod local;
mod network;
mod noise;
mod resolver;
mod waiting;

pub use identity::new_secret;
pub use listener::{accept, listen};
pub use local::{is_on_a_tunnel, local_hosts, local_interfaces};
pub use network::Network;
pub use resolver::look_up;
