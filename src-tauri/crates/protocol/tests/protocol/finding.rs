//! The list of players, and Join.

use ataxx_protocol::{
    Advert, Input, Invitee, Mismatch, Name, NetEvent, PlayerId, Setback, Status, Versions,
};

use crate::inviting::setback;
use crate::playing::START;
use crate::world::{PORT, World, address, moves};

fn listed(world: &World, device: usize) -> Vec<String> {
    world.node(device).players().iter().map(|player| player.name.to_string()).collect()
}

fn join(world: &mut World, name: &str, addresses: &[u8]) {
    let addresses = addresses.iter().map(|&host| address(host)).collect();
    let whom = Invitee::Sought { names: vec![Name::new(name).unwrap()], addresses };
    let proposal = world.proposal();
    world.say(0, Input::Invite(whom, proposal));
}

#[test]
fn a_player_goes_on_leaving_and_within_fifteen_seconds_of_vanishing() {
    let mut world = World::looking(&["Ann", "Bob", "Cy"]);
    assert_eq!(listed(&world, 0), ["Bob", "Cy"]);
    world.go_offline(1);
    world.wait(0.1);
    assert_eq!(listed(&world, 0), ["Cy"]);
    world.wait(100.0);
    world.set_cut(true);
    world.wait(15.0);
    assert!(listed(&world, 0).is_empty());
}

#[test]
fn a_cache_lists_nobody_who_has_vanished() {
    let mut world = World::new(1, &["Ann", "Bob"]);
    world.devices[0].has_cache = true;
    world.devices[1].hears_multicast = false;
    world.restart(0);
    (0..2).for_each(|device| world.say(device, Input::Look(true)));
    assert_eq!(listed(&world, 0), ["Bob"]);
    world.set_cut(true);
    world.wait(6.0);
    for _ in 0..60 {
        assert!(listed(&world, 0).is_empty());
        world.wait(1.0);
    }
    world.set_cut(false);
    world.wait(8.0);
    assert_eq!(listed(&world, 0), ["Bob"]);
}

#[test]
fn idle_friends_who_hear_no_multicast_still_meet() {
    let mut world = World::playing(&["Ann", "Bob"], START);
    world.say(0, moves("resign"));
    for device in 0..2 {
        world.devices[device].hears_multicast = false;
        world.say(device, Input::Watch(None));
    }
    world.go_offline(1);
    world.wait(60.0);
    assert!(!world.node(0).is_a_friend_here() && !world.node(0).is_searching());
    world.go_online(1);
    world.wait(0.5);
    assert!(world.node(0).is_a_friend_here() && world.node(1).is_a_friend_here());
}

#[test]
fn a_player_who_was_killed_and_is_back_is_listed_once() {
    let mut world = World::looking(&["Ann", "Bob"]);
    world.restart(1);
    world.say(1, Input::Look(true));
    assert_eq!(
        world.node(0).players().iter().map(|p| p.id).collect::<Vec<_>>(),
        [Some(world.id(1))]
    );
}

#[test]
fn it_is_enough_that_one_side_discovers_the_other_and_either_can_dial() {
    for (deaf, walled) in [(Some(0), None), (None, Some(1)), (Some(0), Some(1))] {
        let mut world = World::new(1, &["Ann", "Bob"]);
        deaf.inspect(|&device: &usize| world.devices[device].hears_multicast = false);
        walled.inspect(|&device: &usize| world.devices[device].takes_calls = false);
        for device in 0..2 {
            world.restart(device);
            world.tell(device, Input::Look(true));
        }
        world.wait(6.0);
        assert_eq!(
            (listed(&world, 0), listed(&world, 1)),
            (vec!["Bob".into()], vec!["Ann".into()])
        );
        world.invite(0, 1);
        assert!(world.node(1).incoming().is_some());
    }
}

#[test]
fn the_list_shows_who_needs_an_update_and_no_stranger_whose_list_is_closed() {
    let mut world = World::playing(&["Ann", "Bob", "Cy"], START);
    for (number, version, oldest) in [(1, 0, None), (2, 2, None), (3, 2, Some(1))] {
        let (id, name) = (PlayerId([number; 8]), Name::new(&format!("V{number}")).ok());
        let advert =
            Advert { id, name, versions: Versions { version, oldest }, busy: false, port: PORT };
        world.tell(2, Input::Net(NetEvent::Found(advert, vec![address(90 + number)])));
    }
    let statuses: Vec<_> = world.node(2).players().iter().map(|player| player.status).collect();
    let [older, newer] = [Mismatch::TheyAreOlder, Mismatch::TheyAreNewer].map(Status::Mismatch);
    assert_eq!(statuses, [older, newer, Status::Free]);
}

#[test]
fn a_friend_is_noticed_with_the_list_closed_and_a_stranger_is_let_go() {
    let mut world = World::playing(&["Ann", "Bob", "Eve"], START);
    world.say(0, moves("resign"));
    for device in 0..3 {
        world.tell(device, Input::Watch(None));
        world.restart(device);
    }
    world.wait(40.0);
    assert_eq!([0, 1, 2].map(|device| world.node(device).is_a_friend_here()), [true, true, false]);
    let messages = world.sent.len();
    world.wait(300.0);
    assert_eq!((world.open_links(), world.sent.len()), (1, messages));
}

#[test]
fn without_multicast_a_friend_is_found_at_their_last_address() {
    let mut world = World::playing(&["Ann", "Bob"], START);
    world.say(0, moves("resign"));
    for device in 0..2 {
        world.devices[device].hears_multicast = false;
    }
    // So that the calls that they make on starting fail.
    world.set_cut(true);
    for device in 0..2 {
        world.tell(device, Input::Watch(None));
        world.restart(device);
    }
    world.wait(10.0);
    world.set_cut(false);
    world.wait(60.0);
    assert!(listed(&world, 0).is_empty());
    world.say(0, Input::Look(true));
    assert_eq!(listed(&world, 0), ["Bob"]);
}

#[test]
fn a_dead_first_address_delays_nothing() {
    let mut world = World::new(1, &["Ann", "Bob"]);
    world.devices[0].takes_calls = false;
    world.devices[1].addresses.insert(0, ([10, 0, 0, 1], PORT).into());
    world.restart(1);
    world.tell(1, Input::Look(true));
    world.invite(0, 1);
    assert!(world.node(1).incoming().is_some());
}

#[test]
fn join_takes_a_name_in_any_case_or_an_address() {
    for (name, hosts) in [("  STRASSE  ΟΔΥΣΣΕΎΣ ", &[][..]), ("192.168.1.2", &[77, 2])] {
        let mut world = World::looking(&["Ann", "Straße Οδυσσεύς"]);
        join(&mut world, name, hosts);
        assert!(world.node(1).incoming().is_some(), "{name}");
    }
}

#[test]
fn join_says_why_it_failed() {
    let mut world = World::looking(&["Ann", "Bob", "bob"]);
    join(&mut world, "BOB", &[]);
    assert!(matches!(setback(&world, 0), Some(Setback::Ambiguous(players)) if players.len() == 2));
    join(&mut world, "me", &[1]);
    assert_eq!(setback(&world, 0), Some(Setback::Yourself));
    join(&mut world, "Zed", &[77]);
    world.wait(6.5);
    assert_eq!(setback(&world, 0), Some(Setback::NotFound));
}
