//! How the levels score against a child, a greedy player and the level below.

#![allow(clippy::unwrap_used)]

#[path = "../tests/engine/players.rs"]
mod players;

use ataxx_rules::{Position, Size};
use players::Player::{Child, Computer, Counter, Greedy};

fn main() {
    for (side, games) in [(7, 400), (5, 400), (10, 100)] {
        let start = Position::start(Size::new(side, side).unwrap());
        println!("{side}×{side}, {games} games a pairing");
        println!("level  against the level below  child's score  greedy's score");
        for level in 1..=11 {
            let below = (level > 1)
                .then(|| Computer(level).score_against(Computer(level - 1), start, games));
            print!(
                "{level:5}  {:>23}",
                below.map_or(String::new(), |score| format!("{score:.0}%"))
            );
            if side == 7 && level <= 9 {
                let [child, greedy] =
                    [Child, Greedy].map(|p| p.score_against(Computer(level), start, games));
                print!("  {child:12.0}%  {greedy:13.0}%");
            }
            println!();
        }
        if side == 7 {
            let score = Computer(9).score_against(Counter(4), start, games);
            println!("level 9 against counting four plies ahead: {score:.0}%");
        }
    }
}
