//! The limits on connections that came in and carry no game.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use ataxx_protocol::LinkId;

const MAX_WAITING: usize = 32;
const MAX_FROM_ONE_HOST: usize = 8;

#[derive(Default)]
pub(crate) struct WaitingRoom {
    /// Ids only rise, so the oldest is first.
    links: BTreeMap<LinkId, IpAddr>,
    /// A flood from elsewhere does not push out the connections from these hosts.
    pub(crate) expected: BTreeSet<IpAddr>,
}

impl WaitingRoom {
    /// Returns the connection that must go to make room. It is never the newcomer.
    pub(crate) fn admit(&mut self, link: LinkId, host: IpAddr) -> Option<LinkId> {
        let mut from_host = self.links.iter().filter(|&(_, &other)| other == host);
        let oldest = if from_host.clone().count() >= MAX_FROM_ONE_HOST {
            from_host.next()
        } else if self.links.len() >= MAX_WAITING {
            let unexpected = self.links.iter().find(|(_, host)| !self.expected.contains(host));
            unexpected.or(self.links.first_key_value())
        } else {
            None
        };
        let evicted = oldest.map(|(&link, _)| link);
        self.links.retain(|&link, _| Some(link) != evicted);
        self.links.insert(link, host);
        evicted
    }

    pub(crate) fn remove(&mut self, link: LinkId) {
        self.links.remove(&link);
    }
}
