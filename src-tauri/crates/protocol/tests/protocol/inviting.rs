use ataxx_protocol::{Input, Invitee, MatchId, Message, Name, Proposal, Refusal, Setback};
use ataxx_rules::{Layout, Side};

use crate::playing::START;
use crate::world::{World, address, moves};

fn pair() -> World {
    World::looking(&["Ann", "Bob"])
}

pub(crate) fn setback(world: &World, device: usize) -> Option<Setback> {
    world.node(device).outgoing()?.setback.clone()
}

fn decline(world: &mut World) {
    world.say(1, Input::Decline(world.node(1).incoming().unwrap().proposal.id));
}

#[test]
fn an_invitation_shows_who_asks_the_board_and_the_colour() {
    let mut world = pair();
    let start = "x3o/1-3/5/3-1/o3x x 0 1".parse().unwrap();
    let proposal = Proposal { start, side: Side::Blue, ..world.proposal() };
    world.say(0, Input::Invite(Invitee::Player(world.id(1)), proposal));
    let incoming = world.node(1).incoming().unwrap();
    assert_eq!((incoming.name.to_string(), incoming.friend), ("Ann".into(), false));
    assert_eq!(incoming.proposal, Proposal { side: Side::Red, ..proposal });
    world.accept(1);
    let terms = [0, 1].map(|device| *world.table(device).terms()).map(|t| (t.start, t.side));
    assert_eq!(terms, [(start, Side::Blue), (start, Side::Red)]);
}

#[test]
fn hexagons_are_sent_only_to_a_player_who_has_them() {
    for (plain, why, expected) in
        [(true, Some(Setback::NoHexagons), vec![]), (false, None, vec![vec!["hex".to_owned()]])]
    {
        let mut world = World::new(1, &["Ann", "Bob"]);
        world.devices[1].plain = plain;
        world.tell(1, Input::Look(true));
        let proposal = Proposal { start: Layout::CLASSIC.start(), ..world.proposal() };
        world.say(0, Input::Invite(Invitee::Player(world.id(1)), proposal));
        world.wait(2.0);
        let needs = world.sent.iter().filter_map(|(_, message)| match message {
            Message::Invite { needs, .. } => Some(needs.clone()),
            _ => None,
        });
        // Each new link carries it again.
        let mut needs: Vec<_> = needs.collect();
        needs.dedup();
        assert_eq!((setback(&world, 0), needs), (why, expected));
        if plain {
            world.invite(0, 1);
        }
        world.accept(1);
        assert_eq!(world.table(1).terms().start == Layout::CLASSIC.start(), !plain);
    }
}

#[test]
fn an_invitation_ends_when_cancelled_or_after_a_minute() {
    let mut world = pair();
    world.invite(0, 1);
    world.say(0, Input::Cancel);
    assert!(world.node(0).outgoing().is_none() && world.node(1).incoming().is_none());

    world.invite(0, 1);
    world.wait(59.5);
    assert!(setback(&world, 0).is_none() && world.node(1).incoming().is_some());
    world.wait(1.0);
    assert_eq!((setback(&world, 0), world.node(1).incoming()), (Some(Setback::NoAnswer), None));
}

#[test]
fn an_invitation_stays_shown_while_the_two_sides_settle_on_one_link() {
    for seed in 0..200 {
        let mut world = World::new(seed, &["Ann", "Bob"]);
        world.longest_delay_ms = 30;
        world.devices[1].addresses = (2..6).map(address).collect();
        world.restart(1);
        world.tell(1, Input::Look(true));
        let invitation = world.invitation(1);
        world.tell(0, invitation);
        let mut shown = (0..300).map(|_| {
            world.wait(0.001);
            world.node(1).incoming().is_some()
        });
        assert!(shown.any(|shown| shown) && shown.all(|shown| shown), "seed {seed}");
    }
}

#[test]
fn two_invitations_that_cross_make_one_game() {
    let mut world = pair();
    for device in 0..2 {
        let invitation = world.invitation(1 - device);
        world.tell(device, invitation);
    }
    world.wait(1.0);
    let [ours, theirs] = [0, 1].map(|device| *world.table(device).terms());
    assert_eq!((ours.id, ours.side), (theirs.id, !theirs.side));
    assert!((0..2).all(|device| world.node(device).tables().count() == 1));
}

