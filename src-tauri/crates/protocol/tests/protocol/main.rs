#![cfg(test)]

mod alone;
mod asking;
mod cheats;
mod clocks;
mod copies;
mod dialling;
mod endings;
mod extras;
mod finding;
mod inviting;
mod open_games;
mod playing;
mod roster;
mod simulation;
mod typing;
mod wire;
mod world;

/// Whatever a test feeds in, at a limit or past it, must be dealt with in this much memory.
#[global_allocator]
static MEMORY: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 128 << 20);
