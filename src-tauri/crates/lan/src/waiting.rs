//! The limits on connections that came in and carry no game.

use std::collections::BTreeSet;
use std::net::IpAddr;

use ataxx_protocol::LinkId;

const MAX_WAITING: usize = 32;
const MAX_FROM_ONE_HOST: usize = 8;

#[derive(Default)]
pub(crate) struct WaitingRoom {
    /// The oldest first.
    links: Vec<(LinkId, IpAddr)>,
    /// A flood from elsewhere does not push out the connections from these hosts.
    pub(crate) expected: BTreeSet<IpAddr>,
}

impl WaitingRoom {
    /// Returns the connection that must go to make room. It is never the newcomer.
    pub(crate) fn admit(&mut self, link: LinkId, host: IpAddr) -> Option<LinkId> {
        let hosts = || self.links.iter().map(|(_, host)| host);
        let oldest = if hosts().filter(|&&other| other == host).count() >= MAX_FROM_ONE_HOST {
            hosts().position(|&other| other == host)
        } else if self.links.len() >= MAX_WAITING {
            hosts().position(|host| !self.expected.contains(host)).or(Some(0))
        } else {
            None
        };
        let evicted = oldest.map(|index| self.links.remove(index).0);
        self.links.push((link, host));
        evicted
    }

    pub(crate) fn remove(&mut self, link: LinkId) {
        self.links.retain(|&(id, _)| id != link);
    }
}
