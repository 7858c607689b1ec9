//! Nearby play as a state machine. Inputs and the time go in and effects come out: nothing here
//! does any I/O. docs/protocol.md is the specification.
//!
//! A [`Node`] is one player. It has a [`Table`] for each of its games.

mod entry;
mod extras;
mod ids;
mod join_code;
mod log;
mod message;
mod name;
mod node;
mod place;
mod table;
mod terms;

pub use entry::{Act, Entry, Fault, Offer, OfferNews, StoredEntry};
pub use extras::RawExtras;
pub use ids::{Check, Key, MatchId, PlayerId, Salt, Seal, Secret};
pub use join_code::{DEFAULT_PORT, USUAL_PORTS, join_code};
pub use message::{Advert, Hello, Message, Mismatch, Presence, Refusal, Versions};
pub use name::{Name, NameError};
pub use node::{
    Audience, Effect, Friend, Incoming, Input, Invitee, LastGame, LinkId, LinkInfo, NetEvent, Node,
    Opponent, Outgoing, Player, Profile, Proposal, Setback, Status, Whereabouts,
};
pub use place::{Interface, Place};
pub use table::{Table, TableRecord, Timing};
pub use terms::{Score, Terms};
