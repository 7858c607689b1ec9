//! What only Apple's back end has to cope with. Avahi stands in for Bonjour.

use ataxx_tests::{Lan, Player};
use serde_json::Value;

use crate::python;

#[test]
#[ignore = "needs network namespaces and Avahi: run scripts/test"]
fn a_refusal_is_noticed_and_so_is_a_change_of_mind() {
    let lan = Lan::new();
    let hosts = [lan.host(1).with_bonjour(), lan.host(2)];
    hosts[0].set_forbidden(true);
    let (mut ann, mut bob) = (Player::looking(&hosts[0], "Ann"), Player::looking(&hosts[1], "Bob"));
    ann.wait("the refusal", |state| state["nearby"]["access"] == "refused");
    assert_eq!(bob.state()["nearby"]["players"], Value::Array(Vec::new()));

    // So that only a new advert of Ann's can bring them together.
    hosts[1].block_calls();
    hosts[0].set_forbidden(false);
    ann.wait("the permission", |state| state["nearby"]["access"] == "allowed");
    bob.wait_for_list(&["Ann"]);
}

#[test]
#[ignore = "needs network namespaces and Avahi: run scripts/test"]
fn someone_who_claims_our_name_does_no_harm() {
    let lan = Lan::new();
    let hosts = [lan.host(1).with_bonjour(), lan.host(2), lan.host(3)];
    let (mut ann, mut bob) = (Player::looking(&hosts[0], "Ann"), Player::looking(&hosts[1], "Bob"));
    let id = bob.wait_for_list(&["Ann"])[0]["id"].take();
    let mut claim = python(&hosts[2], include_str!("claim.py"));
    assert!(claim.arg(id.as_str().unwrap()).status().unwrap().success());

    let _cy = Player::looking(&hosts[2], "Cy");
    ann.wait_for_list(&["Bob", "Cy"]);
}
