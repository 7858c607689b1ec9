//! The docs' commands that build and install, in a clone that they may change.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use ataxx_tests::Desktop;

use super::commands::opens_the_window;
use super::docs::{filled, needs_a_clone, repository, shell_commands};
use super::run;

/// `ATAXX_CLONE` names a folder with the `clone`, its `build`, and room for `cargo` to install in.
#[test]
#[ignore = "needs a clone with its packages: run scripts/test --full"]
fn every_command_that_builds_or_installs_runs_as_written() {
    let away = PathBuf::from(env::var_os("ATAXX_CLONE").expect("ATAXX_CLONE is not set"));
    let clone = away.join("clone");
    let folders =
        [("CARGO_TARGET_DIR", away.join("build")), ("CARGO_INSTALL_ROOT", away.join("cargo"))];
    let url = format!("'file://{}'", repository().display());
    // cargo comes last: mining the puzzles changes the sources, and the app would be built again.
    let mut commands: Vec<_> =
        shell_commands().into_iter().filter(|it| needs_a_clone(it)).collect();
    commands.sort_by_key(|command| command.starts_with("cargo "));
    for command in commands {
        println!("{command}");
        if command.starts_with("scripts/play") {
            let desktop = Desktop::new();
            let mut shell = desktop.command("sh");
            // Rust and the tools folder are in the real home.
            shell.env("HOME", env::var_os("HOME").unwrap()).envs(folders.clone());
            opens_the_window(&desktop, shell.args(["-c", &command]).current_dir(&clone));
        } else if command.starts_with("sudo ") {
            // apt finds the package and all that it depends on, and leaves this system as it is.
            let script = format!("sudo() {{ \"$@\" --simulate; }}; {command}");
            let plan =
                run(Command::new("sh").args(["-c", &script]).current_dir(clone.join("dist")));
            assert!(plan.contains("ataxx"), "{plan}");
        } else {
            let command = filled(&command, &[("URL", &url)]);
            run(Command::new("sh")
                .args(["-c", &command])
                .current_dir(&clone)
                .envs(folders.clone()));
        }
    }
}
