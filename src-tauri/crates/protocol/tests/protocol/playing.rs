//! Offers, endings, and a game that outlives its links.

use ataxx_game::Verdict;
use ataxx_protocol::{Act, Input, MatchId, Message, Offer, Score, Status, Whereabouts};
use ataxx_rules::Side;

use crate::world::{World, address, moves};

pub(crate) const START: &str = "x5o/7/7/7/7/7/o5x x 0 1";

fn game() -> World {
    World::playing(&["Ann", "Bob"], START)
}

fn take_turns(world: &mut World, acts: &str) {
    for (turn, act) in acts.split(' ').enumerate() {
        world.say(turn % 2, moves(act));
    }
}

#[track_caller]
fn assert_both(world: &World, log: &str, verdict: Option<Verdict>) {
    for device in 0..2 {
        let table = world.table(device);
        assert_eq!((&*world.log(device), table.game().verdict()), (log, verdict));
        assert_eq!((table.is_settled(), table.fault()), (verdict.is_some(), None));
    }
}

fn whereabouts(world: &World, device: usize) -> Whereabouts {
    world.node(device).opponent().unwrap().whereabouts
}

#[test]
fn a_move_out_of_turn_is_not_made() {
    let mut world = game();
    world.say(1, moves("a2"));
    world.say(0, moves("g2 g3"));
    assert_both(&world, "g2", None);
}

#[test]
fn a_draw_offer_outlasts_the_askers_move_but_not_the_others() {
    let mut world = game();
    world.say(0, moves("offer-draw g2"));
    assert_eq!(world.table(1).their_offer(), Some(Offer::Draw));
    world.say(1, moves("a2"));
    assert_eq!(world.table(0).our_offer(), None);
    world.say(1, moves("offer-draw"));
    world.say(0, moves("accept-draw"));
    assert_both(&world, "offer-draw g2 a2 offer-draw accept-draw", Some(Verdict::DrawAgreed));
}

#[test]
fn a_declined_offer_cannot_be_made_again_in_the_same_position() {
    let mut world = game();
    take_turns(&mut world, "offer-draw decline-draw offer-draw");
    assert_eq!(world.table(0).declined_offer(), Some(Offer::Draw));
    take_turns(&mut world, "g2");
    assert!(world.table(0).may(Act::Offer(Offer::Draw)));
    assert_both(&world, "offer-draw decline-draw g2", None);
}

#[test]
fn draw_offers_that_cross_are_an_agreement() {
    let mut world = game();
    world.cross("offer-draw", "offer-draw");
    assert_both(&world, "offer-draw accept-draw", Some(Verdict::DrawAgreed));
}

#[test]
fn a_takeback_goes_to_the_askers_last_move_whoever_is_to_move() {
    for played in ["g2", "g2 a2"] {
        let mut world = game();
        assert!(!world.table(0).may(Act::Offer(Offer::Takeback)));
        take_turns(&mut world, played);
        take_turns(&mut world, "offer-takeback accept-takeback");
        assert_both(&world, &format!("{played} offer-takeback accept-takeback"), None);
        assert!((0..2).all(|device| world.table(device).game().position().to_string() == START));
    }
}

#[test]
fn an_acceptance_that_crosses_the_askers_move_takes_nothing_back() {
    let mut world = game();
    take_turns(&mut world, "g2 a2 offer-takeback");
    world.cross("g3", "accept-takeback");
    assert_both(&world, "g2 a2 offer-takeback g3", None);
}

#[test]
fn a_resignation_shows_at_once_and_survives_a_move_that_crosses_it() {
    let mut world = game();
    world.tell(1, moves("resign"));
    assert_eq!(world.table(1).game().verdict(), Some(Verdict::Resigned(Side::Blue)));
    world.say(0, moves("g2"));
    assert_both(&world, "g2 resign", Some(Verdict::Resigned(Side::Blue)));
}

#[test]
fn a_rematch_swaps_the_colours_and_carries_the_score() {
    let mut world = game();
    world.say(1, moves("resign"));
    world.say(1, Input::Rematch(MatchId([1; 16])));
    assert!(world.node(0).incoming().unwrap().after.is_some());
    world.accept(0);
    assert_eq!([0, 1].map(|device| world.table(device).terms().side), [Side::Blue, Side::Red]);

    world.cross("offer-draw", "offer-draw");
    world.tell(0, Input::Rematch(MatchId([3; 16])));
    world.say(1, Input::Rematch(MatchId([2; 16])));
    assert_eq!([0, 1].map(|device| world.table(device).terms().id), [MatchId([2; 16]); 2]);
    assert_eq!(world.table(0).terms().side, Side::Red);
    assert_eq!(world.table(0).score(), Score { won: 1, lost: 0, drawn: 1 });
    assert_eq!(world.table(1).score(), Score { won: 0, lost: 1, drawn: 1 });
}

#[test]
fn a_move_made_while_cut_off_arrives_within_three_seconds_of_the_links_return() {
    let mut world = game();
    let codes = |world: &World| [0, 1].map(|d| world.node(d).opponent().unwrap().safety_code);
    world.set_cut(true);
    world.say(0, moves("g2"));
    world.wait(5.0);
    assert_eq!((whereabouts(&world, 1), codes(&world)), (Whereabouts::Unreachable, [None; 2]));
    world.wait(60.0);
    world.set_cut(false);
    world.wait(3.0);
    assert_both(&world, "g2", None);
    assert!(matches!(codes(&world), [Some(ours), Some(theirs)] if ours == theirs));
    assert_eq!(world.open_links(), 1);
}

