#![cfg(test)]

mod cheats;
mod finding;
mod inviting;
mod playing;
mod simulation;
mod wire;
mod world;
