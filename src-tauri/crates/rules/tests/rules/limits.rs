//! Each limit of a PGN, on both sides of the line.

use std::io::{self, Read};

use ataxx_rules::PgnReader;

fn moves_or_faults(input: impl Read) -> Vec<Result<usize, String>> {
    let games = PgnReader::new(input);
    games
        .map(|game| game.map(|(pgn, _)| pgn.moves.len()).map_err(|error| error.to_string()))
        .collect()
}

#[test]
fn a_game_can_have_4_mb_and_not_a_byte_more() {
    // The second game starts further on, and is held to its own length.
    let two_of = |bytes: usize| {
        let game = format!("1. g2 {{{}}} *", "x".repeat(bytes - "1. g2 {} *".len()));
        moves_or_faults(format!("{game}\n{game}\n1. g2 a2 *").as_bytes())
    };
    assert_eq!(two_of(4 << 20), [Ok(1), Ok(1), Ok(2)]);
    let too_long =
        |game| Err(format!("game {game}, line {game}: the game is longer than the limit of 4 MB"));
    assert_eq!(two_of((4 << 20) + 1), [too_long(1), too_long(2), Ok(2)]);
}

#[test]
fn variations_can_be_64_deep() {
    let nested = |depth| {
        moves_or_faults(format!("1. g2 {}{} *", "(a2 ".repeat(depth), ")".repeat(depth)).as_bytes())
    };
    assert_eq!(nested(64), [Ok(1)]);
    assert!(matches!(&nested(65)[..], [Err(fault)] if fault.contains("limit of 64")));
}

#[test]
fn a_game_larger_than_the_memory_is_refused_and_the_next_one_read() {
    for (opening, filler, closing) in
        [("{", b'x', "}"), ("(", b'x', ")"), (";", b'x', "\n"), ("", b'x', ""), ("(", b' ', ")")]
    {
        let (start, end) = (format!("1. g2 {opening}"), format!("{closing} *\n1. g2 a2 *"));
        let file = start.as_bytes().chain(io::repeat(filler).take(130 << 20)).chain(end.as_bytes());
        assert!(matches!(moves_or_faults(file)[..], [Err(_), Ok(2)]), "{opening}");
    }
}
