//! Join: what was typed may be a player's name, a join code, an address or a machine's name.

use std::time::Duration;

use ataxx_protocol::{Input, MatchId, Name, Outgoing, Place, Proposal, Whom};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::Nearby;
use crate::api::Refusal;

/// Long enough for a player of that name to be found, so that their name is not sent to a resolver.
const BEFORE_LOOKUP: Duration = Duration::from_millis(1600);

pub(super) struct Lookups {
    planned: Option<Lookup>,
    reporter: mpsc::UnboundedSender<Input>,
    reports: mpsc::UnboundedReceiver<Input>,
}

struct Lookup {
    invitation: MatchId,
    machine: String,
    port: u16,
    due: Instant,
}

impl Lookups {
    pub(super) fn new() -> Self {
        let (reporter, reports) = mpsc::unbounded_channel();
        Self { planned: None, reporter, reports }
    }

    pub(super) fn start_if_due(&mut self, outgoing: Option<&Outgoing>) {
        let Some(lookup) = self.planned.take_if(|lookup| lookup.due <= Instant::now()) else {
            return;
        };
        let Lookup { invitation, machine, port, .. } = lookup;
        if outgoing.is_some_and(|o| o.proposal.id == invitation && o.is_sought()) {
            let reporter = self.reporter.clone();
            ataxx_lan::look_up(&machine, port, move |addresses| {
                // The service may have stopped meanwhile.
                let _ = reporter.send(Input::AlsoTry(invitation, addresses));
            });
        }
    }

    pub(super) async fn next(&mut self) -> Option<Input> {
        self.reports.recv().await
    }
}

impl Nearby {
    pub(crate) fn join(&mut self, text: &str, proposal: Proposal) -> Result<Input, Refusal> {
        let before_port = Place::split_port(text).map(|(host, _)| host);
        let names = [Some(text), before_port].into_iter().flatten().flat_map(Name::new).collect();
        let addresses = match Place::read(text, &ataxx_lan::local_interfaces()) {
            Some(Place::Addresses(addresses)) => addresses,
            Some(Place::Machine { name, port }) => {
                let surely = before_port.is_some() || name == "localhost";
                let due = Instant::now() + if surely { Duration::ZERO } else { BEFORE_LOOKUP };
                let invitation = proposal.id;
                self.lookups.planned = Some(Lookup { invitation, machine: name, port, due });
                Vec::new()
            }
            None => Name::new(before_port.unwrap_or(text)).map(|_| Vec::new())?,
        };
        Ok(Input::Invite(Whom::Sought { names, addresses }, proposal))
    }
}
