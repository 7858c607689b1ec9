#![cfg(test)]

mod cheats;
mod extras;
mod finding;
mod inviting;
mod playing;
mod simulation;
mod wire;
mod world;
