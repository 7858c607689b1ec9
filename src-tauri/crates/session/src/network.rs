//! What the session has a shell do on the network, and what it hears back.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr};

use ataxx_protocol::{
    Advert, Audience, Interface, Key, LinkId, MatchId, Message, NetEvent, Secret,
};

use crate::api::SystemError;
use crate::door;

pub enum Command {
    /// Starts discovery, and listens if there is a port. Until [`Report::Opened`] is back, other
    /// inputs wait in the session.
    Open {
        secret: Secret,
        port: Option<u16>,
    },
    /// Withdraws the advert and closes every socket. What was sent still goes out.
    Close,
    Show(Visibility),
    /// Looks at the [`Status`] afresh.
    Survey,
    Search,
    /// `expected` are the friends who may be there, the likeliest first.
    Dial {
        address: SocketAddr,
        expected: Vec<Key>,
    },
    Send(LinkId, Message),
    /// The link carries a game, so it is never pushed out.
    Keep(LinkId),
    HangUp(LinkId),
    /// Asks for the addresses of a machine, to send this invitation there.
    Resolve {
        invitation: MatchId,
        machine: String,
        port: u16,
    },
    Door(door::Command),
}

/// What others may see of us.
#[derive(Clone, PartialEq, Eq)]
pub struct Visibility {
    pub advert: Option<Advert>,
    pub audience: Audience,
    /// Connections from these hosts are the last to be pushed out.
    pub opponents: BTreeSet<IpAddr>,
}

pub enum Report {
    /// `port` is the one that is listened on, or 0 if none was asked for.
    Opened {
        port: Result<u16, SystemError>,
        discovery: Result<(), SystemError>,
        status: Status,
    },
    Status(Status),
    DiscoveryFailed(SystemError),
    Event(NetEvent),
    Resolved {
        invitation: MatchId,
        addresses: Vec<SocketAddr>,
    },
    Door(door::Report),
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Status {
    /// Where others may reach us, the likeliest first.
    pub hosts: Vec<IpAddr>,
    pub interfaces: Vec<Interface>,
    /// The player has told the system to keep the app off the local network.
    pub is_forbidden: bool,
    /// Why multicast does not work at the moment.
    pub multicast_fault: Option<SystemError>,
}