#[test]
fn play_goes_on_within_ten_seconds_when_both_restart_on_new_addresses() {
    let mut world = game();
    world.set_cut(true);
    world.say(0, moves("g2"));
    for device in 0..2 {
        world.devices[device].addresses = vec![address(50 + device as u8)];
        world.restart(device);
    }
    world.wait(40.0);
    world.set_cut(false);
    world.wait(10.0);
    assert_both(&world, "g2", None);
}

#[test]
fn the_background_is_told_and_after_twenty_seconds_is_a_long_absence() {
    let mut world = game();
    world.go_offline(1);
    world.wait(19.0);
    let opponent = world.node(0).opponent().unwrap();
    assert_eq!((opponent.whereabouts, opponent.long_gone), (Whereabouts::Away, false));
    world.wait(2.0);
    assert!(world.node(0).opponent().unwrap().long_gone);

    // Ann plays something else meanwhile, and is told when Bob is back.
    let game = world.table(0).terms().id;
    world.say(0, Input::Watch(None));
    let row = &world.node(0).players()[0];
    assert_eq!((row.status, row.unfinished), (Status::Absent, Some(game)));
    world.go_online(1);
    world.wait(2.0);
    assert_eq!(whereabouts(&world, 1), Whereabouts::Elsewhere);
    assert_eq!(world.node(0).awaited().map(|table| table.terms().id), Some(game));
    world.say(0, Input::Watch(Some(game)));
    assert_eq!(whereabouts(&world, 1), Whereabouts::Here);
}

#[test]
fn a_game_ended_while_apart_is_learned_of_at_the_next_meeting() {
    for quitter in 0..2 {
        let mut world = game();
        world.set_cut(true);
        world.say(quitter, moves("abandon"));
        world.say(quitter, Input::Watch(None));
        world.restart(quitter);
        world.wait(100.0);
        world.set_cut(false);
        world.wait(5.0);
        let table = world.table(1 - quitter);
        assert_eq!(
            (table.game().verdict(), table.score()),
            (Some(Verdict::Abandoned), Score::default())
        );
        assert_eq!((world.log(1 - quitter), table.fault()), ("abandon".into(), None));
    }
}

#[test]
fn inviting_the_opponent_of_an_unfinished_game_continues_it() {
    let mut world = game();
    take_turns(&mut world, "g2");
    world.say(0, Input::Watch(None));
    world.restart(0);
    world.invite(0, 1);
    assert_both(&world, "g2", None);
    assert_eq!([0, 1].map(|device| world.node(device).opponent().unwrap().resumed), [true, false]);
}

#[test]
fn a_player_who_lost_entries_catches_up_in_parts_even_on_their_own() {
    let mut world = World::playing(&["Ann", "Bob"], "x8o/10/10/10/10/10/10/10/10/o8x x 0 1");
    let early = world.devices[0].disk.clone();
    for _ in 0..350 {
        take_turns(&mut world, "j2 a2 offer-takeback accept-takeback");
    }
    let log = world.log(0);
    world.devices[0].disk = early;
    world.sent.clear();
    world.restart(0);
    world.wait(1.0);
    assert_both(&world, &log, None);
    assert!(
        world.sent.iter().filter(|(_, sent)| matches!(sent, Message::Entries { .. })).count() >= 4
    );
}

#[test]
fn a_game_that_the_other_device_has_lost_says_so_and_can_be_ended_with_its_moves() {
    let mut world = game();
    take_turns(&mut world, "g2 a2");
    world.devices[1].disk.tables.clear();
    world.devices[1].addresses = vec![address(9)];
    world.go_offline(1);
    world.restart(1);
    world.wait(7.0);
    assert!(whereabouts(&world, 0) == Whereabouts::WithoutTheGame && world.table(0).is_running());
    world.say(0, moves("abandon"));
    assert_eq!((&*world.log(0), world.table(0).is_settled()), ("g2 a2 abandon", true));
}

#[test]
fn whatever_becomes_of_a_request_for_a_takeback_is_told() {
    use ataxx_protocol::OfferNews::{PassedOver, TakenBack, Withdrawn};
    for (acts, news) in [
        ("g2 offer-draw offer-takeback a2", [Some(PassedOver(Offer::Takeback)), None]),
        ("g2 a2 offer-takeback resign", [None, None]),
        ("g2 a2 offer-takeback offer-draw g3", [Some(Withdrawn), Some(PassedOver(Offer::Draw))]),
        ("g2 a2 offer-takeback accept-takeback", [Some(TakenBack); 2]),
        ("g2 a2 offer-takeback accept-takeback g2", [None, None]),
    ] {
        let mut world = game();
        take_turns(&mut world, acts);
        assert_eq!([0, 1].map(|device| world.table(device).offer_news()), news, "{acts}");
    }
}

#[test]
fn two_programs_that_share_a_key_play_each_other() {
    let mut world = World::new(1, &["Ann", "Ann"]);
    world.devices[1].key = world.devices[0].key;
    world.restart(1);
    (0..2).for_each(|device| world.say(device, Input::Look(true)));
    world.invite(0, 1);
    world.accept(1);
    take_turns(&mut world, "g2 a2");
    world.restart(0);
    world.wait(3.0);
    take_turns(&mut world, "g3 a3");
    assert_both(&world, "g2 a2 g3 a3", None);
}
