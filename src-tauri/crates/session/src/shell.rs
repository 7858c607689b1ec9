//! What passes between the session and its shell.

use std::io;
use std::time::Duration;

use jiff::tz::TimeZone;
use serde::Serialize;

use crate::api::{ImportView, Order, Refusal, Reply, Request, Update};
use crate::archive::{Outcome, Source, StoreTask};
use crate::network;
use crate::records::OwnEngine;
use crate::role::Role;
use crate::search::{Consultation, Finding, Search};

pub struct Config {
    pub role: Role,
    /// The least time that the computer takes for a move, so that a person can follow the game.
    pub pace: Duration,
    pub is_phone: bool,
    /// For all that is random, the key of a new installation included.
    pub seed: [u8; 32],
    /// Only a PGN's date needs it, and looking it up would slow the start.
    pub time_zone: fn() -> TimeZone,
}

pub enum Input {
    /// Each gets one [`Effect::Reply`], in order.
    Request(Request),
    /// A file that the player chose, or why it could not be opened.
    Import(io::Result<Source>),
    /// A program that the player chose, and that has answered as an engine.
    Engine(OwnEngine),
    /// The moment that [`crate::Session::next_wake`] gave has come.
    Wake,
    Stored(Outcome),
    Found(JobId, Finding),
    Imported(JobId, ImportView),
    Network(network::Report),
}

/// To be carried out in order.
pub enum Effect {
    /// For [`crate::Archive::perform`]. Until its outcome is back, other inputs wait in the session,
    /// so nothing is shown or sent before it is saved.
    Store(StoreTask),
    /// For [`Search::run`].
    Search(JobId, Search),
    /// It reports like a search.
    Consult(JobId, Consultation),
    /// For a [`crate::Importer`]. The sources of one job are read in turn, and counted together.
    Import(JobId, io::Result<Source>),
    /// Whatever the job still reports is dropped.
    Stop(JobId),
    Network(network::Command),
    Phone(Order),
    Show(Box<Update>),
    /// It comes after any update that the request caused.
    Reply(Result<Reply, Refusal>),
}

impl Effect {
    pub(crate) fn into_command(self) -> Option<network::Command> {
        if let Self::Network(command) = self { Some(command) } else { None }
    }
}

/// Names work that runs beside the session. Ids are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct JobId(pub u32);
