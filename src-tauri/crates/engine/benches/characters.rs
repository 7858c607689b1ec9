//! How each character scores against the plain level, and how well the characters are told apart.
//!
//! Its arguments are the boards, the levels and the number of games, as in `7x7,classic 2,5 200`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/engine/styles.rs"]
mod styles;

use ataxx_engine::Character;
use ataxx_rules::{Layout, Position};
use styles::{Games, most_alike};

fn main() {
    // `cargo bench` passes a flag of its own.
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let [boards, levels, games] = ["7x7,classic", "1,2,3,4,5,6,7,8,9,10,11", "200"]
        .map(|default| arguments.next().unwrap_or(default.into()));
    for board in boards.split(',') {
        let plain = || Position::start(board.parse().unwrap());
        let start = Layout::find(board).map_or_else(plain, Layout::start);
        let names = Character::ALL.map(|character| format!("{:>7}", character.id()));
        println!("{board}, {games} games each\nlevel{}  told apart least often", names.concat());
        for level in levels.split(',') {
            let play = |it| Games::play(it, level.parse().unwrap(), start, games.parse().unwrap());
            let cast = Character::ALL.map(play);
            let scores = cast.each_ref().map(|games| format!("{:6.0}%", games.score));
            let (told, one, other) = most_alike(&cast);
            println!("{level:>5}{}  {told:.0}%, {} and {}", scores.concat(), one.id(), other.id());
        }
    }
}
