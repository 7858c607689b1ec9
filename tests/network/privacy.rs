//! What a stranger can learn of a player whose list is closed.

use ataxx_tests::{Host, Player, start_game};
use serde_json::{Value, json};

use crate::{browse, two_hosts};

/// The advert that follows `before`. It must have nothing in common with any of them.
fn next_nameless(observer: &Host, before: &[Value]) -> Value {
    let is_new = |seen: &Value| before.iter().all(|old| old["name"] != seen["name"]);
    let seen = (0..100).map(|_| browse(observer)).find(is_new).expect("the id stays the same");
    let (id, _) = seen["name"].as_str().unwrap().split_once('.').unwrap();
    let mut txt = seen["txt"].as_object().unwrap().clone();
    txt.remove("at");
    assert_eq!((json!(txt), &seen["port"]), (json!({ "v": "1" }), &json!(28299)));
    assert_eq!(seen["host"], format!("{id}.local."));
    seen
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_advert_has_no_name_and_changes_with_each_closing_and_each_network() {
    let (_lan, [host, observer]) = two_hosts();
    let mut ann = Player::looking(&host, "Ann");
    let mut seen = vec![browse(&observer)];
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
