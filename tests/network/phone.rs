//! What the service asks of a phone, and what it does on the network when the phone reports.

use ataxx_tests::Player;
use serde_json::json;

use crate::{sockets, two_hosts, wait_for_no_sockets};

const EVERYTHING: [&str; 3] = ["wifi", "multicast", "screenOn"];

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_lock_is_held_only_while_searching_and_the_screen_only_in_the_list_or_a_linked_game() {
    let (_lan, hosts) = two_hosts();
    let (mut phone, mut bob) = (Player::on_phone(&hosts[0]), Player::looking(&hosts[1], "Bob"));
    phone.wait_for_needs(&[]);
    phone.look(true);
    phone.wait_for_needs(&EVERYTHING);
    phone.look(false);
    phone.wait_for_needs(&["wifi"]);

    phone.nearby(json!({ "type": "join", "text": "192.168.7.2", "seed": 0 }));
    bob.accept();
    phone.wait_for_opponent("here");
    phone.wait_for_needs(&["wifi", "screenOn"]);
    drop(bob);
    phone.wait_for_opponent("unreachable");
    phone.wait_for_needs(&["wifi", "multicast"]);

    let mut bob = Player::start(&hosts[1]);
    bob.wait_for_opponent("here");
    bob.act(json!({ "type": "resign" }));
    phone.wait("the end", |state| state["game"]["remote"]["settled"] == true);
    phone.wait_for_needs(&["wifi"]);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn in_the_background_it_holds_nothing_and_on_return_it_advertises_and_plays_on() {
    let (lan, hosts) = two_hosts();
    let (mut phone, mut bob) = (Player::on_phone(&hosts[0]), Player::looking(&hosts[1], "Bob"));
    phone.nearby(json!({ "type": "rename", "name": "Ann" }));
    phone.look(true);
    phone.nearby(json!({ "type": "join", "text": "Bob", "seed": 0 }));
    bob.accept();
    assert!(phone.play());

    phone.request(json!({ "type": "setInFront", "front": false }));
    phone.wait_for_needs(&[]);
    wait_for_no_sockets(&hosts[0]);
    bob.wait_for_opponent("away");
    // The system freezes the process, and the game goes on without it.
    phone.process.send("STOP");
    assert!(bob.play());
    phone.process.send("CONT");

    phone.request(json!({ "type": "setInFront", "front": true }));
    assert!(phone.play() && bob.play());
    let third = lan.host(3);
    let mut eve = Player::looking(&third, "Eve");
    phone.look(true);
    assert_eq!(eve.wait_for_list(&["Ann"])[0]["status"], "busy");
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn without_the_permission_there_is_no_socket_until_it_is_given() {
    let (_lan, hosts) = two_hosts();
    let (mut phone, _bob) = (Player::on_phone(&hosts[0]), Player::looking(&hosts[1], "Bob"));
    for access in ["unasked", "refused"] {
        phone.request(json!({ "type": "setAccess", "access": access }));
        phone.look(true);
        assert_eq!(phone.state()["nearby"]["access"], access);
        phone.wait_for_needs(&[]);
        assert_eq!(sockets(&hosts[0]), "");
    }
    phone.request(json!({ "type": "setAccess", "access": "allowed" }));
    phone.wait_for_list(&["Bob"]);
    phone.wait_for_needs(&EVERYTHING);
}
