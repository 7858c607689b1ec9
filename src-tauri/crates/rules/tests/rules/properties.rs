use ataxx_rules::{Move, Position, Side, Size, perft};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::naive::Naive;
use crate::position;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Sparse, crowded, lopsided and walled-in boards, some close to the no-clone draw.
fn boards(size: Size) -> impl Strategy<Value = Naive> {
    let mixes = select(vec!["xo..........", "xo.-", "xxxxoooo.", "xxxxxxxxo.", "xo.-------"]);
    let rows = mixes.prop_flat_map(move |mix| {
        let cell = select(mix.chars().collect::<Vec<_>>());
        vec(vec(cell, usize::from(size.width())), usize::from(size.height()))
    });
    (rows, select(vec!['x', 'o']), select(vec![0, 7, 97, 99])).prop_map(
        move |(mut rows, turn, clock)| {
            let cells = size.frame().zip(rows.iter_mut().flatten());
            cells.filter(|it| !size.holds(it.0)).for_each(|it| *it.1 = '-');
            Naive { rows, turn, clock, number: 3, hexagons: size.hexagon_side().is_some() }
        },
    )
}

fn assert_agree(naive: &Naive, children: &[(String, Naive)]) {
    let fast = position(&naive.fen());
    assert_eq!(fast.to_string(), naive.fen());

    let result = fast.outcome().map(|outcome| match outcome.winner {
        Some(Side::Red) => 'x',
        Some(Side::Blue) => 'o',
        None => '=',
    });
    assert_eq!(result, naive.result());

    let mut names: Vec<String> = fast.legal_moves().iter().map(Move::to_string).collect();
    names.sort();
    assert!(names.iter().eq(children.iter().map(|(name, _)| name)), "{names:?}");
    for (name, child) in children {
        let after = fast.play(fast.parse_move(name).unwrap()).unwrap();
        assert_eq!(after.to_string(), child.fen(), "after {name}");
    }
}

fn on_every_shape<S: Strategy>(cases: u32, input: fn(Size) -> S, check: fn(S::Value)) {
    assert_eq!(Size::all().count(), 39);
    for size in Size::all() {
        let run = TestRunner::new(config(cases)).run(&input(size), |value| {
            check(value);
            Ok(())
        });
        run.unwrap();
    }
}

#[test]
fn games_agree_with_the_naive_rules() {
    let input = |size| (boards(size), vec(any::<Index>(), 6));
    on_every_shape(16, input, |(mut naive, choices)| {
        for choice in choices {
            let children = naive.children();
            assert_agree(&naive, &children);
            if !children.is_empty() {
                naive = choice.get(&children).1.clone();
            }
        }
    });
}

/// Perft runs on `u64` wherever the board fits, which `Position` never does.
#[test]
fn perft_agrees_with_the_naive_rules() {
    on_every_shape(6, boards, |naive| {
        let leaves: usize = naive.children().iter().map(|(_, child)| child.children().len()).sum();
        assert_eq!(perft(&position(&naive.fen()), 2), leaves as u64);
    });
}

#[test]
fn only_listed_moves_can_be_played() {
    on_every_shape(4, boards, |naive| {
        let fast = position(&naive.fen());
        let squares = || Size::new(10, 10).unwrap().squares();
        let jumps = squares().flat_map(|from| squares().map(move |to| Move::Jump { from, to }));
        let every_move = squares().map(|to| Move::Clone { to }).chain(jumps).chain([Move::Pass]);
        let playable = every_move.filter(|&mv| fast.play(mv).is_ok()).count();
        assert_eq!(playable, naive.children().len());
    });
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_mistyped_fen_is_refused_or_survives_a_round_trip(
        edits in vec((any::<Index>(), "[xo0-9/ \\-\\[é]{0,2}"), 1..3),
    ) {
        let mut fen: Vec<String> = "x5o/7/2-1-2/7/7/7/o5x x 0 1".chars().map(String::from).collect();
        for (place, text) in edits {
            *place.get_mut(&mut fen) = text;
        }
        match fen.concat().parse::<Position>() {
            Ok(read) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
