#![cfg(test)]

mod bindings;
mod client;
mod coach;
mod layouts;
mod library;
mod nearby_storage;
mod phone;
mod play;
mod progress;
mod storage;
