//! The background, and what passes to and from a phone. What needs sockets is in tests/network.

use std::fs;
use std::time::Duration;

use ataxx_service::api::{
    Action, Haptic, Insets, Needs, Notice, Opponent, Order, Preferences, Request, Setup, Side,
    Theme,
};
use tempfile::TempDir;

use crate::client::Client;
use crate::progress::timed;

const NOTHING: Needs =
    Needs { wifi: false, multicast: false, screen_on: false, theme: Theme::System };

fn set_in_front(client: &Client, front: bool) {
    client.send(Request::SetInFront { front }).unwrap();
}

/// Far longer than the first levels take for a move.
fn assert_nothing_happens(client: &Client) {
    client.updates.try_iter().for_each(drop);
    let update = client.updates.recv_timeout(Duration::from_millis(300));
    assert!(update.is_err(), "{update:?}");
}

#[test]
fn the_computer_thinks_only_in_front() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    set_in_front(&client, false);
    client.play("a7", "b7");
    assert_nothing_happens(&client);
    assert_eq!(client.game().board.turn, Side::Blue);
    set_in_front(&client, true);
    assert_eq!(client.settle().board.last_move.unwrap().side, Side::Blue);
}

#[test]
fn two_computers_stop_in_the_background_and_a_pause_outlasts_it() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let (level, width, height) = (12, 10, 10);
    client.new_game(Setup { opponent: Opponent::Watch, level, width, height, ..Setup::default() });
    set_in_front(&client, false);
    let stopped = client.game();
    assert_nothing_happens(&client);
    client.act(Action::SetPaused { paused: true });
    set_in_front(&client, true);
    assert_nothing_happens(&client);
    assert_eq!(client.game().board, stopped.board);
}

#[test]
fn two_computers_wait_behind_a_sheet_and_a_pause_outlasts_a_restart() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    client.send(Request::SetCovered { covered: true }).unwrap();
    let (width, height) = (10, 10);
    client.new_game(Setup { opponent: Opponent::Watch, width, height, ..Setup::default() });
    assert_nothing_happens(&client);
    assert_eq!(client.game().board.last_move, None);
    client.send(Request::SetCovered { covered: false }).unwrap();
    client.wait_until(|state| state.game.board.last_move.is_some());
    client.act(Action::SetPaused { paused: true });
    let paused = client.game();
    drop(client);
    let reopened = Client::open(&dir).game();
    assert_eq!((reopened.paused, reopened.board), (true, paused.board));
}

#[test]
fn the_screen_stays_on_while_a_clock_runs_or_two_computers_play() {
    let dir = TempDir::new().unwrap();
    let (client, orders) = Client::on_phone(&dir);
    let screen_on = || {
        // The needs follow a request's reply, and come before the next one's.
        client.state();
        orders
            .try_iter()
            .last()
            .map(|order| order == Order::Provide(Needs { screen_on: true, ..NOTHING }))
    };
    client.new_game(timed(600, Opponent::Friend));
    assert_eq!(screen_on(), Some(false));
    (0..2).for_each(|_| client.clone_somewhere());
    assert_eq!(screen_on(), Some(true));
    client.act(Action::Resign);
    assert_eq!(screen_on(), Some(false));

    let (level, width, height) = (12, 10, 10);
    client.new_game(Setup { opponent: Opponent::Watch, level, width, height, ..Setup::default() });
    assert_eq!(screen_on(), Some(true));
    client.act(Action::SetPaused { paused: true });
    assert_eq!(screen_on(), Some(false));
}

#[test]
fn a_save_that_failed_is_tried_again_on_the_way_to_the_background() {
    let parent = TempDir::new().unwrap();
    let dir = parent.path().join("data");
    fs::write(&dir, "in the way").unwrap();
    let client = Client::open(&dir);
    client.play("a7", "b7");
    let game = client.settle();
    assert!(matches!(client.state().notice, Some(Notice::CantSave { .. })));

    fs::remove_file(&dir).unwrap();
    set_in_front(&client, false);
    assert_eq!(client.state().notice, None);
    drop(client);
    assert_eq!(Client::open(&dir).game().board, game.board);
}

#[test]
fn the_phone_is_told_each_change_of_needs_once_and_gets_the_pages_orders() {
    let dir = TempDir::new().unwrap();
    let (client, orders) = Client::on_phone(&dir);
    let preferences = Preferences { theme: Theme::Dark, ..Preferences::default() };
    let buzz = Order::Vibrate { haptic: Haptic::Capture };
    client.send(Request::SetPreferences { preferences }).unwrap();
    client.play("a7", "b7");
    client.send(Request::Phone { order: buzz }).unwrap();
    let dark = Needs { theme: Theme::Dark, ..NOTHING };
    assert_eq!(
        orders.try_iter().collect::<Vec<_>>(),
        [Order::Provide(NOTHING), Order::Provide(dark), buzz]
    );
}

#[test]
fn insets_are_part_of_the_state_so_that_a_reloaded_page_gets_them() {
    let dir = TempDir::new().unwrap();
    let (client, _orders) = Client::on_phone(&dir);
    let insets = Insets { top: 40, bottom: 24, ..Insets::default() };
    client.send(Request::SetInsets { insets }).unwrap();
    assert_eq!(client.updates.try_iter().last().unwrap().state.insets, Some(insets));
    assert_eq!((client.state().insets, client.state().desktop), (Some(insets), false));
}
