#![cfg(test)]

use std::process::{Command, Output};

fn ataxx(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ataxx")).args(arguments).output().unwrap()
}

#[test]
fn the_output_is_the_count_alone() {
    for (arguments, count) in [
        (&["perft", "4"][..], "155888\n"),
        (&["perft", "0"], "1\n"),
        (
            &["perft", "4", "--fen", "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/6---/x3o---- x 0 1 hex"],
            "476406\n",
        ),
        (&["perft", "4", "--fen", "x4o/6/6/6/6/y4g x 0 1 party"], "4096\n"),
        (&["perft", "3", "--fen", "x8o/10/10/10/o8x x 0 1"], "5560\n"),
        (&["perft", "1", "--fen", "--x--/-----/--1--/-----/--o-- x"], "1\n"),
    ] {
        let output = ataxx(arguments);
        assert!(output.status.success(), "{arguments:?}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), count);
    }
}

#[test]
fn bad_input_fails_and_names_the_cause() {
    for (arguments, cause) in [
        (&["perft", "3", "--fen", "x5o/7/7/6/7/7/o5x x"][..], "row 4 has 6 squares"),
        (&["perft", "deep"], "'deep'"),
        (&["perft", "256"], "0..=255"),
    ] {
        let output = ataxx(arguments);
        assert!(!output.status.success());
        assert!(output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments:?}");
    }
}
