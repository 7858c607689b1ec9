#![cfg(test)]

mod games;
mod lessons;
mod puzzles;
mod results;
mod review;
mod stars;
mod themes;
