//! The address and the QR code for a friend without the app.

use std::io::{IsTerminal, stderr, stdout};

use ataxx_session::api::{DoorRequest, DoorView, Request};
use ratatui::crossterm::style::Stylize;

use crate::client::Client;
use crate::output::{Outcome, print, say};
use crate::words;

/// Scanners need a light margin. This is as wide as a terminal of 24 lines has room for.
const MARGIN: usize = 2;
pub(crate) const HOW: &str = "Your friend scans the code, or opens the address, on the same Wi-Fi.";
const NO_NETWORK: &str = "This machine is on no local network, so only its own browser can join.";

/// Opens the door, and prints the address and the code.
pub(crate) async fn invite(client: &mut Client, port: Option<u16>) -> Outcome {
    let request = DoorRequest::Invite { seed: rand::random(), port };
    client.send(Request::Door { request }).await?;
    loop {
        match client.next().await?.door {
            Some(DoorView::CantOpen { cause }) => {
                return Err(format!("can't listen for a guest: {cause}").into());
            }
            Some(DoorView::Open { addresses, picture, has_network }) => {
                return announce(&addresses, &picture, has_network);
            }
            Some(DoorView::Opening) | None => {}
        }
    }
}

fn announce(addresses: &[String], picture: &[String], has_network: bool) -> Outcome {
    let (first, others) = addresses.split_first().ok_or("this machine has no address")?;
    print(first)?;
    if !stdout().is_terminal() && stderr().is_terminal() {
        say(first);
    }
    let is_plain = !stderr().is_terminal() || words::is_plain();
    for line in lines(picture) {
        say(&if is_plain { line } else { line.white().on_black().to_string() });
    }
    say(if has_network { HOW } else { NO_NETWORK });
    others.iter().for_each(|address| say(&format!("On another network: {address}")));
    Ok(())
}

/// Two rows of the code to a line, with ink for what is light.
pub(crate) fn lines(picture: &[String]) -> Vec<String> {
    let size = picture.len() + 2 * MARGIN;
    let module = |x: usize, y: usize| {
        picture.get(y.checked_sub(MARGIN)?)?.as_bytes().get(x.checked_sub(MARGIN)?)
    };
    let block = |x, y| match [y, y + 1].map(|y| module(x, y) == Some(&b'1')) {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    (0..size).step_by(2).map(|y| (0..size).map(|x| block(x, y)).collect()).collect()
}
