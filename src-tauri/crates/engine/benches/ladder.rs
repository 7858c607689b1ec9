//! How the levels score on 7×7 against a child, a greedy player and the level below.

#![allow(clippy::unwrap_used)]

#[path = "../tests/engine/players.rs"]
mod players;

use ataxx_rules::{Position, Size};
use players::Player;

fn main() {
    let start = Position::start(Size::STANDARD);
    println!("level  games  child's score  greedy's score  score against the level below");
    for level in 1..=11 {
        let games = if level <= 9 { 400 } else { 60 };
        let computer = Player::Computer(level);
        let child = Player::Child.score_against(computer, start, games);
        let greedy = Player::Greedy.score_against(computer, start, games);
        print!("{level:5}  {games:5}  {child:12.0}%  {greedy:13.0}%");
        if level > 1 {
            print!("  {:28.0}%", computer.score_against(Player::Computer(level - 1), start, games));
        }
        println!();
    }
}
