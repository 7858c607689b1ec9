//! Invitee a node dials, how often, and which links it keeps.

use std::net::SocketAddr;

use ataxx_protocol::*;

use crate::alone::*;
use crate::world::{PORT, address};

fn refuse(alone: &mut Alone, player: u8) -> Vec<SocketAddr> {
    dials(&alone.net(NetEvent::DialFailed(address(player))))
}

fn closes(effects: &[Effect]) -> Vec<u64> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Close(link) = it { Some(link.0) } else { None })
        .collect()
}

#[test]
fn a_player_is_dialled_every_four_seconds_and_an_invitee_every_three_quarters() {
    for (invited, pause) in [(false, 4000), (true, 750)] {
        let mut alone = Alone::looking();
        assert_eq!(dials(&alone.find(2)), [address(2)]);
        invited.then(|| alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(1))));
        assert_eq!((refuse(&mut alone, 2), dials(&alone.wait(pause - 1))), (vec![], vec![]));
        assert_eq!(dials(&alone.wait(1)), [address(2)]);
    }
}

#[test]
fn a_newcomer_at_an_address_and_opening_the_list_cut_the_pause_short() {
    let mut alone = Alone::offline(&[9]);
    alone.go_online();
    for player in [2, 3] {
        alone.find(player);
        refuse(&mut alone, player);
    }
    assert_eq!(dials(&alone.net(NetEvent::Found(advert(4), vec![address(2)]))), [address(2)]);
    let opened = alone.tell(Input::Look(true));
    assert!(opened.contains(&Effect::Search) && dials(&opened) == [address(3)]);
    assert_eq!(alone.tell(Input::Look(true)), []);
    assert_eq!(alone.tell(Input::Look(false)), []);
}

#[test]
fn an_address_is_not_dialled_while_it_is_being_dialled_greeted_or_talked_to() {
    let mut alone = Alone::looking();
    alone.link(3, 3, address(3));
    alone.meet(4);
    let everywhere = |alone: &mut Alone| {
        dials(&alone.net(NetEvent::Found(advert(9), [2, 3, 4, 5].map(address).into())))
    };
    assert_eq!(everywhere(&mut alone), [address(2), address(5)]);
    let info = LinkInfo { key: Key([1; 32]), address: address(5), dialled: true, safety_code: 0 };
    alone.wait(4500);
    alone.net(NetEvent::Linked(LinkId(5), info));
    assert_eq!(closes(&alone.hear(5, Message::Hello(hello(1)))), [5]);
    assert_eq!(everywhere(&mut alone), []);
}

#[test]
fn a_crowd_gets_96_sockets_and_an_invitee_one_more() {
    let mut alone = Alone::looking();
    (2..5).for_each(|player| drop(alone.meet(player)));
    (5..9).for_each(|player| drop(alone.link(player, player, address(player))));
    assert_eq!((10..120).map(|player| dials(&alone.find(player)).len()).sum::<usize>(), 96 - 7);
    assert_eq!(
        dials(&alone.tell(Input::Invite(Invitee::Player(id(119)), proposal(1)))),
        [address(119)]
    );
}

#[test]
fn a_linked_invitee_is_not_dialled_at_their_other_addresses() {
    let mut alone = Alone::looking();
    alone.meet(2);
    alone.net(NetEvent::Found(advert(2), vec![address(2), address(7)]));
    assert_eq!(dials(&alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(1)))), []);
}

#[test]
fn only_absent_friends_are_called() {
    let mut alone = Alone::offline(&[2, 3]);
    assert_eq!(alone.find(4), []);
    assert_eq!(dials(&alone.go_online()), [address(2), address(3)]);
    alone.link(2, 2, address(8));
    alone.hear(2, Message::Hello(hello(2)));
    (2..4).for_each(|player| drop(refuse(&mut alone, player)));
    assert_eq!(dials(&alone.tell(Input::Look(true))), [address(3)]);
}

#[test]
fn a_node_asks_for_ticks_and_searches_only_while_something_waits() {
    let needs = |alone: &Alone| (alone.node.needs_ticks(), alone.node.is_searching());
    let mut alone = Alone::offline(&[2]);
    alone.go_online();
    assert_eq!(needs(&alone), (false, false));
    alone.link(2, 2, address(2));
    assert_eq!(needs(&alone), (true, false));
    alone.hear(2, Message::Hello(hello(2)));
    alone.hear(2, invite(1));
    assert_eq!(needs(&alone), (true, false));
    alone.tell(Input::Decline(game(1)));
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(2)));
    assert_eq!((needs(&alone), needs(&Alone::looking())), ((true, true), (true, true)));
}

#[test]
fn a_caller_is_known_by_the_port_that_it_listens_on() {
    let mut alone = Alone::looking();
    alone.link(2, 2, SocketAddr::new(address(2).ip(), 50_000));
    // It has just been told who we are, and that needs no repeating.
    assert_eq!(alone.hear(2, Message::Hello(hello(2))), []);
    assert_eq!(alone.node.players()[0].address.map(|it| it.port()), Some(PORT));
}

