//! Real processes on a private LAN of network namespaces. These need Linux tools that `scripts/test`
//! installs, so plain `cargo test` leaves them out. How long things take is for the benchmark.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod finding;
mod surviving;
mod terminal;

use ataxx_tests::{Host, Lan};

fn two_hosts() -> (Lan, [Host; 2]) {
    let lan = Lan::new();
    let hosts = [lan.host(1), lan.host(2)];
    (lan, hosts)
}

/// Debian's own Python, which has its packages.
fn python(host: &Host, script: &str) -> std::process::Command {
    let mut command = host.command("/usr/bin/python3");
    command.args(["-c", script]);
    command
}
