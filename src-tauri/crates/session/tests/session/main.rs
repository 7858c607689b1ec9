//! Whole sessions under virtual time, on files in memory. They also run as WebAssembly.

#![cfg(test)]

mod auto;
mod background;
mod clocks;
mod device;
mod files;
mod guests;
mod library;
mod pages;
mod simulation;
mod wifi;
mod witness;
