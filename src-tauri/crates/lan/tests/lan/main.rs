#![cfg(test)]

mod links;
mod typing;
