//! The finer points of a game: what is saved, kept, told and refused.

use ataxx_protocol::*;
use ataxx_rules::Side;

use crate::alone::*;
use crate::playing::START;
use crate::world::{World, address, moves};

fn sits_at(alone: &mut Alone, watching: Option<MatchId>) {
    alone.hear(2, Message::Presence(Presence { watching, ..presence(2) }));
}

fn whereabouts(alone: &Alone) -> Whereabouts {
    alone.node.opponent().unwrap().whereabouts
}

fn stop(alone: &mut Alone, number: u8) -> Vec<Effect> {
    alone.hear(2, Message::Stop { game: game(number), reason: Fault::Unknown })
}

#[test]
fn the_friend_and_then_the_game_are_saved_before_anything_is_sent_and_the_link_is_kept() {
    let mut alone = Alone::looking();
    alone.meet(2);
    let effects = alone.accept(2, 1);
    assert_eq!(
        effects[..3],
        [Effect::SaveFriend(Key([2; 32])), Effect::SaveTable(game(1)), Effect::Keep(LinkId(2))]
    );
    assert_eq!(alone.wait(1), []);
    assert!(alone.meet_on(9, 2).contains(&Effect::Keep(LinkId(9))));
    assert!(!alone.meet(3).contains(&Effect::Keep(LinkId(3))));
    // Here the goodbye is thought of before the change that it brings.
    let mut world = crate::extras::timed();
    assert!(
        world.node(0).runs_a_clock() && world.node(0).needs_ticks() && !alone.node.runs_a_clock()
    );
    let (now, node) = (world.now, &mut world.devices[0].node);
    assert!(matches!(
        node.handle(Input::GoOffline, now)[..],
        [Effect::SaveTable(_), Effect::Send(..), ..]
    ));
}

#[test]
fn the_newest_unfinished_game_is_the_one_to_continue() {
    let mut alone = Alone::playing();
    for number in [9, 5] {
        alone.accept(2, number);
    }
    assert_eq!(alone.node.players()[0].unfinished, Some(game(5)));
    alone.tell(Input::Watch(None));
    alone.tell(Input::Invite(Invitee::Player(id(2)), proposal(7)));
    assert_eq!(alone.node.watched().unwrap().terms().id, game(5));
}

#[test]
fn only_an_ending_off_the_screen_is_news() {
    let mut alone = Alone::playing();
    alone.accept(2, 2);
    stop(&mut alone, 2);
    alone.sync(2, 1);
    alone.tell(Input::Watch(None));
    stop(&mut alone, 2);
    assert!(alone.node.ended_meanwhile().is_none());
    stop(&mut alone, 1);
    alone.lose(2);
    assert_eq!(alone.node.ended_meanwhile().map(|it| it.terms().id), Some(game(1)));
    assert_eq!((alone.node.tables().count(), alone.node.opponents_hosts().len()), (1, 0));
}

#[test]
fn only_a_settled_game_that_is_off_the_screen_is_forgotten() {
    let mut alone = Alone::playing();
    alone.accept(2, 2);
    stop(&mut alone, 2);
    (1..3).for_each(|number| drop(alone.tell(Input::Forget(game(number)))));
    alone.tell(Input::Watch(None));
    assert_eq!(alone.node.tables().count(), 2);
    alone.tell(Input::Forget(game(2)));
    assert_eq!(Vec::from_iter(alone.node.tables().map(|it| it.terms().id)), [game(1)]);
}

#[test]
fn the_opponent_is_elsewhere_after_a_second_and_long_gone_after_twenty() {
    let mut alone = Alone::playing();
    alone.wait(999);
    assert!(whereabouts(&alone) == Whereabouts::Here && whereabouts(&alone).is_linked());
    alone.wait(1);
    assert!(
        whereabouts(&alone) == Whereabouts::Elsewhere && alone.node.opponent().unwrap().in_step
    );
    alone.lose(2);
    let opponent = |alone: &Alone| {
        alone.node.opponent().map(|it| (it.whereabouts.is_linked(), it.in_step, it.long_gone))
    };
    alone.wait(18_999);
    assert_eq!(opponent(&alone), Some((false, false, false)));
    alone.wait(1);
    assert_eq!(opponent(&alone), Some((false, false, true)));
}

#[test]
fn a_game_waits_for_us_only_while_the_opponent_sits_at_it_and_we_dont() {
    let mut alone = Alone::playing();
    sits_at(&mut alone, Some(game(1)));
    assert!(alone.node.awaited().is_none() && !alone.node.is_searching());
    alone.tell(Input::Watch(None));
    assert!(alone.node.awaited().is_some());
    sits_at(&mut alone, None);
    assert!(alone.node.awaited().is_none());
    sits_at(&mut alone, Some(game(1)));
    stop(&mut alone, 1);
    assert!(alone.node.awaited().is_none());
}

