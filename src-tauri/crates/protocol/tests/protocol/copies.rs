//! Bob's data folder is copied to a third device, which is left open.

use ataxx_protocol::{Fault, Message, Whereabouts};

use crate::playing::START;
use crate::world::{World, moves};

fn copy(world: &mut World, with_the_game: bool) {
    world.go_offline(2);
    (world.devices[2].key, world.devices[2].disk) =
        (world.devices[1].key, world.devices[1].disk.clone());
    if !with_the_game {
        world.devices[2].disk.tables.clear();
    }
    world.restart(2);
    world.wait(1.0);
}

fn opened() -> World {
    let mut world = World::playing(&["Ann", "Bob", "Bob"], START);
    world.say(0, moves("g2"));
    world.say(1, moves("a2"));
    world
}

fn lock_and_unlock(world: &mut World, meanwhile: &str) {
    world.go_offline(1);
    world.wait(30.0);
    world.say(0, moves(meanwhile));
    world.wait(30.0);
    world.go_online(1);
    world.wait(1.0);
}

#[test]
fn a_copy_without_the_game_never_ends_it_nor_keeps_its_end_from_the_original() {
    for act in ["g3", "resign"] {
        let mut world = opened();
        copy(&mut world, false);
        lock_and_unlock(&mut world, act);
        assert_eq!([world.log(0), world.log(1)], [0; 2].map(|_| format!("g2 a2 {act}")));
        assert_eq!(world.table(0).fault(), None);
    }
}

#[test]
fn nor_does_one_that_is_opened_while_the_original_is_away() {
    let mut world = opened();
    world.go_offline(1);
    copy(&mut world, false);
    assert_eq!(world.node(0).opponent().unwrap().whereabouts, Whereabouts::WithoutTheGame);
    world.go_online(1);
    world.wait(1.0);
    world.say(0, moves("g3"));
    assert_eq!(world.log(1), "g2 a2 g3");
}

#[test]
fn a_copy_with_the_game_follows_it_without_a_fight_and_either_can_play() {
    let mut world = opened();
    let code = world.node(0).opponent().unwrap().safety_code;
    copy(&mut world, true);
    world.sent.clear();
    world.wait(60.0);
    assert!(!world.sent.iter().any(|(_, sent)| matches!(sent, Message::Sync { .. })));
    assert_eq!(world.node(0).opponent().unwrap().safety_code, code);
    lock_and_unlock(&mut world, "g3");
    for (device, act) in [(1, "a3"), (0, "g4"), (2, "a4")] {
        world.say(device, moves(act));
    }
    assert_eq!([0, 1, 2].map(|device| world.log(device)), ["g2 a2 g3 a3 g4 a4"; 3]);
}

#[test]
fn a_copy_that_has_gone_its_own_way_is_stopped_alone() {
    let mut world = opened();
    world.say(0, moves("g3"));
    copy(&mut world, true);
    world.go_offline(2);
    world.say(2, moves("b2"));
    world.say(1, moves("a3"));
    world.go_online(2);
    world.wait(1.0);
    lock_and_unlock(&mut world, "g4");
    assert_eq!(
        [0, 1, 2].map(|device| world.table(device).fault()),
        [None, None, Some(Fault::Conflict)]
    );
    assert_eq!(world.log(1), "g2 a2 g3 a3 g4");
}
