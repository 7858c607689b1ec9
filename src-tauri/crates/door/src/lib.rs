//! The door for guests: a web server with one page and one WebSocket. It keeps the limits, encrypts,
//! and decides nothing about seats or games. docs/protocol.md is the specification.

mod channel;
mod connection;
mod door;
mod http;
mod noise;

pub use door::Door;
