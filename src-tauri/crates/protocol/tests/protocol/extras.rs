//! Clocks and head starts.

use std::time::Duration;

use ataxx_game::{Extras, HeadStart, Seat, TimeControl, Verdict};
use ataxx_protocol::{
    Entry, Fault, Input, Invitee, MatchId, Message, Proposal, Refusal, Seal, StoredEntry, Table,
};
use ataxx_rules::Side;
use serde_json::json;

use crate::playing::START;
use crate::world::{World, moves};

/// Five minutes and 2 s a move. Each side has made its first move, and red's clock runs.
pub(crate) fn timed() -> World {
    let mut world = World::looking(&["Ann", "Bob"]);
    let extras = Extras { time_control: TimeControl::new(300, 2), head_start: None };
    let proposal = Proposal { extras, ..world.proposal() };
    world.say(0, Input::Invite(Invitee::Player(world.id(1)), proposal));
    assert_eq!(world.node(1).incoming().unwrap().proposal.extras, extras);
    world.accept(1);
    world.wait(1000.0);
    world.say(0, moves("g2"));
    world.say(1, moves("a2"));
    world
}

/// What the device shows, to the nearest second.
pub(crate) fn clocks(world: &World, device: usize) -> [u32; 2] {
    let (table, game) = (world.table(device), world.table(device).game());
    Side::BOTH.map(|side| {
        let thinking =
            if game.running_clock() == Some(side) { table.thinking() } else { Duration::ZERO };
        game.time_left(side).unwrap().saturating_sub(thinking).as_secs_f32().round() as u32
    })
}

pub(crate) fn verdicts(world: &World) -> [Option<Verdict>; 2] {
    [0, 1].map(|device| world.table(device).game().verdict())
}

pub(crate) fn hidden(world: &World) -> [bool; 2] {
    [0, 1].map(|device| world.table(device).pause_left().is_some())
}

#[test]
fn each_device_times_its_own_player_and_both_show_the_same() {
    let mut world = timed();
    world.wait(10.0);
    assert_eq!([clocks(&world, 0), clocks(&world, 1)], [[290, 300]; 2]);
    world.say(0, moves("g3"));
    world.wait(30.0);
    world.say(1, moves("a3"));
    assert_eq!([clocks(&world, 0), clocks(&world, 1)], [[292, 272]; 2]);
    assert!(world.log(1).starts_with("g2 a2 spend-10"), "{}", world.log(1));
}

#[test]
fn a_device_declares_its_own_loss_even_when_the_game_is_off_its_screen() {
    let mut world = timed();
    let game = world.table(0).terms().id;
    world.say(0, Input::Watch(None));
    world.wait(299.0);
    assert!(world.table(1).is_running());
    world.wait(1.5);
    assert!(world.node(0).ended_meanwhile().is_some());
    world.say(0, Input::Watch(Some(game)));
    assert_eq!(verdicts(&world), [Some(Verdict::OutOfTime(Side::Red)); 2]);
    assert_eq!((&*world.log(1), world.table(1).is_settled()), ("g2 a2 spend-300000", true));
}

#[test]
fn a_broken_link_stops_the_clocks_and_hides_the_board_for_two_minutes_in_all() {
    let mut world = timed();
    world.set_cut(true);
    world.wait(85.0);
    let stopped = clocks(&world, 0);
    assert!(hidden(&world) == [true; 2] && stopped[0] >= 295);
    world.say(0, moves("g3"));
    assert_eq!(world.log(0), "g2 a2");
    world.set_cut(false);
    world.wait(5.0);
    assert_eq!(hidden(&world), [false; 2]);

    // What is used up stays so, across a restart too.
    world.set_cut(true);
    world.restart(0);
    world.wait(30.0);
    assert_eq!(hidden(&world), [true; 2]);
    world.wait(20.0);
    assert_eq!(hidden(&world), [false; 2]);
    assert!((270..290).contains(&clocks(&world, 0)[0]), "{:?}", clocks(&world, 0));

    // Blue's device never declares red's loss.
    world.wait(300.0);
    assert_eq!(
        (verdicts(&world), clocks(&world, 1)),
        ([Some(Verdict::OutOfTime(Side::Red)), None], [0, 300])
    );
    world.set_cut(false);
    world.wait(5.0);
    assert_eq!(verdicts(&world), [Some(Verdict::OutOfTime(Side::Red)); 2]);
}

