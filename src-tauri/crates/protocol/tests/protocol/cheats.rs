//! A peer that says what it should not.

use ataxx_game::Verdict;
use ataxx_protocol::{Check, Entry, Fault, Input, MatchId, Message, Refusal, Seal, Setback, Table};
use ataxx_rules::Side;

use crate::playing::START;
use crate::wire::check;
use crate::world::{World, moves};

/// Red has played g2. Bob, who is blue, is the cheat, and Eve a stranger.
fn game() -> (World, MatchId) {
    let mut world = World::playing(&["Ann", "Bob", "Eve"], START);
    world.say(0, moves("g2"));
    let id = world.table(0).terms().id;
    (world, id)
}

/// With the check that an honest entry would have.
fn entry(world: &World, by: Side, act: &str) -> Entry {
    let last_check = world.sent.iter().rev().find_map(|(from, message)| match message {
        Message::Entries { entries, .. } if *from == 0 => Some(entries.last()?.check),
        _ => None,
    });
    let (side, position) = (format!("{by:?}").to_lowercase(), world.table(0).game().position());
    let check = check(&format!("{} {side} {act} {position}", last_check.unwrap()));
    Entry { by, act: act.into(), check, seal: Seal([0; 8]) }
}

#[track_caller]
fn assert_stopped(world: &World, fault: Fault) {
    let saved = Table::replay(world.devices[0].disk.tables.values().next().unwrap()).unwrap();
    assert_eq!((saved.fault(), saved.game().verdict()), (Some(fault), Some(Verdict::Abandoned)));
    assert_eq!((world.log(0), saved.game().plies().len()), ("g2".into(), 1));
    assert_eq!(world.table(1).fault(), Some(fault));
}

#[test]
fn an_entry_made_by_the_book_is_taken() {
    let (mut world, game) = game();
    let entries = vec![entry(&world, Side::Blue, "a2")];
    world.forge(1, 0, Message::Entries { game, from: 1, entries, unsaved: false });
    assert_eq!(world.log(0), "g2 a2");
}

#[test]
fn an_illegal_entry_stops_the_game_and_leaves_it_whole() {
    let own = ["d4", "a1a4", "0000", "accept-draw", "offer-takeback", "win", ""];
    let in_our_name = ["resign", "g3", "offer-draw"];
    for (by, act) in
        own.map(|a| (Side::Blue, a)).into_iter().chain(in_our_name.map(|a| (Side::Red, a)))
    {
        let (mut world, game) = game();
        let entries = vec![entry(&world, by, act)];
        world.forge(1, 0, Message::Entries { game, from: 1, entries, unsaved: false });
        assert_stopped(&world, Fault::Illegal);
    }
}

#[test]
fn a_wish_from_the_side_to_move_is_illegal() {
    let (mut world, game) = game();
    world.forge(1, 0, Message::Wish { game, number: 1, entry: entry(&world, Side::Blue, "a2") });
    assert_stopped(&world, Fault::Illegal);
}

#[test]
fn another_position_or_another_past_is_a_conflict() {
    let wrong = Check([7; 8]);
    for case in 0..3 {
        let (mut world, game) = game();
        let entries = vec![Entry { check: wrong, ..entry(&world, Side::Blue, "a2") }];
        let message = match case {
            0 | 1 => Message::Entries { game, from: case, entries, unsaved: false },
            _ => Message::Sync { game, length: 1, check: wrong, unsaved: false },
        };
        world.forge(1, 0, message);
        assert_stopped(&world, Fault::Conflict);
    }
}

#[test]
fn a_finished_game_keeps_its_result() {
    let (mut world, game) = game();
    world.say(1, moves("resign"));
    let entries = vec![entry(&world, Side::Blue, "a2")];
    world.forge(1, 0, Message::Entries { game, from: 2, entries, unsaved: false });
    world.forge(1, 0, Message::Stop { game, reason: Fault::Conflict });
    assert_eq!(world.table(0).game().verdict(), Some(Verdict::Resigned(Side::Blue)));
}

#[test]
fn huge_numbers_change_nothing() {
    let (mut world, game) = game();
    let entry = entry(&world, Side::Blue, "a2");
    world.forge(
        1,
        0,
        Message::Entries { game, from: usize::MAX, entries: vec![entry.clone()], unsaved: false },
    );
    world.forge(1, 0, Message::Wish { game, number: usize::MAX, entry: entry.clone() });
    world.forge(
        1,
        0,
        Message::Sync { game, length: usize::MAX, check: entry.check, unsaved: false },
    );
    world.say(1, moves("a2"));
    world.restart(1);
    world.wait(1.0);
    world.say(0, moves("g3"));
    assert_eq!([world.log(0), world.log(1)], ["g2 a2 g3"; 2]);
}

#[test]
fn nobody_else_can_join_resume_or_disturb_a_game() {
    let (mut world, game) = game();
    let entry = entry(&world, Side::Blue, "a2");
    let (fen, needs) = (START.into(), Vec::new());
    let messages = [
        Message::Sync { game, length: 1, check: entry.check, unsaved: false },
        Message::Entries { game, from: 1, entries: vec![entry], unsaved: false },
        Message::Stop { game, reason: Fault::Illegal },
        Message::Invite {
            game,
            fen,
            side: Side::Red,
            needs,
            after: None,
            extras: Default::default(),
        },
    ];
    // Eve takes Bob's name, while Bob is there and while he is gone.
    world.devices[2].name = "Bob";
    for _ in 0..2 {
        world.restart(2);
        [0, 2].into_iter().for_each(|device| world.say(device, Input::Look(true)));
        messages.iter().for_each(|message| world.forge(2, 0, message.clone()));
        world.say(0, Input::Look(false));
        world.invite(2, 0);
        let setback = &world.node(2).outgoing().unwrap().setback;
        assert_eq!(*setback, Some(Setback::Refused(Refusal::Busy)));
        assert!(world.table(0).is_running() && world.node(0).incoming().is_none());
        assert_eq!(world.log(0), "g2");
        world.go_offline(1);
    }
    let told_eve = |(_, sent): &(_, Message)| matches!(sent, Message::Entries { from: 0, .. });
    assert_eq!(world.sent.iter().filter(|sent| told_eve(sent)).count(), 1);
    let friends = world.node(0).players().into_iter().filter(|player| player.friend.is_some());
    assert_eq!(
        friends.map(|friend| friend.friend).collect::<Vec<_>>(),
        [Some(world.devices[1].key)]
    );
}
