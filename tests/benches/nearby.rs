//! How long discovery and reconnection take, between processes in network namespaces.

#[cfg(target_os = "linux")]
fn main() {
    use std::collections::BTreeMap;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use ataxx_tests::{Lan, Player, start_game};
    use serde_json::json;

    const ROUNDS: u32 = 10;

    let mut times: BTreeMap<&str, Vec<Duration>> = BTreeMap::new();
    let mut time = |what, work: &mut dyn FnMut()| {
        let started = Instant::now();
        work();
        times.entry(what).or_default().push(started.elapsed());
    };
    for round in 0..ROUNDS {
        // Each round meets the timers at another phase.
        let shift = || sleep(Duration::from_millis(530) * round);
        let lan = Lan::new();
        let hosts = [lan.host(1), lan.host(2)];

        let (mut ann, mut bob) = (Player::looking(&hosts[0], "Ann"), Player::start(&hosts[1]));
        bob.nearby(json!({ "type": "rename", "name": "Bob" }));
        shift();
        time("a. both lists show the other", &mut || {
            bob.look(true);
            ann.wait_for_list(&["Bob"]);
            bob.wait_for_list(&["Ann"]);
        });
        shift();
        time("b. a player leaves the list", &mut || {
            bob.request(json!({ "type": "setInFront", "front": false }));
            ann.wait_for_list(&[]);
        });
        bob.request(json!({ "type": "setInFront", "front": true }));
        ann.wait_for_list(&["Bob"]);
        shift();
        hosts[1].set_cut(true);
        time("c. a player who vanished goes", &mut || _ = ann.wait_for_list(&[]));
        hosts[1].set_cut(false);
        drop((ann, bob));

        hosts[1].run("ip address add 10.0.0.2/24 dev eth0; ip route add default via 192.168.7.254");
        hosts[0].run("ip route add default via 192.168.7.254");
        let mut players = None;
        time("d. two launches and an invitation, first address dead", &mut || {
            players = Some(start_game(&hosts));
        });
        let Some([mut ann, mut bob]) = players else { return };

        shift();
        hosts[1].set_cut(true);
        time("e. Reconnecting shows", &mut || ann.wait_for_opponent("unreachable"));
        ann.play();
        shift();
        hosts[1].set_cut(false);
        time("f. a move arrives after a long cut", &mut || _ = bob.wait_for_turn());

        hosts[1].set_cut(true);
        bob.play();
        sleep(Duration::from_millis(480) * (round + 1));
        hosts[1].set_cut(false);
        time("g. a move arrives after a cut of under 5 s", &mut || _ = ann.wait_for_turn());

        hosts[1].move_to("192.168.7.12/24");
        ann.play();
        time("h. a move arrives after one side changes address", &mut || _ = bob.wait_for_turn());

        hosts[0].move_to("10.9.0.1/24");
        bob.play();
        shift();
        hosts[1].move_to("10.9.0.2/24");
        time("i. a move arrives after both change address", &mut || _ = ann.wait_for_turn());

        drop(bob);
        ann.play();
        drop(ann);
        time("j. a move arrives after both are killed, with launching", &mut || {
            let (_ann, mut bob) = (Player::start(&hosts[0]), Player::start(&hosts[1]));
            bob.wait_for_turn();
        });
    }
    for (what, mut times) in times {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{what:60} median {median:>8.2?}  worst {worst:>8.2?}");
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux's network namespaces.");
}
