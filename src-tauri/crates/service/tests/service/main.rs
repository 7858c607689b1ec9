#![cfg(test)]

mod bindings;
mod client;
mod nearby_storage;
mod phone;
mod play;
mod storage;
