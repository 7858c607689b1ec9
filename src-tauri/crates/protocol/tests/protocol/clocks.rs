//! One account of time on both devices, through every interruption.

use ataxx_game::Verdict;
use ataxx_protocol::{Input, Timing};
use ataxx_rules::Side;

use crate::extras::{clocks, hidden, timed, verdicts};
use crate::world::{World, moves};

fn claim(world: &mut World, device: usize) {
    world.say(device, Input::Claim(world.table(device).terms().id));
}

fn timing(world: &World, device: usize) -> Timing {
    world.table(device).record().timing
}

#[track_caller]
fn assert_agreed(
    world: &World,
    red: std::ops::RangeInclusive<u32>,
    reds_pause: std::ops::RangeInclusive<u64>,
) {
    let [ann, bob] = [0, 1].map(|device| timing(world, device));
    assert!(red.contains(&clocks(world, 0)[0]), "{ann:?}");
    assert!(ann.thinking.abs_diff(bob.thinking).as_millis() < 300, "{ann:?} {bob:?}");
    assert!(reds_pause.contains(&ann.our_pause.as_secs()), "{ann:?}");
    assert_eq!(ann.our_pause.as_millis(), bob.their_pause.as_millis());
    assert!(ann.their_pause.is_zero() && bob.our_pause.is_zero() && hidden(world) == [false; 2]);
}

#[test]
fn a_kill_gives_no_time_back_and_costs_the_waiting_player_no_pause() {
    for killed in 0..2 {
        let mut world = timed();
        world.wait(200.0);
        world.freeze(killed);
        world.wait(10.0);
        world.restart(killed);
        world.wait(2.0);
        assert_agreed(&world, 92..=99, 5..=12);
    }
}

#[test]
fn a_frozen_process_is_paused_as_its_opponent_saw_it() {
    for frozen in 0..2 {
        let mut world = timed();
        world.wait(280.0);
        world.freeze(frozen);
        world.wait(60.0);
        assert!(hidden(&world)[1 - frozen]);
        world.devices[frozen].frozen = false;
        world.wait(3.0);
        assert_agreed(&world, 12..=20, 55..=63);
    }
}

#[test]
fn the_win_is_claimed_once_the_pause_and_the_clock_are_gone_and_holds_when_they_meet() {
    let mut world = timed();
    world.go_offline(0);
    world.wait(424.0);
    claim(&mut world, 1);
    assert_eq!((clocks(&world, 1), world.table(1).is_running()), ([0, 300], true));
    world.wait(2.0);
    claim(&mut world, 1);
    world.restart(1);
    assert_eq!(world.table(1).game().verdict(), Some(Verdict::OutOfTime(Side::Red)));
    world.restart(0);
    world.wait(2.0);
    assert_eq!(verdicts(&world), [Some(Verdict::OutOfTime(Side::Red)); 2]);
    assert!(world.table(1).is_settled() && world.table(1).score().won == 1);
}

#[test]
fn someone_who_walks_away_on_the_others_turn_answers_for_their_own() {
    for (absence, left) in [(250.0, Some(288..=292)), (600.0, None)] {
        let mut world = timed();
        world.go_offline(1);
        world.wait(120.5);
        world.say(0, moves("g3"));
        world.wait(absence - 120.5);
        claim(&mut world, 0);
        world.restart(1);
        world.wait(1.0);
        match left {
            Some(left) => assert!((0..2).all(|device| left.contains(&clocks(&world, device)[1]))),
            None => assert_eq!(verdicts(&world), [Some(Verdict::OutOfTime(Side::Blue)); 2]),
        }
    }
}

#[test]
fn no_win_is_had_by_cutting_the_link_and_moving_unseen() {
    let mut world = timed();
    world.set_cut(true);
    world.wait(130.0);
    world.say(0, moves("g3"));
    world.wait(600.0);
    (0..2).for_each(|device| claim(&mut world, device));
    assert_eq!(verdicts(&world), [Side::Blue, Side::Red].map(|it| Some(Verdict::OutOfTime(it))));
    world.set_cut(false);
    world.wait(4.0);
    assert_eq!(verdicts(&world), [None; 2]);
    assert!((0..2).all(|device| clocks(&world, device)[1] >= 296));
}

#[test]
fn a_game_that_is_put_aside_shows_its_clock() {
    let mut world = timed();
    assert!(world.node(0).ticking().is_none());
    world.say(0, Input::Watch(None));
    world.wait(10.0);
    assert_eq!(world.node(0).ticking().map(|table| table.thinking().as_secs()), Some(10));
}
