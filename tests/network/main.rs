//! Real processes on a private LAN of network namespaces. These need Linux tools that `scripts/test`
//! installs, so plain `cargo test` leaves them out. How long things take is for the benchmark.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod bonjour;
mod clocks;
mod copies;
mod finding;
mod kills;
mod phone;
mod privacy;
mod surviving;
mod terminal;

use ataxx_tests::{Host, Lan};

fn two_hosts() -> (Lan, [Host; 2]) {
    let lan = Lan::new();
    let hosts = [lan.host(1), lan.host(2)];
    (lan, hosts)
}

/// Leaves out Avahi's, which stands for the system.
fn sockets(host: &Host) -> String {
    host.run("ss -Htuanp state all exclude time-wait | { grep -v avahi-daemon || true; }")
}

fn wait_for_no_sockets(host: &Host) {
    let closed = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        sockets(host).is_empty()
    });
    assert!(closed, "{}", sockets(host));
}

/// Debian's own Python, which has its packages.
fn python(host: &Host, script: &str) -> std::process::Command {
    let mut command = host.command("/usr/bin/python3");
    command.args(["-c", script]);
    command
}

/// The first advert that an independent program finds.
fn browse(observer: &Host) -> serde_json::Value {
    let output = python(observer, include_str!("browse.py")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
