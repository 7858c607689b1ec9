//! The Rust half of the browser's shell. The other half, in ui/src/web, has the timers, the workers
//! and IndexedDB. What passes between the two is JSON, and ui/src/web/core.d.ts has its types.

#![cfg(target_family = "wasm")]

mod clock;
mod mirror;
mod searcher;
mod shell;

pub use searcher::Searcher;
pub use shell::Core;
