//! A data folder that was copied to a third device, and one that is opened again.

use std::process::Command;

use ataxx_tests::{Player, start_game};
use serde_json::json;

use crate::two_hosts;

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_copy_that_is_left_open_does_the_game_no_harm() {
    for parts in ["key.json options.json friends", "."] {
        let (lan, hosts) = two_hosts();
        let [mut ann, mut bob] = start_game(&hosts);
        assert!(ann.play() && bob.play());
        let third = lan.host(3);
        let mut cp = Command::new("cp");
        cp.arg("-r").args(parts.split(' ')).arg(third.data_dir()).current_dir(hosts[1].data_dir());
        assert!(cp.status().unwrap().success());
        let mut copy = Player::start(&third);
        copy.wait("Ann", |state| state["nearby"]["friendHere"] == true);
        assert!(ann.play() && bob.play());

        bob.request(json!({ "type": "setInFront", "front": false }));
        assert!(ann.play());
        bob.request(json!({ "type": "setInFront", "front": true }));
        assert!((0..3).all(|_| bob.play() && ann.play()));
        assert!(ann.state()["game"]["result"].is_null());
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn the_news_of_an_end_and_the_score_outlast_restarts() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, mut bob] = start_game(&hosts);
    bob.act(json!({ "type": "leave" }));
    ann.act(json!({ "type": "resign" }));
    let ended =
        bob.wait("the news", |state| state["nearby"]["ended"].is_object())["nearby"]["ended"]
            .clone();
    drop(bob);
    let mut bob = Player::start(&hosts[1]);
    assert_eq!(bob.state()["nearby"]["ended"], ended);
    bob.nearby(json!({ "type": "dismissEnded", "game": ended["game"] }));
    drop(bob);
    let mut bob = Player::start(&hosts[1]);
    assert!(bob.state()["nearby"]["ended"].is_null());

    bob.wait("Ann", |state| state["nearby"]["friendHere"] == true);
    ann.act(json!({ "type": "rematch" }));
    bob.accept();
    assert_eq!(bob.state()["game"]["remote"]["score"], json!({ "won": 1, "lost": 0, "drawn": 0 }));
}
