//! An end is never lost: to a full disk, to a broken link, or to a restart.

use ataxx_game::Verdict;
use ataxx_protocol::{Input, MatchId, Score};
use ataxx_rules::Side;

use crate::extras::verdicts;
use crate::playing::START;
use crate::world::{World, moves};

/// Red is to move. With `plain`, neither knows that the other has the feature `endings`.
fn game(plain: bool) -> World {
    let mut world = World::playing(&["Ann", "Bob"], START);
    world.devices.iter_mut().for_each(|device| device.plain = plain);
    world.restart(1);
    world.wait(1.0);
    world
}

#[test]
fn an_end_that_is_not_stored_is_not_confirmed_and_comes_back_after_a_kill() {
    for (plain, full, resigner) in
        [(false, 0, 0), (false, 0, 1), (false, 1, 0), (true, 1, 0), (true, 0, 1)]
    {
        let mut world = game(plain);
        world.devices[full].has_room = false;
        world.say(0, moves("g2"));
        world.say(1, moves("a2"));
        world.say(resigner, moves("resign"));
        world.wait(10.0);
        assert!(!world.table(1 - full).is_running() && !world.table(1 - full).is_settled());
        world.devices[full].has_room = true;
        world.restart(full);
        world.wait(1.0);
        assert_eq!([world.log(0), world.log(1)], ["g2 a2 resign"; 2]);
        assert!((0..2).all(|device| world.table(device).is_settled()));
    }
}

#[test]
fn it_is_kept_off_the_screen_too_and_confirmed_once_it_is_stored() {
    for (plain, full) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let mut world = game(plain);
        world.devices[full].has_room = false;
        world.say(0, moves("resign"));
        world.say(full, Input::Watch(None));
        world.set_cut(true);
        world.wait(10.0);
        world.set_cut(false);
        world.wait(10.0);
        assert!(!world.table(1 - full).is_settled());
        world.devices[full].has_room = true;
        world.wait(1.0);
        assert_eq!((&*world.log(1 - full), world.table(1 - full).is_settled()), ("resign", true));
        assert!(world.devices[full].disk.tables.values().all(|it| it.entries.len() == 1));
    }
}

#[test]
fn a_resignation_outranks_the_end_that_crossed_it() {
    let [red, blue] = Side::BOTH.map(Verdict::Resigned);
    for (plain, acts, verdict) in [
        (false, ["abandon", "resign"], blue),
        (false, ["resign", "abandon"], red),
        (false, ["g2 resign", "abandon"], red),
        (false, ["g2 abandon", "resign"], blue),
        (false, ["abandon", "offer-draw resign"], blue),
        (true, ["abandon", "resign"], Verdict::Abandoned),
    ] {
        let mut world = game(plain);
        world.set_cut(true);
        world.cross(acts[0], acts[1]);
        world.wait(10.0);
        world.set_cut(false);
        world.wait(5.0);
        (0..2).for_each(|device| world.restart(device));
        assert_eq!(verdicts(&world), [Some(verdict); 2], "{acts:?}");
        assert!((0..2).all(|device| world.table(device).is_settled()));
    }
}

#[test]
fn the_score_outlasts_leaving_locking_and_restarting() {
    let mut world = game(false);
    for round in 1..4 {
        world.say(1, moves("resign"));
        world.say(1, Input::Watch(None));
        world.go_offline(1);
        world.wait(1.0);
        if round == 2 {
            world.restart(1)
        } else {
            world.go_online(1)
        }
        world.wait(1.0);
        world.say(0, Input::Rematch(MatchId([round as u8; 16])));
        assert!(world.node(1).incoming().unwrap().after.is_some());
        world.accept(1);
        let scores =
            [Score { won: round, ..Score::default() }, Score { lost: round, ..Score::default() }];
        assert_eq!([0, 1].map(|device| world.table(device).score()), scores);
    }
}

#[test]
fn the_news_of_an_end_outlasts_a_restart_until_it_is_seen() {
    for see in [Input::Seen, |game| Input::Watch(Some(game))] {
        let mut world = game(false);
        let game = world.table(0).terms().id;
        world.say(1, Input::Watch(None));
        world.say(0, moves("resign"));
        world.restart(1);
        assert!(world.node(1).ended_meanwhile().is_some());
        world.say(1, see(game));
        world.restart(1);
        assert!(world.node(1).ended_meanwhile().is_none());
    }
}
