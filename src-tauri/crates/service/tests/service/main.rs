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
mod own_engine;
mod party;
mod phone;
mod play;
mod progress;
mod storage;
mod study;
mod unreadable;
mod unsaved;