#[test]
fn two_joins_by_name_make_one_game_though_one_is_still_searching() {
    let mut world = World::new(1, &["Ann", "Bob"]);
    for (device, name) in [(0, "bob"), (1, "ann")] {
        let whom = Invitee::Sought { names: vec![Name::new(name).unwrap()], addresses: Vec::new() };
        let proposal = world.proposal();
        world.tell(device, Input::Look(true));
        world.tell(device, Input::Invite(whom, proposal));
        world.wait(0.6);
    }
    world.wait(2.0);
    assert_eq!(world.table(0).terms().id, world.table(1).terms().id);
}

#[test]
fn a_nag_with_new_keys_leaves_time_to_close_the_list() {
    let mut world = World::looking(&["Ann", "Bob", "Ann"]);
    world.invite(0, 1);
    decline(&mut world);
    world.invite(2, 1);
    assert_eq!(world.node(1).incoming(), None);
    world.wait(3.0);
    world.invite(2, 1);
    assert!(world.node(1).incoming().is_some());
}

#[test]
fn a_declined_player_cannot_nag_even_after_a_restart() {
    let mut world = pair();
    for rest in [60.0, 120.0] {
        world.invite(0, 1);
        decline(&mut world);
        world.restart(0);
        world.wait(rest - 2.0);
        world.invite(0, 1);
        assert_eq!(setback(&world, 0), Some(Setback::Refused(Refusal::TooSoon)));
        assert_eq!(world.node(1).incoming(), None);
        world.wait(3.0);
    }
}

#[test]
fn asking_and_withdrawing_again_and_again_is_nagging_too() {
    let mut world = pair();
    let mut ask = || {
        world.invite(0, 1);
        let shown = world.node(1).incoming().is_some();
        world.say(0, Input::Cancel);
        shown
    };
    assert_eq!([ask(), ask(), ask(), ask()], [true, true, true, false]);
    world.invite(0, 1);
    assert_eq!(setback(&world, 0), Some(Setback::Refused(Refusal::TooSoon)));
}

#[test]
fn only_a_friend_can_invite_while_the_list_is_closed() {
    let mut world = World::playing(&["Ann", "Bob", "Eve"], START);
    world.say(0, moves("resign"));
    world.invite(2, 1);
    assert_eq!(setback(&world, 2), Some(Setback::Refused(Refusal::NotLooking)));
    world.invite(0, 1);
    assert!(world.node(1).incoming().unwrap().friend);
}

#[test]
fn a_second_invitation_does_not_replace_the_one_that_is_shown() {
    let mut world = World::looking(&["Ann", "Bob", "Eve"]);
    world.invite(0, 1);
    world.invite(2, 1);
    assert_eq!(setback(&world, 2), Some(Setback::Refused(Refusal::Busy)));
    assert_eq!(world.node(1).incoming().unwrap().from, world.id(0));
}

#[test]
fn going_back_to_a_game_withdraws_an_invitation() {
    let mut world = World::playing(&["Ann", "Bob", "Eve"], START);
    world.invite(0, 2);
    assert!(world.node(2).incoming().is_some());
    world.say(0, Input::Watch(Some(world.table(0).terms().id)));
    assert!(world.node(0).outgoing().is_none() && world.node(2).incoming().is_none());
}

#[test]
fn an_unknown_feature_or_a_bad_board_is_declined_unseen() {
    let over = "7/7/7/7/-------/-------/xxxxooo x 0 1";
    for (fen, needs) in [(START, vec!["clocks".into()]), ("x11o", vec![]), (over, vec![])] {
        let (mut world, game) = (pair(), MatchId([1; 16]));
        world.forge(
            0,
            1,
            Message::Invite {
                game,
                fen: fen.into(),
                side: Side::Red,
                needs,
                after: None,
                extras: Default::default(),
            },
        );
        assert!(world.sent.contains(&(1, Message::Decline { game, reason: Refusal::Unsupported })));
        assert_eq!(world.node(1).incoming(), None);
    }
}

#[test]
fn an_invitation_to_someone_who_vanishes_fails() {
    let mut world = pair();
    world.invite(0, 1);
    world.set_cut(true);
    world.wait(12.0);
    assert_eq!((setback(&world, 0), world.node(1).incoming()), (Some(Setback::Unreachable), None));
}
