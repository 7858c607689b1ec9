//! The finer points of invitations.

use ataxx_protocol::*;

use crate::alone::*;
use crate::world::{World, address};

fn with(players: &[u8]) -> Alone {
    let mut alone = Alone::looking();
    players.iter().for_each(|&player| drop(alone.meet(player)));
    alone
}

/// Whether the invitation is shown. It is then withdrawn.
fn gets_through(alone: &mut Alone, player: u8, number: u8) -> bool {
    alone.hear(player, invite(number));
    let shown = alone.node.incoming().is_some();
    alone.hear(player, Message::Cancel { game: game(number) });
    shown
}

fn decline(alone: &mut Alone, player: u8) {
    alone.hear(player, invite(99));
    alone.tell(Input::Decline(game(99)));
}

#[test]
fn a_decline_keeps_strangers_away_for_three_seconds_and_that_player_for_a_minute() {
    let mut alone = with(&[2, 3]);
    decline(&mut alone, 2);
    for (wait, player, shown) in [(2999, 3, false), (1, 3, true), (56_999, 2, false), (1, 2, true)]
    {
        alone.wait(wait);
        assert_eq!(gets_through(&mut alone, player, 1), shown);
    }
}

#[test]
fn three_invitations_count_as_nagging_for_a_minute_but_one_that_is_repeated_never() {
    let mut alone = with(&[2]);
    assert!([1, 1, 1, 1].map(|number| gets_through(&mut alone, 2, number)) == [true; 4]);
    for (wait, shown) in [(59_999, false), (1, true)] {
        alone.wait(wait);
        assert_eq!(gets_through(&mut alone, 2, 2), shown);
    }
}

#[test]
fn inviting_someone_forgives_them_and_nobody_else() {
    let mut alone = with(&[2, 3]);
    for player in [2, 3] {
        decline(&mut alone, player);
        alone.wait(3000);
    }
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(1)));
    alone.tell(Input::Cancel);
    assert_eq!([2, 3].map(|player| gets_through(&mut alone, player, 2)), [true, false]);
}

#[test]
fn an_invitation_is_withdrawn_only_by_its_sender_and_its_own_id() {
    let mut alone = with(&[2, 3]);
    alone.hear(2, invite(1));
    for (player, number) in [(3, 1), (2, 2)] {
        alone.hear(player, Message::Cancel { game: game(number) });
    }
    assert!(alone.node.incoming().is_some());
}

#[test]
fn an_invitation_to_a_game_that_exists_or_crosses_itself_begins_nothing() {
    let mut alone = Alone::playing();
    assert_eq!((alone.hear(2, invite(1)), alone.node.incoming()), (vec![], None));
    let mut alone = with(&[2]);
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(1)));
    alone.hear(2, invite(1));
    assert!(alone.node.watched().is_none());
}

#[test]
fn a_search_takes_more_addresses_for_its_own_game_and_gives_up_after_six_seconds() {
    let stage = |alone: &Alone| {
        alone.node.outgoing().map(|it| (it.is_sought(), it.is_sent(), it.setback.clone()))
    };
    let mut alone = with(&[]);
    let sought = || Invitee::Sought { names: Vec::new(), addresses: Vec::new() };
    alone.tell(Input::Invite(sought(), proposal(1)));
    assert_eq!(dials(&alone.tell(Input::AlsoTry(game(2), vec![address(3)]))), []);
    assert_eq!(dials(&alone.tell(Input::AlsoTry(game(1), vec![address(2)]))), [address(2)]);
    alone.wait(5999);
    assert_eq!(stage(&alone), Some((true, false, None)));
    alone.wait(1);
    assert_eq!(stage(&alone), Some((true, false, Some(Setback::NotFound))));

    alone.meet(2);
    alone.tell(Input::Invite(sought(), proposal(1)));
    alone.tell(Input::AlsoTry(game(1), vec![address(2)]));
    assert_eq!(stage(&alone), Some((false, true, None)));
}

#[test]
fn a_name_is_picked_once_everyone_has_had_time_to_answer() {
    let mut alone = with(&[2]);
    let whom = Invitee::Sought { names: vec![presence(2).name], addresses: Vec::new() };
    alone.tell(Input::Invite(whom, proposal(1)));
    assert_eq!(
        [1299, 1].map(|milliseconds| sent(&alone.wait(milliseconds))),
        [vec![], vec![invite(1)]]
    );
}

