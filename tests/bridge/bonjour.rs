//! The bridge under another name, so that a build with Apple's discovery replaces no other.

#[path = "main.rs"]
mod bridge;

use bridge::main;
