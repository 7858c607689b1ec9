//! One side or both are killed a random moment after a move is sent.

use std::thread;

use ataxx_tests::{Player, kill_delays, plies_of, start_game_on, write_long_log};
use serde_json::json;

use crate::two_hosts;

/// Fewer than there are squares to fill.
const KILLS_A_GAME: usize = 50;

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_kill_at_any_moment_loses_no_move_that_either_side_was_shown() {
    for delays in kill_delays().chunks(KILLS_A_GAME) {
        let (_lan, hosts) = two_hosts();
        let mut players = start_game_on(&hosts, 10).map(Some);
        for (kill, &delay) in delays.iter().enumerate() {
            let plies = players.each_mut().map(|it| plies_of(it.as_mut().unwrap().state()));
            let mover = plies.into_iter().max().unwrap() % 2;
            players[mover].as_mut().unwrap().play_without_waiting();
            thread::sleep(delay);
            let victims = &[vec![mover], vec![1 - mover], vec![0, 1]][kill % 3];
            let shown: Vec<_> =
                victims.iter().map(|&it| plies_of(&players[it].take().unwrap().kill())).collect();

            // Apart, so that what comes back is from its own disk, not from the opponent.
            hosts[0].set_cut(true);
            for (&victim, shown) in victims.iter().zip(shown) {
                let state = players[victim].insert(Player::start(&hosts[victim])).state();
                assert!(
                    plies_of(state) >= shown && state["notice"].is_null(),
                    "kill {kill}: {state}"
                );
            }
            hosts[0].set_cut(false);
            let [Some(ann), Some(bob)] = &mut players else { unreachable!() };
            let most = plies_of(ann.state()).max(plies_of(bob.state()));
            for player in [ann, bob] {
                player.wait("the same game", |state| plies_of(state) >= most);
            }
        }
        let [ours, theirs] = players.map(|player| player.unwrap().pgn());
        assert!(ours == theirs && ours.contains(" 2. "), "{ours}\n{theirs}");
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_game_of_over_9000_plies_is_resynchronised_and_saved() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, bob] = start_game_on(&hosts, 10);
    let game = ann.state()["game"]["id"].clone();
    drop((ann, bob));
    let fen = write_long_log(&hosts, game.as_str().unwrap(), 9100);

    let [mut ann, mut bob] = hosts.each_ref().map(Player::start);
    bob.wait("all the moves", |state| state["game"]["fen"] == fen);
    drop(bob);
    ann.act(json!({ "type": "leave" }));
    drop(ann);
    assert_eq!(Player::start(&hosts[1]).state()["game"]["fen"], fen);
}
