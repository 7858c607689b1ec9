//! All that the app decides. [`Session::handle`] takes an [`Input`] and the time, and gives
//! [`Effect`]s. It has no thread, file, socket or clock: a shell carries out the effects, and hands
//! their results back as inputs.
//!
//! Every shell does that with the same three tools: [`Archive`] and [`Importer`] on a store of its
//! own, and [`Search::run`].

pub mod api;
pub mod door;
pub mod network;

mod archive;
mod coach;
mod context;
mod device;
mod guests;
mod journey;
mod layouts;
mod library;
mod nearby;
mod parts;
mod pgn;
mod play;
mod profiles;
mod records;
mod role;
mod saving;
mod search;
mod session;
mod setup;
mod shell;
mod time;
mod updates;

pub use archive::{Archive, Importer, OPTIONS_FILE, Outcome, Source, Startup, StoreTask};
pub use records::OwnEngine;
pub use role::Role;
pub use search::{Consultation, Finding, Search, Variation, Wish};
pub use session::Session;
pub use shell::{Config, Effect, Input, JobId};
pub use time::Now;
