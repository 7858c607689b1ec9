#![cfg(test)]

mod bindings;
mod client;
mod play;
mod storage;
