use std::time::Duration;
use std::{fs, thread};

use ataxx_tests::{Group, Player, start_game};
use serde_json::{Value, json};

use crate::{python, two_hosts};

/// Plays to the end. Both sides must have the same game, which begins with `opening`.
fn finish(players: &mut [Player; 2], opening: &str) {
    thread::scope(|scope| {
        for player in players.iter_mut() {
            scope.spawn(|| while player.play() {});
        }
    });
    let [ours, theirs] = players.each_mut().map(Player::pgn);
    assert_eq!(ours, theirs);
    assert!(ours.contains(&format!("\n\n{opening} ")) && !ours.contains('*'), "{ours}");
}

/// The moves so far, in a game that is still running.
fn so_far(player: &mut Player) -> String {
    player.pgn().split_once("\n\n").unwrap().1.trim_end().strip_suffix(" *").unwrap().into()
}

fn safety_code(player: &mut Player) -> Value {
    player.state()["game"]["remote"]["safetyCode"].clone()
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn packets_stop_while_the_socket_stays_open_and_no_move_is_lost_or_doubled() {
    let (_lan, hosts) = two_hosts();
    let mut players = start_game(&hosts);
    hosts[1].set_cut(true);
    assert!(players[0].play());
    let opening = so_far(&mut players[0]);
    players.iter_mut().for_each(|player| player.wait_for_opponent("unreachable"));
    hosts[1].set_cut(false);
    finish(&mut players, &opening);
    let [ours, theirs] = players.each_mut().map(safety_code);
    assert!(ours.is_string() && ours == theirs);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn both_come_back_on_new_addresses() {
    let (_lan, hosts) = two_hosts();
    let mut players = start_game(&hosts);
    hosts[0].move_to("10.9.0.1/24");
    assert!(players[0].play());
    let opening = so_far(&mut players[0]);
    players[1].wait_for_opponent("unreachable");
    hosts[1].move_to("10.9.0.2/24");
    finish(&mut players, &opening);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_firewall_on_either_side_stops_neither_the_invitation_nor_the_reconnection() {
    for walled in 0..2 {
        let (_lan, hosts) = two_hosts();
        hosts[walled].block_calls();
        let [mut ann, bob] = start_game(&hosts);
        drop(bob);
        assert!(ann.play());
        let opening = so_far(&mut ann);
        finish(&mut [ann, Player::start(&hosts[1])], &opening);
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn either_or_both_are_killed_again_and_again_without_multicast() {
    let (_lan, hosts) = two_hosts();
    let mut players = start_game(&hosts).map(Some);
    hosts.iter().for_each(|host| host.block_multicast());
    let mut opening = String::new();
    for (turn, killed) in [&[0][..], &[1], &[1], &[0], &[0, 1], &[1, 0]].into_iter().enumerate() {
        let mover = players[turn % 2].as_mut().unwrap();
        assert!(mover.play());
        opening = so_far(mover);
        killed.iter().for_each(|&player| players[player] = None);
        killed.iter().for_each(|&player| players[player] = Some(Player::start(&hosts[player])));
    }
    finish(&mut players.map(Option::unwrap), &opening);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_phone_that_is_locked_for_a_minute_goes_on_by_itself() {
    let (_lan, hosts) = two_hosts();
    let mut players = start_game(&hosts);
    let [ann, bob] = &mut players;
    // The system gives no warning: the process just stops.
    bob.process.send("STOP");
    assert!(ann.play());
    let opening = so_far(ann);
    thread::sleep(Duration::from_secs(60));
    assert_eq!(ann.state()["game"]["remote"]["longGone"], true);
    bob.process.send("CONT");
    finish(&mut players, &opening);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_flood_neither_disturbs_a_game_nor_keeps_the_opponent_out() {
    let (lan, hosts) = two_hosts();
    // Ann can't dial Bob, so he must get through the flood.
    hosts[1].block_calls();
    let [mut ann, mut bob] = start_game(&hosts);
    let flooder = lan.host(3);
    flooder.run("for n in $(seq 100 199); do ip address add 192.168.7.$n/24 dev eth0; done");
    let _flood = Group::serve(&mut python(&flooder, include_str!("flood.py")));

    let code = safety_code(&mut ann);
    for _ in 0..5 {
        assert!(ann.play() && bob.play());
    }
    assert_eq!(safety_code(&mut ann), code, "the link was replaced");
    let opening = so_far(&mut bob);
    drop(bob);
    finish(&mut [ann, Player::start(&hosts[1])], &opening);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_game_whose_file_was_cut_short_is_made_whole_by_the_opponent() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, mut bob] = start_game(&hosts);
    assert!((0..3).all(|_| ann.play() && bob.play()));
    let (opening, id) = (so_far(&mut bob), bob.state()["game"]["id"].clone());
    ann.wait_for_turn();
    drop(bob);
    let path = hosts[1].data_dir().join(format!("games/{}.json", id.as_str().unwrap()));
    let file = fs::read(&path).unwrap();
    fs::write(&path, &file[..file.len() - 80]).unwrap();

    let mut bob = Player::start(&hosts[1]);
    assert_eq!(bob.state()["notice"]["type"], "damaged");
    let board = ann.state()["game"]["board"].clone();
    bob.wait("the lost moves", |state| state["game"]["board"] == board);
    finish(&mut [ann, bob], &opening);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn play_goes_on_while_saving_fails_and_a_win_is_confirmed_only_once_it_is_stored() {
    for killed in [false, true] {
        let (_lan, hosts) = two_hosts();
        let [mut ann, mut bob] = start_game(&hosts);
        let id = bob.state()["game"]["id"].clone();
        let path = hosts[1].data_dir().join(format!("games/{}.json", id.as_str().unwrap()));
        let stored = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        fs::create_dir(&path).unwrap();
        assert!((0..3).all(|_| ann.play() && bob.play()));
        ann.wait_for_turn();
        ann.act(json!({ "type": "resign" }));
        let state = bob.wait("the win", |state| state["game"]["result"]["winner"] == "blue");
        assert_eq!(state["notice"]["type"], "cantSave");
        assert_eq!(ann.state()["game"]["remote"]["settled"], false);

        let survivor = Some(bob).filter(|_| !killed);
        fs::remove_dir(&path).unwrap();
        if killed {
            fs::write(&path, stored).unwrap();
        }
        let mut bob = survivor.unwrap_or_else(|| Player::start(&hosts[1]));
        ann.wait("the confirmation", |state| state["game"]["remote"]["settled"] == true);
        bob.wait("no notice", |state| state["notice"].is_null());
        drop(bob);
        assert_eq!(Player::start(&hosts[1]).pgn(), ann.pgn());
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_game_resigned_while_apart_is_abandoned_and_told_at_the_next_meeting() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, bob] = start_game(&hosts);
    assert!(ann.play());
    drop(bob);
    ann.wait_for_opponent("unreachable");
    ann.act(json!({ "type": "resign" }));
    let pgn = ann.pgn();
    assert!(pgn.contains("[Result \"*\"]"));
    ann.act(json!({ "type": "leave" }));
    drop(ann);

    let (mut bob, _ann) = (Player::start(&hosts[1]), Player::start(&hosts[0]));
    bob.wait("the news", |state| state["game"]["result"]["reason"] == "abandoned");
    assert_eq!(bob.pgn(), pgn);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_list_says_so_while_multicast_fails() {
    let (_lan, hosts) = two_hosts();
    let allow =
        |groups| hosts[0].run(&format!("echo {groups} >/proc/sys/net/ipv4/igmp_max_memberships"));
    allow(0);
    let mut ann = Player::looking(&hosts[0], "Ann");
    ann.wait("the trouble", |state| state["nearby"]["trouble"]["type"] == "cantDiscover");
    allow(20);
    ann.wait("its end", |state| state["nearby"]["trouble"].is_null());
}
