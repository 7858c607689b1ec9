#![cfg(test)]

mod bindings;
mod client;
mod coach;
mod disk;
mod export;
mod hexagons;
mod layouts;
mod library;
mod nearby_storage;
mod phone;
mod play;
mod progress;
mod storage;
mod unreadable;
mod unsaved;
