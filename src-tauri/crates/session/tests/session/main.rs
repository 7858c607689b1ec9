//! Whole sessions under virtual time, on files in memory. They also run as WebAssembly.

#![cfg(test)]

mod auto;
mod background;
mod clocks;
mod device;
mod files;
mod guests;
mod journey;
mod library;
mod pages;
mod profiles;
mod simulation;
mod wifi;
mod witness;