#[test]
fn an_end_that_was_never_shown_waits_for_us_too() {
    for (ending, waits) in [("resign", true), ("abandon", false)] {
        let mut world = World::playing(&["Ann", "Bob"], START);
        world.say(1, Input::Watch(None));
        world.set_cut(true);
        world.restart(1);
        world.say(0, moves(ending));
        world.set_cut(false);
        world.wait(8.0);
        assert_eq!(world.node(1).awaited().is_some(), waits);
    }
}

#[test]
fn someone_who_opens_the_list_is_busy_only_while_the_opponent_is_at_the_game() {
    let mut alone = Alone::playing();
    let busy = |alone: &Alone| alone.node.advert().unwrap().busy;
    assert_eq!((alone.node.advert().unwrap().name, busy(&alone)), (None, false));
    alone.tell(Input::Look(true));
    assert!(!busy(&alone));
    sits_at(&mut alone, Some(game(1)));
    assert!(busy(&alone));
}

#[test]
fn a_missing_opponent_is_dialled_in_haste_only_for_a_running_game_on_the_screen() {
    for (on_screen, over, times) in
        [(true, false, 8), (false, false, 2), (true, true, 2), (false, true, 0)]
    {
        let mut alone = Alone::playing();
        over.then(|| stop(&mut alone, 1));
        (!on_screen).then(|| alone.tell(Input::Watch(None)));
        let mut dialled = dials(&alone.lose(2)).len();
        for _ in 0..7 {
            alone.net(NetEvent::DialFailed(address(2)));
            dialled += dials(&alone.wait(750)).len();
        }
        assert_eq!(dialled, times, "{on_screen} {over}");
    }
}

#[test]
fn a_side_that_lacks_entries_does_nothing_but_ask_for_them() {
    let mut alone = Alone::playing();
    let entry =
        Entry { by: Side::Red, act: "resign".into(), check: Check([0; 8]), seal: Seal([0; 8]) };
    let wish = |number| Message::Wish { game: game(1), number, entry: entry.clone() };
    assert_eq!(sent(&alone.hear(2, wish(1))).len(), 1);
    alone.hear(2, Message::Sync { game: game(1), length: 5, check: Check([0; 8]), unsaved: false });
    assert_eq!(
        (sent(&alone.hear(2, wish(0))), sent(&alone.tell(moves("offer-draw")))),
        (vec![], vec![])
    );
    assert!(
        !alone.node.opponent().unwrap().in_step && alone.node.watched().unwrap().fault().is_none()
    );
}

#[test]
fn a_stopped_game_keeps_its_first_fault_and_answers_with_it() {
    let mut alone = Alone::playing();
    stop(&mut alone, 1);
    alone.hear(2, Message::Stop { game: game(1), reason: Fault::Illegal });
    let stop = Message::Stop { game: game(1), reason: Fault::Unknown };
    assert_eq!(sent(&alone.sync(2, 1)), [stop]);
    assert!(Table::replay(&alone.node.watched().unwrap().record()).unwrap().is_settled());
}

#[test]
fn an_offer_shows_from_the_wish_on_and_only_its_maker_is_told_of_the_decline() {
    let mut world = World::playing(&["Ann", "Bob"], START);
    world.tell(1, moves("offer-draw"));
    assert_eq!(world.table(1).our_offer(), Some(Offer::Draw));
    world.wait(0.1);
    assert_eq!(world.table(1).record().wishes, []);
    world.say(0, moves("decline-draw"));
    assert_eq!(
        [0, 1].map(|device| world.table(device).declined_offer()),
        [None, Some(Offer::Draw)]
    );
}

#[test]
fn a_wish_outlasts_the_arrival_of_an_earlier_one() {
    let mut world = World::playing(&["Ann", "Bob"], START);
    world.say(1, moves("offer-draw resign"));
    assert_eq!(world.log(0), "offer-draw resign");
    let mut record = world.table(0).record();
    record.entries.push(record.entries[1]);
    assert_eq!(Table::replay(&record).err(), Some(2));
}

#[test]
fn an_entry_is_stored_as_it_reads() {
    for text in ["red:a7c5:0011223344556677", "blue:spend-250:8899aabbccddeeff"] {
        let entry = StoredEntry::parse(text).unwrap();
        assert_eq!(
            (entry.by == Side::Red, entry.to_string()),
            (text.starts_with("red"), text.into())
        );
    }
}