#[test]
fn the_side_with_the_lower_id_closes_the_older_link() {
    let (lower, higher): (Vec<u8>, Vec<u8>) = (2..60).partition(|&player| id(player) < id(1));
    for (player, closed) in [(lower[0], vec![]), (higher[0], vec![100])] {
        let mut alone = Alone::looking();
        alone.meet_on(100, player);
        assert_eq!(closes(&alone.meet_on(101, player)), closed);
    }
}

#[test]
fn only_the_loss_of_the_link_in_use_makes_a_node_repeat_itself() {
    let player = (2..60).find(|&player| id(player) < id(1)).unwrap();
    let mut alone = Alone::looking();
    (100..103).for_each(|link| drop(alone.meet_on(link, player)));
    alone.tell(Input::Invite(Invitee::Player(id(player)), proposal(1)));
    assert_eq!((sent(&alone.lose(100)), sent(&alone.lose(102))), (vec![], vec![invite(1)]));
}

#[test]
fn a_restarted_program_replaces_its_earlier_run_but_not_its_twin() {
    let restarted = Message::Hello(Hello { salt: Salt([1; 16]), ..hello(2) });
    for (from, closed) in [(2, vec![2]), (7, vec![])] {
        let mut alone = Alone::looking();
        alone.meet(2);
        alone.link(9, 2, address(from));
        assert_eq!(closes(&alone.hear(9, restarted.clone())), closed);
    }
}

#[test]
fn a_link_has_ten_seconds_to_say_hello_and_an_idle_strangers_three() {
    let mut alone = Alone::looking();
    alone.link(2, 2, address(2));
    alone.meet(3);
    alone.tell(Input::Look(false));
    let closed = [3000, 1, 6999, 1].map(|milliseconds| closes(&alone.wait(milliseconds)));
    assert_eq!(closed, [vec![], vec![3], vec![], vec![2]]);
}

#[test]
fn a_stranger_is_kept_while_we_look_or_either_invites() {
    let uses: [fn(&mut Alone) -> Vec<Effect>; 3] = [
        |alone| alone.tell(Input::Look(true)),
        |alone| alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(1))),
        |alone| {
            [
                alone.tell(Input::Look(true)),
                alone.hear(2, invite(1)),
                alone.tell(Input::Look(false)),
            ]
            .concat()
        },
    ];
    for put_to_use in uses {
        let mut alone = Alone::looking();
        alone.meet(2);
        alone.tell(Input::Look(false));
        put_to_use(&mut alone);
        assert_eq!(closes(&alone.wait(10_000)), [0; 0]);
    }
}

#[test]
fn a_peer_outlasts_its_link_only_while_another_of_its_own_says_hello() {
    for (greeting, listed) in [(2, 1), (3, 0)] {
        let mut alone = Alone::looking();
        alone.meet(2);
        alone.link(9, greeting, address(greeting));
        alone.lose(2);
        assert_eq!(alone.node.players().len(), listed);
    }
}

#[test]
fn nothing_from_another_version_is_heeded() {
    let mut alone = Alone::looking();
    alone.link(2, 2, address(2));
    alone.hear(
        2,
        Message::Hello(Hello { versions: Versions { version: 9, oldest: None }, ..hello(2) }),
    );
    assert_eq!((alone.hear(2, invite(1)), alone.node.incoming()), (vec![], None));
}

#[test]
fn a_stranger_whose_handshake_outlasts_the_list_is_told_nothing() {
    assert_eq!(Alone::idle().link(2, 2, address(2)), [Effect::Close(LinkId(2))]);
}

#[test]
fn a_nameless_advert_is_called_only_if_it_may_be_a_friends_and_once_in_a_search() {
    let nameless = || NetEvent::Found(Advert { name: None, ..advert(7) }, vec![address(7)]);
    assert_eq!(dials(&Alone::looking().net(nameless())), []);
    let mut alone = Alone::offline(&[2]);
    alone.go_online();
    assert_eq!((dials(&alone.net(nameless())), alone.node.players()), (vec![address(7)], vec![]));
    alone.net(NetEvent::Stranger(address(7)));
    assert_eq!(dials(&alone.wait(11_000)), []);
    alone.net(nameless());
    assert_eq!(dials(&alone.tell(Input::Look(true))), [address(7)]);
}

#[test]
fn the_friend_of_an_address_is_asked_for_first_and_all_others_in_turn() {
    let mut alone = Alone::offline(&Vec::from_iter(2..71));
    alone.go_online();
    let mut asked = std::collections::BTreeSet::new();
    for _ in 0..3 {
        let expected = alone.node.expected_at(address(50));
        assert_eq!(expected[0], Key([50; 32]));
        asked.extend(expected.into_iter().take(28));
        alone.wait(30_000);
    }
    assert_eq!(asked.len(), 69);
}

#[test]
fn goodbye_is_said_on_every_link() {
    let player = (2..60).find(|&player| id(player) < id(1)).unwrap();
    let mut alone = Alone::looking();
    (100..102).for_each(|link| drop(alone.meet_on(link, player)));
    alone.link(102, player, address(player));
    let effects = alone.tell(Input::GoOffline);
    assert_eq!((sent(&effects), closes(&effects)), (vec![Message::Bye; 3], vec![100, 101, 102]));
}
