//! Join: what was typed may be a player's name, a join code, an address or a machine's name.

use std::time::Duration;

use ataxx_protocol::{Interface, Invitee, MatchId, Name, NameError, Outgoing, Place};

use crate::network::Command;

/// Long enough for a player of that name to be found, so that their name is not sent to a resolver.
const BEFORE_LOOKUP: Duration = Duration::from_millis(1600);

/// A machine's name that is still to be resolved.
pub(super) struct Lookup {
    invitation: MatchId,
    machine: String,
    port: u16,
    due: Duration,
}

impl Lookup {
    pub(super) fn is_due(&self, now: Duration) -> bool {
        self.due <= now
    }

    /// Nothing if the player has been found meanwhile, or is not sought any more.
    pub(super) fn command(self, outgoing: Option<&Outgoing>) -> Option<Command> {
        let Self { invitation, machine, port, .. } = self;
        outgoing.filter(|it| it.proposal.id == invitation && it.is_sought())?;
        Some(Command::Resolve { invitation, machine, port })
    }
}

pub(super) fn read_typed(
    text: &str,
    interfaces: &[Interface],
    invitation: MatchId,
    now: Duration,
) -> Result<(Invitee, Option<Lookup>), NameError> {
    let before_port = Place::split_port(text).map(|(host, _)| host);
    let names = [Some(text), before_port].into_iter().flatten().flat_map(Name::new).collect();
    let (addresses, lookup) = match Place::read(text, interfaces) {
        Some(Place::Addresses(addresses)) => (addresses, None),
        Some(Place::Machine { name, port }) => {
            let surely = before_port.is_some() || name == "localhost";
            let due = if surely { now } else { now + BEFORE_LOOKUP };
            (Vec::new(), Some(Lookup { invitation, machine: name, port, due }))
        }
        None => Name::new(before_port.unwrap_or(text)).map(|_| (Vec::new(), None))?,
    };
    Ok((Invitee::Sought { names, addresses }, lookup))
}