#[test]
fn a_friend_is_invited_by_key_and_one_who_is_inviting_is_accepted() {
    let mut alone = with(&[2, 3]);
    assert!(
        alone
            .tell(Input::Invite(Invitee::Friend(Key([3; 32])), proposal(1)))
            .contains(&Effect::Send(LinkId(3), invite(1)))
    );
    alone.tell(Input::Cancel);
    alone.hear(2, invite(2));
    assert_eq!(sent(&alone.tell(Input::Invite(Invitee::Player(id(3)), proposal(3)))), [invite(3)]);
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(4)));
    assert_eq!(alone.node.watched().unwrap().terms().id, game(2));
}

#[test]
fn a_new_link_gets_a_second_to_settle_an_old_game_first() {
    let mut alone = Alone::playing();
    alone.lose(2);
    alone.meet(2);
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(2)));
    assert_eq!(
        [999, 1].map(|milliseconds| sent(&alone.wait(milliseconds))),
        [vec![], vec![invite(2)]]
    );
}

#[test]
fn an_invitation_in_another_shape_is_declined_as_unsupported() {
    for rest in [r#""side":"green""#, r#""side":"red","clock":[3,2]"#, r#""side":["red"]"#] {
        let json = format!(
            r#"{{"type":"invite","game":"{}","fen":"","needs":["party"],{rest}}}"#,
            game(1)
        );
        let answer = with(&[2]).hear(2, Message::from_json(json.as_bytes()).unwrap());
        assert_eq!(
            sent(&answer),
            [Message::Decline { game: game(1), reason: Refusal::Unsupported }]
        );
    }
    let sync = format!(r#"{{"type":"sync","game":"{}"}}"#, game(1));
    assert!(Message::from_json(sync.as_bytes()).unwrap_err().to_string().contains("length"));
}

#[test]
fn what_is_left_of_an_earlier_run_does_not_make_a_name_ambiguous() {
    for (linked, still_there) in [(false, false), (true, false), (true, true)] {
        let mut alone = with(if linked { &[2] } else { &[] });
        alone.find(2);
        alone.wait(2000);
        let whom = Invitee::Sought { names: vec![presence(2).name], addresses: Vec::new() };
        alone.link(9, 2, address(9));
        alone.hear(9, Message::Hello(Hello { salt: Salt([1; 16]), ..hello(2) }));
        alone.tell(Input::Invite(whom, proposal(1)));
        assert_eq!(sent(&alone.wait(5000)), []);
        (!still_there).then(|| alone.lose(2));
        assert_eq!(alone.wait(1).contains(&Effect::Send(LinkId(9), invite(1))), !still_there);
        assert_eq!(alone.node.outgoing().unwrap().setback.is_some(), still_there);
    }
}

#[test]
fn a_player_who_is_found_late_has_six_seconds_more_to_be_reached() {
    let mut alone = with(&[]);
    let whom = Invitee::Sought { names: vec![presence(2).name], addresses: Vec::new() };
    alone.tell(Input::Invite(whom, proposal(1)));
    alone.wait(5000);
    alone.find(2);
    let setbacks = [5999, 1].map(|milliseconds| {
        alone.wait(milliseconds);
        alone.node.outgoing().unwrap().setback.clone()
    });
    assert_eq!(setbacks, [None, Some(Setback::Unreachable)]);
}

#[test]
fn an_invitation_may_need_just_the_features_that_hello_offers() {
    let offered = World::looking(&["Ann", "Bob"]).sent.into_iter().find_map(|(_, message)| {
        if let Message::Hello(hello) = message { Some(hello.features) } else { None }
    });
    assert_eq!(offered.as_deref().unwrap(), ["clock", "endings", "hex"]);
    for (needed, is_shown) in [(offered.unwrap(), true), (vec!["party".into()], false)] {
        let (mut alone, mut invitation) = (with(&[2]), invite(1));
        let Message::Invite { needs, .. } = &mut invitation else { unreachable!() };
        *needs = needed;
        alone.hear(2, invitation);
        assert_eq!(alone.node.incoming().is_some(), is_shown);
    }
}
