//! `scripts/test` runs these again with Bonjour on some hosts, and on all: see rig/avahi.rs.

use ataxx_tests::{Host, Lan, Player, start_game};
use serde_json::json;

use crate::{browse, sockets, two_hosts, wait_for_no_sockets};

/// Joins, and ends the game that comes of it.
fn reaches(caller: &mut Player, text: &str, called: &mut Player) {
    caller.nearby(json!({ "type": "join", "text": text, "seed": 0 }));
    called.accept();
    caller.wait_for_opponent("here");
    called.act(json!({ "type": "resign" }));
    for player in [caller, called] {
        player.wait("the end", |state| state["game"]["remote"]["settled"] == true);
        player.act(json!({ "type": "leave" }));
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn players_appear_leave_and_vanish() {
    let lan = Lan::new();
    let hosts = [1, 2, 3].map(|number| lan.host(number));
    let mut ann = Player::looking(&hosts[0], "Ann");
    let (mut bob, _cy) = (Player::looking(&hosts[1], "Bob"), Player::looking(&hosts[2], "Cy"));
    ann.wait_for_list(&["Bob", "Cy"]);
    bob.nearby(json!({ "type": "rename", "name": "Dee" }));
    ann.wait_for_list(&["Cy", "Dee"]);
    bob.request(json!({ "type": "setInFront", "front": false }));
    ann.wait_for_list(&["Cy"]);
    hosts[2].set_cut(true);
    ann.wait_for_list(&[]);
    hosts[2].set_cut(false);
    ann.wait_for_list(&["Cy"]);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn there_is_no_socket_before_nearby_is_opened_nor_when_it_is_switched_off() {
    let (_lan, [host, _]) = two_hosts();
    let mut ann = Player::start(&host);
    ann.look(false);
    ann.request(json!({ "type": "setInFront", "front": true }));
    assert_eq!(sockets(&host), "");
    assert!(!host.data_dir().join("key.json").exists());

    ann.look(true);
    ann.look(false);
    drop(ann);
    let mut ann = Player::start(&host);
    assert!(sockets(&host).contains(":28299"));
    ann.nearby(json!({ "type": "setHidden", "hidden": true }));
    wait_for_no_sockets(&host);
    ann.look(true);
    assert!(sockets(&host).contains(":28299"));
    drop(ann);
    let _ann = Player::start(&host);
    assert_eq!(sockets(&host), "");
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_friend_shows_by_itself_even_on_another_network() {
    let (_lan, hosts) = two_hosts();
    let mut players = start_game(&hosts);
    players.iter_mut().for_each(|player| player.act(json!({ "type": "leave" })));
    drop(players);
    hosts[0].move_to("10.9.0.1/24");
    hosts[1].move_to("10.9.0.2/24");
    let mut ann = Player::start(&hosts[0]);
    assert_eq!(ann.state()["nearby"]["friendHere"], false);
    let _bob = Player::start(&hosts[1]);
    ann.wait("the friend", |state| state["nearby"]["friendHere"] == true);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn odd_and_equal_names_are_all_listed_told_apart_and_reachable() {
    let lan = Lan::new();
    let (long, host) = ("🦦".repeat(40), lan.host(1));
    let names = ["Dr. a.b._tcp.local", "Twin", "Twin", "مريم الصغيرة", &long];
    let hosts = [2, 3, 4, 5, 6].map(|number| lan.host(number));
    let mut others: Vec<_> =
        hosts.iter().zip(names).map(|(h, name)| Player::looking(h, name)).collect();
    let mut ann = Player::looking(&host, "Ann");
    let listed = ann.wait_for_list(&names);
    assert!(listed[1]["tag"].is_string() && listed[1]["tag"] != listed[2]["tag"]);

    for (index, other) in others.iter_mut().enumerate() {
        let tag =
            other.wait("the others", |s| s["nearby"]["players"][4].is_object())["nearby"]["tag"]
                .clone();
        let row = listed.iter().find(|row| row["name"] == names[index] && row["tag"] == tag);
        ann.nearby(json!({ "type": "invite", "player": row.unwrap()["id"], "seed": 0 }));
        assert_eq!(other.wait_for_invitation()["name"], "Ann");
    }
    ann.nearby(json!({ "type": "join", "text": " tWIN ", "seed": 0 }));
    ann.wait("both", |state| state["nearby"]["outgoing"]["setback"]["matches"][1].is_object());
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn ipv6_alone_is_enough_even_link_local() {
    for prefix in ["fd07", "fe80"] {
        let (_lan, hosts) = two_hosts();
        hosts[0].move_to(&format!("{prefix}::1/64"));
        hosts[1].move_to(&format!("{prefix}::2/64"));
        let [mut ann, mut bob] = start_game(&hosts);
        assert!(ann.play() && bob.play());
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn it_is_enough_that_one_side_discovers_the_other() {
    let (_lan, hosts) = two_hosts();
    hosts[0].block_multicast();
    let [mut ann, mut bob] = start_game(&hosts);
    assert!(ann.play() && bob.play());
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn without_multicast_join_takes_a_code_or_an_address_and_friends_are_found_again() {
    let (_lan, hosts) = two_hosts();
    hosts.iter().for_each(Host::block_multicast);
    let (mut ann, mut bob) = (Player::looking(&hosts[0], "Ann"), Player::looking(&hosts[1], "Bob"));
    let code = bob.state()["nearby"]["joinCode"].as_str().unwrap().to_lowercase();
    assert_eq!(code.len(), 5);
    assert_eq!(ann.state()["nearby"]["players"], json!([]));
    for text in
        [&*code, " 192.168.7.2 ", "FD07::2", "[fd07::2]:28299", "fe80::2", "[fe80::2%wlan0]"]
    {
        reaches(&mut ann, text, &mut bob);
    }

    drop((ann, bob));
    let (mut ann, _bob) = (Player::start(&hosts[0]), Player::start(&hosts[1]));
    ann.look(true);
    assert_eq!(ann.wait_for_list(&["Bob"])[0]["friend"], true);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_default_route_that_leads_nowhere_and_a_dead_first_address_do_no_harm() {
    let (_lan, hosts) = two_hosts();
    for host in &hosts {
        host.run(
            "ip link add rmnet0 up type veth peer nowhere
             ip link set nowhere up
             ip address add 192.168.0.9/24 dev rmnet0
             ip route add default via 192.168.0.1",
        );
    }
    // Bob advertises this address first, but nothing that is sent to it arrives. Only Ann can dial.
    hosts[1].run("ip address add 10.0.0.2/24 dev eth0");
    hosts[0].block_calls();
    let [mut ann, mut bob] = start_game(&hosts);
    assert!(ann.play() && bob.play());
    ann.look(true);
    assert_eq!(ann.state()["nearby"]["addresses"][0], "192.168.7.1:28299");
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn python_zeroconf_sees_the_service() {
    let (_lan, [host, observer]) = two_hosts();
    let _ann = Player::looking(&host, "Zoë 🦦");
    let seen = browse(&observer);
    assert_eq!(seen["txt"], json!({ "v": "1", "name": "Zoë 🦦", "busy": "0" }));
    assert_eq!((&seen["port"], &seen["addresses"][0]), (&json!(28299), &json!("192.168.7.1")));
}
