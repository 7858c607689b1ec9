#![cfg(test)]

mod bindings;
mod client;
mod layouts;
mod library;
mod nearby_storage;
mod phone;
mod play;
mod storage;
