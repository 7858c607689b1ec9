use ataxx_rules::{Outcome, Side, perft};

use crate::position;

pub(crate) fn rows<const N: usize>(tables: [&str; N]) -> Vec<Vec<&str>> {
    tables
        .into_iter()
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('#'))
        .map(|l| l.split('\t').collect())
        .collect()
}

#[test]
fn every_perft_row() {
    let rows = rows([
        include_str!("../../../../../tests/data/rules/perft.tsv"),
        include_str!("../../../../../tests/data/rules/hex-perft.tsv"),
    ]);
    assert_eq!(rows.len(), 39 + 21);
    for row in rows {
        for (depth, leaves) in (1..).zip(row[1].split(' ')) {
            assert_eq!(perft(&position(row[0]), depth).to_string(), leaves, "{} {depth}", row[0]);
        }
    }
}

#[test]
fn perft_of_the_standard_start() {
    let start = position("x5o/7/7/7/7/7/o5x x 0 1");
    assert_eq!(perft(&start, 0), 1);
    assert_eq!(perft(&start, 6), 141_865_520);
}

#[test]
fn every_move_row() {
    let rows = rows([
        include_str!("../../../../../tests/data/rules/moves.tsv"),
        include_str!("../../../../../tests/data/rules/hex-moves.tsv"),
    ]);
    assert_eq!(rows.len(), 35 + 14);
    for row in rows {
        let before = position(row[0]);
        let mv = before.parse_move(row[1]).unwrap();
        let after = before.play(mv).unwrap();
        let result = match after.outcome() {
            None => "ongoing",
            Some(Outcome { winner: None, .. }) => "draw",
            Some(Outcome { winner: Some(Side::Red), .. }) => "x",
            Some(Outcome { winner: Some(Side::Blue), .. }) => "o",
        };
        assert_eq!([before.to_string(), mv.to_string(), after.to_string(), result.into()], *row);
    }
}
