//! A network between two devices. It loses nothing on a link, but a link can break.

use std::collections::{BTreeSet, VecDeque};
use std::net::{IpAddr, SocketAddr};

use ataxx_protocol::{Key, LinkId, LinkInfo, NetEvent};
use ataxx_session::network::{Command, Report, Status, Visibility};

#[derive(Default)]
pub(crate) struct Wifi {
    ends: [End; 2],
    links: BTreeSet<LinkId>,
    links_made: u64,
}

#[derive(Default)]
struct End {
    /// While its sockets are open.
    key: Option<Key>,
    visibility: Option<Visibility>,
    inbox: VecDeque<Report>,
}

fn address(end: usize) -> SocketAddr {
    (IpAddr::from([192, 168, 1, 1 + end as u8]), 28299).into()
}

impl Wifi {
    pub(crate) fn receive(&mut self, end: usize) -> Option<Report> {
        self.ends[end].inbox.pop_front()
    }

    pub(crate) fn carry_out(&mut self, from: usize, command: Command) {
        match command {
            Command::Open { secret, port } => {
                self.ends[from].key = Some(secret.public_key());
                let status = Status { hosts: vec![address(from).ip()], ..Status::default() };
                let opened = Report::Opened { port: Ok(port.unwrap()), discovery: Ok(()), status };
                self.ends[from].inbox.push_back(opened);
            }
            Command::Close => self.leave(from),
            Command::Show(visibility) => {
                self.ends[from].visibility = Some(visibility);
                self.announce(from);
            }
            Command::Search => self.announce(1 - from),
            Command::Dial { address, .. } => self.dial(from, address),
            Command::Send(link, message) if self.links.contains(&link) => {
                let message = serde_json::from_str(&serde_json::to_string(&message).unwrap());
                self.report(1 - from, NetEvent::Received(link, message.unwrap()));
            }
            Command::HangUp(link) if self.links.remove(&link) => {
                self.report(1 - from, NetEvent::Closed(link))
            }
            _ => {}
        }
    }

    pub(crate) fn leave(&mut self, end: usize) {
        self.ends[end] = End::default();
        self.break_links();
    }

    pub(crate) fn break_links(&mut self) {
        while let Some(link) = self.links.pop_first() {
            (0..2).for_each(|end| self.report(end, NetEvent::Closed(link)));
        }
    }

    fn report(&mut self, to: usize, event: NetEvent) {
        if self.ends[to].key.is_some() {
            self.ends[to].inbox.push_back(Report::Event(event));
        }
    }

    fn announce(&mut self, end: usize) {
        if let Some(advert) = self.ends[end].visibility.clone().and_then(|it| it.advert) {
            self.report(1 - end, NetEvent::Found(advert, vec![address(end)]));
        }
    }

    fn dial(&mut self, from: usize, to: SocketAddr) {
        let ([Some(first), Some(second)], true) =
            (self.ends.each_ref().map(|end| end.key), to == address(1 - from))
        else {
            return self.report(from, NetEvent::DialFailed(to));
        };
        let keys = [first, second];
        let admits = |end: usize| {
            self.ends[end].visibility.as_ref().is_some_and(|it| it.audience.admits(keys[1 - end]))
        };
        if !admits(0) || !admits(1) {
            return self.report(from, NetEvent::Stranger(to));
        }
        self.links_made += 1;
        let link = LinkId(self.links_made);
        self.links.insert(link);
        for end in 0..2 {
            let (key, address, dialled) = (keys[1 - end], address(1 - end), end == from);
            self.report(
                end,
                NetEvent::Linked(link, LinkInfo { key, address, dialled, safety_code: 0 }),
            );
        }
    }
}
