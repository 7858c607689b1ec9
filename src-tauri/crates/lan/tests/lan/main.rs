#![cfg(test)]

mod links;
mod strangers;

/// Whatever a test feeds in, at a limit or past it, must be dealt with in this much memory.
#[global_allocator]
static MEMORY: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 128 << 20);
