//! What the session has a shell do at the door for guests, and what it hears back. A guest is a
//! friend without the app, who plays in a browser.

use std::net::IpAddr;

use crate::api::{GuestNews, GuestRequest, SystemError};
pub use crate::records::Code;

/// The first after those of nearby play.
pub const DEFAULT_PORT: u16 = ataxx_protocol::DEFAULT_PORT + ataxx_protocol::USUAL_PORTS;

/// One connection of a page that has proved a code. Ids are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VisitId(pub u32);

/// Drawn and kept by a browser. It tells the guest from others who have seen the code.
#[derive(Clone, Copy)]
pub struct Ticket(pub [u8; 32]);

pub enum Command {
    /// Listens on this port, or else on a free one.
    Open {
        port: u16,
    },
    /// The codes that let a page in from now on.
    Admit(Vec<Code>),
    /// Lets nobody else in. The visits go on.
    Close,
    Send(VisitId, Box<GuestNews>),
    /// What was sent still goes out.
    HangUp(VisitId),
}

pub enum Report {
    Opened(Result<u16, SystemError>),
    Arrived { visit: VisitId, code: Code, ticket: Ticket, from: IpAddr },
    Asked(VisitId, GuestRequest),
    Left(VisitId),
}

/// Whether this is an address that the internet does not lead to.
pub fn is_local(host: IpAddr) -> bool {
    match host.to_canonical() {
        IpAddr::V4(host) => host.is_private() || host.is_link_local() || host.is_loopback(),
        IpAddr::V6(host) => host.is_unique_local() || host.is_loopback(),
    }
}
