#![cfg(test)]

mod bindings;
mod client;
mod nearby_storage;
mod play;
mod storage;
