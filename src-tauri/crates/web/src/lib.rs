//! The Rust half of the browser's shell. The other half, in ui/src/web, has the timers, the workers
//! and IndexedDB. What passes between the two is JSON, and ui/src/web/modules.d.ts has its types.

#![cfg(target_family = "wasm")]

#[cfg(any(feature = "page", feature = "import"))]
mod clock;
#[cfg(feature = "import")]
mod import;
#[cfg(any(feature = "page", feature = "import"))]
mod mirror;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "search")]
mod search;