#[test]
fn a_takeback_turns_the_clocks_back() {
    let mut world = timed();
    world.wait(50.0);
    world.say(0, moves("g3"));
    world.wait(20.0);
    world.say(0, moves("offer-takeback"));
    world.say(1, moves("accept-takeback"));
    assert_eq!([clocks(&world, 0), clocks(&world, 1)], [[300, 300]; 2]);
}

#[test]
fn time_can_be_spent_only_on_ones_own_running_clock() {
    let untimed = World::playing(&["Ann", "Bob"], START);
    for (mut world, from, by) in [(untimed, 0, Side::Red), (timed(), 1, Side::Blue)] {
        let (game, number) = (world.table(0).terms().id, world.table(0).record().entries.len());
        let entry =
            Entry { by, act: "spend-5".into(), check: crate::wire::check(""), seal: Seal([0; 8]) };
        world.forge(
            from,
            1 - from,
            Message::Entries { game, from: number, entries: vec![entry], unsaved: false },
        );
        assert_eq!(world.table(1 - from).fault(), Some(Fault::Illegal));
    }
}

#[test]
fn a_head_start_stays_with_its_player_whoever_asks_for_the_rematch() {
    let mut world = World::looking(&["Ann", "Bob"]);
    let even = world.proposal();
    let (start, head_start) = HeadStart::give(even.start, Side::Blue, 3);
    let extras = Extras { head_start, time_control: TimeControl::new(60, 0) };
    world.say(0, Input::Invite(Invitee::Player(world.id(1)), Proposal { start, extras, ..even }));
    world.accept(1);
    for (asker, bobs_side) in [(1, Side::Red), (0, Side::Blue)] {
        world.say(0, moves("resign"));
        world.say(asker, Input::Rematch(MatchId([asker as u8; 16])));
        world.accept(1 - asker);
        let terms = world.table(1).terms();
        assert_eq!((terms.side, terms.extras.time_control), (bobs_side, extras.time_control));
        assert_eq!([bobs_side, !bobs_side].map(|side| terms.start.pieces(side).len()), [5, 2]);
    }
}

#[test]
fn extras_that_make_no_sense_are_declined_unseen() {
    let clock = json!({ "seconds": 0, "increment": 0 });
    for (name, value) in
        [("clock", clock), ("headStart", json!(["d4"])), ("headStart", json!(["?"]))]
    {
        let (mut world, game) = (World::looking(&["Ann", "Bob"]), MatchId([1; 16]));
        let invite =
            json!({ "type": "invite", "game": game, "fen": START, "side": "red", name: value });
        world.forge(0, 1, serde_json::from_value(invite).unwrap());
        assert!(world.sent.contains(&(1, Message::Decline { game, reason: Refusal::Unsupported })));
    }
}

#[test]
fn time_is_spent_once_in_a_turn_unless_it_loses() {
    let world = timed();
    let after = |acts: [&str; 2]| {
        let mut record = world.table(0).record();
        let written = |act: &str| StoredEntry {
            by: Side::Red,
            act: act.parse().unwrap(),
            seal: Seal([0; 8]),
        };
        record.entries.extend(acts.map(written));
        Table::replay(&record).map(|table| table.is_running())
    };
    assert_eq!(after(["spend-1", "spend-299998"]), Err(3));
    assert_eq!(after(["spend-1", "spend-299999"]), Ok(false));
}

#[test]
fn a_computer_never_loses_on_time() {
    let mut record = timed().table(0).record();
    record.terms.seat = Seat::Computer { level: 1 };
    let mut world = timed();
    world.devices[0].disk.tables.insert(record.terms.id, record);
    world.restart(0);
    world.wait(1000.0);
    world.say(0, moves("g3"));
    assert_eq!((verdicts(&world), &*world.log(1)), ([None; 2], "g2 a2 spend-299999 g3"));
}
