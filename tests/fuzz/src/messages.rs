//! A peer's messages in the midst of an invitation or a game. A line is a message, or else a digit
//! for a device and what its player does.

#[path = "../../../src-tauri/crates/protocol/tests/protocol/world.rs"]
#[allow(dead_code, reason = "the protocol's own tests use the rest")]
mod world;

use ataxx_game::{Extras, TimeControl};
use ataxx_protocol::{Input, Invitee, MatchId, Proposal, Table};
use world::World;

use crate::common::bytes;
use crate::notation::assert_harmless;

const SPECIFICATION: &str = include_str!("../../../docs/protocol.md");

pub(crate) fn run(input: &[u8]) {
    let mut world = World::looking(&["Ann", "Bob"]);
    for line in String::from_utf8_lossy(input).lines().take(24) {
        match (serde_json::from_str(line), line.split_at_checked(1)) {
            (Ok(message), _) if world.open_links() > 0 => world.forge(0, 1, message),
            (_, Some((device @ ("0" | "1"), deed))) => {
                act(&mut world, usize::from(device == "1"), deed)
            }
            _ => {}
        }
    }
    world.wait(1.0);
    for device in &world.devices {
        for record in device.disk.tables.values() {
            Table::replay(record).expect("whatever was saved can be loaded");
        }
        device.node.players().iter().for_each(|player| assert_harmless(&player.name.to_string()));
    }
}

fn act(world: &mut World, device: usize, deed: &str) {
    // The game of the specification's examples, so that their checks hold.
    let id = MatchId(std::array::from_fn(|index| index as u8));
    match deed {
        "invite" | "timed" => {
            let time_control = TimeControl::new(5, 1).filter(|_| deed == "timed");
            let extras = Extras { time_control, head_start: None };
            let proposal = Proposal { id, extras, ..world.proposal() };
            if world.node(device).table(id).is_none() {
                world.say(device, Input::Invite(Invitee::Player(world.id(1 - device)), proposal));
            }
        }
        "accept" if world.node(device).incoming().is_some() => world.accept(device),
        "restart" => world.restart(device),
        "wait" => world.wait(3.0),
        _ => world.say(device, Input::Act(deed.parse().into_iter().collect())),
    }
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let examples = SPECIFICATION.lines().filter(|line| line.starts_with(r#"{"type""#));
    let in_a_game =
        examples.map(|line| format!("0invite\n1accept\n{line}\n1a2\n1offer-draw").into());
    let timed = r#"0timed
1accept
0g2
1a2
0offer-takeback
1accept-takeback
1restart
0wait
{"type":"invite","game":"ff0102030405060708090a0b0c0d0e0f","fen":"xx2o/5/5/5/o3x x","side":"red","needs":["clock"],"clock":{"seconds":9,"increment":1},"headStart":["b5"]}
1accept"#;
    in_a_game.chain(bytes(&[timed])).collect()
}
