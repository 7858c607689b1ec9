//! What goes into a node, and what comes out.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use ataxx_game::{Extras, Seat};
use ataxx_rules::{Position, Side};

use crate::{Act, Advert, Key, MatchId, Message, Name, PlayerId, Salt, Secret};

pub struct Profile {
    pub key: Key,
    pub secret: Secret,
    pub name: Name,
    /// Who moves for us in new games.
    pub seat: Seat,
}

/// With whom a handshake may show our key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    pub anyone: bool,
    pub known: BTreeSet<Key>,
}

impl Audience {
    pub fn admits(&self, key: Key) -> bool {
        self.anyone || self.known.contains(&key)
    }
}

/// One encrypted connection. Ids are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkInfo {
    pub key: Key,
    pub address: SocketAddr,
    /// Whether we dialled it.
    pub dialled: bool,
    /// Six digits that are the same at both ends unless someone sits between them.
    pub safety_code: u32,
}

#[derive(Clone, Debug)]
pub enum NetEvent {
    Found(Advert, Vec<SocketAddr>),
    /// From a cache that outlives those who vanish. The player is dialled, and listed once linked.
    Cached(Advert, Vec<SocketAddr>),
    Lost(PlayerId),
    Linked(LinkId, LinkInfo),
    DialFailed(SocketAddr),
    /// A dial reached a stranger, and one of the two lists is closed. So neither learnt of the other.
    Stranger(SocketAddr),
    Received(LinkId, Message),
    Closed(LinkId),
}

#[derive(Clone, Debug)]
pub enum Input {
    Net(NetEvent),
    /// Time has passed. Due a few times a second while [`crate::Node::needs_ticks`].
    Tick,
    GoOnline {
        salt: Salt,
        port: u16,
    },
    GoOffline,
    /// Opens or closes the list of players.
    Look(bool),
    /// The strangers who may link and invite us though the list is closed.
    Introduce(BTreeSet<Key>),
    Rename(Name),
    /// Puts a game on the screen, or none. A game closes the list, and withdraws our invitation.
    Watch(Option<MatchId>),
    Invite(Invitee, Proposal),
    /// More places where the one who is being invited may be.
    AlsoTry(MatchId, Vec<SocketAddr>),
    /// Invites the opponent of the game on the screen to this new game, with colours swapped.
    Rematch(MatchId),
    /// Withdraws our invitation, or forgets why it failed.
    Cancel,
    Accept(MatchId),
    Decline(MatchId),
    /// In the game on the screen.
    Act(Vec<Act>),
    /// Takes the win from an opponent whose time is gone.
    Claim(MatchId),
    /// The player knows that this game has ended.
    Seen(MatchId),
    /// Lets go of a game that is settled and off the screen, as a restart would.
    Forget(MatchId),
    /// Answers [`Effect::UnknownGame`]: this installation has no such game.
    DenyGame(PlayerId, MatchId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitee {
    Player(PlayerId),
    Friend(Key),
    /// Whoever is listed under one of these names, or else answers at one of these addresses.
    Sought {
        names: Vec<Name>,
        addresses: Vec<SocketAddr>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub id: MatchId,
    pub start: Position,
    pub extras: Extras,
    /// Our colour.
    pub side: Side,
}

/// To be carried out in order, so that nothing is sent or acknowledged before it is saved.
/// Between the saves and the rest, they pass through [`crate::Node::after_saving`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    SaveFriend(Key),
    SaveTable(MatchId),
    Send(LinkId, Message),
    /// After what was sent on it.
    Close(LinkId),
    /// The link carries a game, so it no longer counts among those that may be pushed out.
    Keep(LinkId),
    /// To be answered by `Linked`, `DialFailed` or `Stranger`.
    Dial(SocketAddr),
    /// Ask the network afresh who is there.
    Search,
    /// Someone asks after a game that this node lacks. Another program with our key may have it.
    UnknownGame(PlayerId, MatchId),
}
