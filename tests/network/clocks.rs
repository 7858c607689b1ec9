//! A timed game through a kill, a freeze and a changed system clock. Here time must really pass.

use std::time::Duration;
use std::{fs, thread};

use ataxx_tests::{Host, Player, Terminal, built, start_game_with};
use serde_json::{Value, json};

use crate::two_hosts;

/// Ann's clock runs.
fn timed(hosts: &[Host; 2], seconds: u32) -> [Player; 2] {
    let setup = json!({ "clock": { "seconds": seconds, "increment": 0 } });
    let [mut ann, mut bob] = start_game_with(hosts, &setup);
    assert!(ann.play() && bob.play());
    ann.wait_for_turn();
    [ann, bob]
}

fn reds_time(player: &mut Player) -> u64 {
    let state = player.request(json!({ "type": "state" }));
    state["state"]["game"]["clock"]["left"]["red"].as_u64().unwrap()
}

fn wait_until_red_has(player: &mut Player, milliseconds: u64) {
    while reds_time(player) > milliseconds {
        thread::sleep(Duration::from_millis(100));
    }
}

/// Gives red's time, once both devices show the same.
fn agreed(players: [&mut Player; 2]) -> u64 {
    let [ann, bob] = players;
    for player in [&mut *ann, &mut *bob] {
        player.wait("the clock", |state| state["game"]["clock"]["running"] == "red");
    }
    let mut readings = (0..200)
        .map(|_| (reds_time(ann), reds_time(bob), thread::sleep(Duration::from_millis(20))));
    readings.find(|(ours, theirs, ())| ours.abs_diff(*theirs) < 500).expect("the clocks differ").0
}

/// Changes a game in a folder that no program has open.
fn edit_game(host: &Host, id: &Value, edit: impl FnOnce(&mut Value)) {
    let path = host.data_dir().join(format!("games/{}.json", id.as_str().unwrap()));
    let mut file = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    edit(&mut file);
    fs::write(path, file.to_string()).unwrap();
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_kill_gives_no_time_back_and_a_clock_set_forward_takes_none() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, mut bob] = timed(&hosts, 60);
    wait_until_red_has(&mut ann, 54_000);
    let id = ann.kill()["game"]["id"].take();
    edit_game(&hosts[0], &id, |file| file["updated"] = json!("2001-01-01T00:00:00Z"));
    let left = agreed([&mut Player::start(&hosts[0]), &mut bob]);
    assert!((40_000..56_000).contains(&left), "{left}");
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_process_that_is_frozen_for_longer_than_its_clock_plays_on() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, mut bob] = timed(&hosts, 15);
    ann.process.send("STOP");
    bob.wait("the pause", |state| state["game"]["clock"]["pauseLeft"].is_number());
    thread::sleep(Duration::from_secs(11));
    ann.process.send("CONT");
    assert!(agreed([&mut ann, &mut bob]) > 5000);
    assert!(ann.play() && bob.play());
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_win_is_claimed_from_a_friend_who_walked_away_and_is_confirmed_on_their_return() {
    let (_lan, hosts) = two_hosts();
    let ids = timed(&hosts, 5).map(|player| player.kill()["game"]["id"].take());
    // So that nobody has to wait two minutes.
    edit_game(&hosts[0], &ids[0], |file| file["nearby"]["timing"][1] = json!(120_000));
    edit_game(&hosts[1], &ids[1], |file| file["nearby"]["account"]["theirPause"] = json!(120_000));
    let mut bob = Player::start(&hosts[1]);
    bob.wait("the offer", |state| state["game"]["remote"]["canClaim"] == true);
    bob.nearby(json!({ "type": "claimWin", "game": ids[1] }));
    drop(bob);

    let (mut bob, won) =
        (Player::start(&hosts[1]), json!({ "winner": "blue", "reason": "outOfTime" }));
    assert_eq!(bob.state()["game"]["result"], won);
    for player in [&mut Player::start(&hosts[0]), &mut bob] {
        let state = player.wait("the end", |state| state["game"]["remote"]["settled"] == true);
        assert_eq!(state["game"]["result"], won);
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_win_is_claimed_in_the_terminal_too() {
    let (_lan, hosts) = two_hosts();
    let ids = timed(&hosts, 15).map(|player| player.kill()["game"]["id"].take());
    edit_game(&hosts[0], &ids[0], |file| file["nearby"]["timing"][1] = json!(120_000));
    edit_game(&hosts[1], &ids[1], |file| file["nearby"]["account"]["theirPause"] = json!(120_000));
    let ann = Player::start(&hosts[0]);
    let mut bob = Terminal::start(hosts[1].command(built("ataxx")).arg("host"));
    bob.wait_for("Playing Ann");
    drop(ann);
    bob.wait_for("Ann is out of time. Type claim");
    bob.type_in("claim\r");
    bob.wait_for("You win: on time");
}
