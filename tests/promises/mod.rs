//! What later releases promise: the docs' commands run, and the first release can still play.
//! `scripts/test --full` runs these.

mod building;
mod commands;
mod docs;
mod release;
mod uai;

use std::process::{Command, Output};

/// The standard output of a program that has succeeded.
fn succeeded(what: &str, output: Output) -> String {
    let [results, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{what}: {}\n{results}\n{messages}", output.status);
    results
}

fn run(command: &mut Command) -> String {
    succeeded(&format!("{command:?}"), command.output().unwrap())
}
