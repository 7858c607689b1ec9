//! What a node keeps of the players that it has seen.

use std::net::SocketAddr;

use ataxx_protocol::*;

use crate::alone::*;
use crate::world::address;

fn names(alone: &Alone) -> Vec<String> {
    alone.node.players().iter().map(|player| player.name.to_string()).collect()
}

#[test]
fn a_sighting_lasts_twelve_seconds_and_there_is_room_for_128() {
    let mut alone = Alone::looking();
    for player in 2..=130 {
        alone.find(player);
        alone.wait(1);
        assert_eq!(names(&alone).len(), usize::from(player - 1).min(128));
    }
    assert!(!names(&alone).contains(&"P2".into()));
    alone.wait(11_998);
    assert_eq!(names(&alone), ["P130"]);
    alone.wait(1);
    assert!(names(&alone).is_empty());
}

#[test]
fn whoever_was_at_a_newcomers_address_has_gone() {
    let mut alone = Alone::looking();
    (2..4).for_each(|player| drop(alone.find(player)));
    alone.net(NetEvent::Found(advert(4), vec![address(2)]));
    assert_eq!(names(&alone), ["P3", "P4"]);
    alone.link(5, 5, address(3));
    alone.hear(5, Message::Hello(hello(5)));
    assert_eq!(names(&alone), ["P4", "P5"]);
}

#[test]
fn a_cached_advert_is_listed_only_if_it_will_never_be_dialled() {
    let mut alone = Alone::looking();
    let newer = Advert { versions: Versions { version: 9, oldest: None }, ..advert(3) };
    for (advert, host) in [(advert(2), 2), (newer, 3)] {
        alone.net(NetEvent::Cached(advert, vec![address(host)]));
    }
    assert_eq!(names(&alone), ["P3"]);
}

#[test]
fn the_address_that_is_shown_is_ipv4_and_has_a_port() {
    let mut alone = Alone::looking();
    let addresses = ["192.168.1.9:0", "[fd00::2]:28299", "127.0.0.1:28299", "192.168.1.2:28299"];
    alone.net(NetEvent::Found(advert(2), addresses.map(|it| it.parse().unwrap()).into()));
    assert_eq!(alone.node.players()[0].address, Some(address(2)));
}

#[test]
fn a_friend_is_saved_again_only_with_a_new_name_or_address() {
    let (mut alone, key) = (Alone::offline(&[2]), Key([2; 32]));
    alone.go_online();
    let saves = |effects: Vec<Effect>| effects.contains(&Effect::SaveFriend(key));
    assert!(
        !alone.node.is_a_friend_here() && !saves(alone.meet(2)) && alone.node.is_a_friend_here()
    );
    assert!(saves(alone.hear(2, Message::Presence(presence(7)))));
    assert!(saves(alone.net(NetEvent::Found(advert(2), vec![address(8)]))));
    let addresses: Vec<SocketAddr> = vec![address(2), address(8)];
    assert_eq!(
        alone.node.friend(key),
        Some(&Friend { name: presence(7).name, addresses, last: None })
    );
}

#[test]
fn an_opponent_is_listed_once_whether_linked_sighted_or_absent() {
    let mut alone = Alone::playing();
    let rows = |alone: &Alone| {
        Vec::from_iter(alone.node.players().iter().map(|it| (it.status, it.unfinished)))
    };
    alone.find(2);
    assert_eq!(rows(&alone), [(Status::Free, Some(game(1)))]);
    alone.lose(2);
    assert_eq!(rows(&alone), [(Status::Free, Some(game(1)))]);
    alone.net(NetEvent::Lost(id(2)));
    assert_eq!(rows(&alone), [(Status::Absent, Some(game(1)))]);
    assert_eq!(alone.node.opponents_hosts(), [address(2).ip()].into());
}
