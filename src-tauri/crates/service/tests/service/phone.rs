//! What passes to and from a phone. What needs sockets is in tests/network.

use ataxx_session::api::{Haptic, Insets, Needs, Order, Preferences, Request, Theme};
use tempfile::TempDir;

use crate::client::Client;

const NOTHING: Needs =
    Needs { wifi: false, multicast: false, screen_on: false, theme: Theme::System };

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
