//! What the shell's door has been told, and the addresses that lead to it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::api::{DoorView, SystemError};
use crate::context::Context;
use crate::door::{Code, Command, is_local};
use crate::network;
use crate::shell::Effect;

#[derive(Default)]
pub(super) struct Entrance {
    /// It is open while there are any.
    codes: Vec<Code>,
    /// None until the shell has answered.
    opened: Option<Result<u16, SystemError>>,
    /// A guest's page calls where it came from, also for a rematch.
    last_port: Option<u16>,
}

pub(super) fn order(command: Command, cx: &mut Context) {
    cx.emit(Effect::Network(network::Command::Door(command)));
}

impl Entrance {
    /// Without any codes, it closes.
    pub(super) fn admit(&mut self, codes: Vec<Code>, port: u16, cx: &mut Context) {
        if codes == self.codes {
            return;
        }
        order(Command::Admit(codes.clone()), cx);
        if codes.is_empty() {
            self.opened = None;
            order(Command::Close, cx);
        } else if !matches!(self.opened, Some(Ok(_))) {
            order(Command::Open { port }, cx);
        }
        self.codes = codes;
    }

    pub(super) fn take_opening(&mut self, opened: Result<u16, SystemError>) {
        self.last_port = opened.as_ref().ok().copied().or(self.last_port);
        self.opened = Some(opened).filter(|_| !self.codes.is_empty());
    }

    pub(super) fn last_port(&self) -> Option<u16> {
        self.last_port
    }

    /// `view` is the one from before, whose picture is slow to make again.
    pub(super) fn refresh(&self, view: &mut DoorView, code: &Code, hosts: &[IpAddr]) {
        let port = match &self.opened {
            None => return *view = DoorView::Opening,
            Some(Err(cause)) => return *view = DoorView::CantOpen { cause: cause.clone() },
            Some(Ok(port)) => *port,
        };
        let mut hosts: Vec<_> = hosts.iter().copied().filter(|&host| is_local(host)).collect();
        let has_network = !hosts.is_empty();
        if !has_network {
            hosts.push(Ipv4Addr::LOCALHOST.into());
        }
        let address = |host| format!("http://{}/#{}", SocketAddr::new(host, port), code.as_str());
        let addresses: Vec<_> = hosts.into_iter().map(address).collect();
        if !matches!(view, DoorView::Open { addresses: shown, .. } if *shown == addresses) {
            let picture = addresses.first().and_then(|first| picture(first)).unwrap_or_default();
            *view = DoorView::Open { addresses, picture, has_network };
        }
    }
}

fn picture(text: &str) -> Option<Vec<String>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let module = |x, y| if code.get_module(x, y) { '1' } else { '0' };
    Some((0..code.size()).map(|y| (0..code.size()).map(|x| module(x, y)).collect()).collect())
}
