//! How the levels score against a child, a greedy player and the level below.

#![allow(clippy::unwrap_used)]

#[path = "../tests/engine/players.rs"]
#[allow(dead_code, reason = "it needs only some of the players")]
mod players;

use ataxx_rules::{Layout, Position, Size};
use players::Player::{Child, Computer, Counter, Greedy};

fn main() {
    let square = |side| Position::start(Size::new(side, side).unwrap());
    let boards = [
        ("7x7", square(7), 400),
        ("5x5", square(5), 400),
        ("10x10", square(10), 100),
        ("classic", Layout::CLASSIC.start(), 400),
    ];
    // `cargo bench` passes a flag of its own.
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, start, games) in boards {
        if chosen.as_ref().is_some_and(|chosen| chosen != name) {
            continue;
        }
        let is_standard = ["7x7", "classic"].contains(&name);
        println!("{name}, {games} games a pairing");
        println!("level  against the level below  child's score  greedy's score");
        for level in 1..=11 {
            let below = (level > 1)
                .then(|| Computer(level).score_against(Computer(level - 1), start, games));
            print!(
                "{level:5}  {:>23}",
                below.map_or(String::new(), |score| format!("{score:.0}%"))
            );
            if is_standard && level <= 9 {
                let [child, greedy] =
                    [Child, Greedy].map(|p| p.score_against(Computer(level), start, games));
                print!("  {child:12.0}%  {greedy:13.0}%");
            }
            println!();
        }
        if is_standard {
            let score = Computer(9).score_against(Counter(4), start, games);
            println!("level 9 against counting four plies ahead: {score:.0}%");
        }
    }
}
