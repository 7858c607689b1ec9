//! What a stranger can learn of a player whose list is closed.

use ataxx_tests::{Host, Lan, Player, start_game};
use serde_json::{Value, json};

use crate::{browse, two_hosts};

/// The advert that follows `before`. It must have nothing in common with any of them.
fn next_nameless(observer: &Host, before: &[Value]) -> Value {
    let is_new = |seen: &Value| before.iter().all(|old| old["name"] != seen["name"]);
    let seen = (0..100).map(|_| browse(observer)).find(is_new).expect("the id stays the same");
    let (id, _) = seen["name"].as_str().unwrap().split_once('.').unwrap();
    assert_eq!((&seen["txt"], &seen["port"]), (&json!({ "v": "1" }), &json!(28299)));
    assert_eq!(seen["host"], format!("{id}.local."));
    seen
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_advert_has_no_name_and_changes_with_each_closing_and_each_network() {
    let (_lan, [host, observer]) = two_hosts();
    let mut ann = Player::looking(&host, "Ann");
    let mut seen = vec![browse(&observer)];
    let (id, _) = seen[0]["name"].as_str().unwrap().split_once('.').unwrap();
    assert_eq!(seen[0]["host"], format!("{id}.local."), "the device's own name stays private");
    for _ in 0..2 {
        ann.look(true);
        ann.look(false);
        seen.push(next_nameless(&observer, &seen));
    }
    host.move_to("192.168.7.77/24");
    seen.push(next_nameless(&observer, &seen));
    drop(ann);
    let _ann = Player::start(&host);
    next_nameless(&observer, &seen);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_stranger_who_takes_a_friends_address_is_called_and_calls_and_learns_nothing() {
    let (lan, hosts) = two_hosts();
    let [mut ann, bob] = start_game(&hosts);
    drop(bob);
    hosts[1].move_to("192.168.7.22/24");
    let third = lan.host(3);
    third.move_to("192.168.7.2/24");
    let mut eve = Player::looking(&third, "Eve");
    eve.nearby(json!({ "type": "join", "text": "192.168.7.1", "seed": 0 }));
    let state = eve.wait("the end of the search", |state| {
        assert!(!state.to_string().contains("Ann"), "{state}");
        !state["nearby"]["outgoing"]["setback"].is_null()
    });
    assert_eq!(state["nearby"]["outgoing"]["setback"]["type"], "notLooking");

    let mut bob = Player::start(&hosts[1]);
    assert!(ann.play() && bob.play());
    assert_eq!(eve.state()["nearby"]["players"], json!([]));
    ann.look(true);
    eve.wait_for_list(&["Ann"]);
    ann.look(false);
    eve.wait_for_list(&[]);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn nothing_is_sent_or_answered_on_mobile_data() {
    let lan = Lan::new();
    // Even hosts, as Bonjour keeps off mobile data by itself, and Avahi in its place would not.
    let (phone, carrier) = (lan.host(2), lan.host(4));
    phone.run(
        "ip link set eth0 down
         ip link set eth0 name rmnet_data0 up
         until ip link show rmnet_data0 | grep -q 'state UP'; do sleep 0.05; done",
    );
    carrier.drop_incoming("ip saddr 192.168.7.2 udp dport 5353 counter");
    carrier.drop_incoming("ip saddr 192.168.7.2 tcp flags & (syn | ack) == syn counter");
    let (mut ann, mut eve) = (Player::start(&phone), Player::start(&carrier));
    for (player, other) in [(&mut ann, "192.168.7.4"), (&mut eve, "192.168.7.2")] {
        player.look(true);
        player.nearby(json!({ "type": "join", "text": other, "seed": 0 }));
    }
    for player in [&mut ann, &mut eve] {
        let state =
            player.wait("the failure", |state| !state["nearby"]["outgoing"]["setback"].is_null());
        assert_eq!(state["nearby"]["players"], json!([]));
    }
    assert_eq!(ann.state()["nearby"]["addresses"], json!([]));
    assert_eq!(carrier.run("nft list ruleset").matches("packets 0 ").count(), 2);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_phone_restored_in_the_middle_of_a_game_is_a_new_player_and_not_stuck() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, mut bob] = start_game(&hosts);
    assert!(ann.play() && bob.play());
    let game = ann.state()["game"]["id"].clone();
    drop(ann);
    hosts[0].run(&format!("cd {:?}; rm -r key.json friends unsettled", hosts[0].data_dir()));

    let mut ann = Player::start(&hosts[0]);
    assert_eq!(ann.state()["game"]["result"]["reason"], "abandoned");
    ann.request(json!({ "type": "library", "request": { "type": "delete", "game": game } }));
    assert_eq!(ann.state()["game"]["remote"], Value::Null);
    ann.look(true);
    bob.look(true);
    assert_eq!(ann.wait_for_list(&["Bob"])[0]["friend"], false);
}
