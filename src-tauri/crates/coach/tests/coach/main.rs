#![cfg(test)]

mod games;
mod journey;
mod lessons;
mod puzzles;
mod results;
mod review;
mod stars;
mod themes;
mod travellers;
