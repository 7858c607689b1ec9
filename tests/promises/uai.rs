//! The commands of docs/uai.md, sent to the engine.

use std::io::Write;
use std::process::{Command, Stdio};

use ataxx_tests::built;

use super::docs::{Page, filled, forms_of_synopsis, repository};
use super::succeeded;

const VALUES: [(&str, &str); 6] = [
    ("FEN", "x5o/7/7/3-3/7/7/o5x x 0 1"),
    ("MOVE...", "g2 a1c3"),
    ("LIMIT...", "depth 2 movetime 100"),
    ("NAME", "Hash"),
    ("VALUE", "2"),
    ("DEPTH", "2"),
];

fn page() -> Page {
    Page::read(&repository().join("docs/uai.md"))
}

fn answer(input: &str) -> String {
    let mut engine = Command::new(built("ataxx"));
    let mut engine = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(engine.stdin.take().unwrap(), "{input}").unwrap();
    succeeded(input, engine.wait_with_output().unwrap())
}

#[test]
fn every_listed_command_is_understood() {
    let listed = page().listed;
    assert!(listed.len() >= 10, "{listed:?}");
    for command in listed.iter().flat_map(|synopsis| forms_of_synopsis(synopsis)) {
        let answer = answer(&filled(&command, &VALUES));
        assert!(!answer.contains("info string"), "{command}: {answer}");
        assert_eq!(answer.contains("bestmove"), command.starts_with("go"), "{command}: {answer}");
    }
}

#[test]
fn the_example_gives_its_answer() {
    let timeless = |line: &str| match (line.split_once(" nps "), line.split_once(" pv ")) {
        (Some((start, _)), Some((_, moves))) => format!("{start} pv {moves}"),
        _ => line.to_owned(),
    };
    let blocks = page().blocks;
    assert!(!blocks.is_empty());
    for (_, example) in blocks {
        let (sent, shown): (Vec<_>, Vec<_>) = example.lines().partition(|it| it.starts_with("> "));
        let answer: Vec<_> =
            answer(&sent.join("\n").replace("> ", "")).lines().map(timeless).collect();
        let shown: Vec<_> = shown.into_iter().map(timeless).collect();
        assert!(answer.ends_with(&shown), "{answer:#?}");
    }
}
