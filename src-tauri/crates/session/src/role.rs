use ataxx_game::Seat;
use ataxx_protocol::{DEFAULT_PORT, Name};

/// Which program this is. Only the app stores its options and its results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    App,
    /// A person plays on this device, in a terminal.
    Terminal,
    /// Only nearby games are played: by a person, or by the computer at a level.
    Nearby {
        computer: Option<u8>,
        name: Option<Name>,
        port: u16,
    },
    /// Sees who is nearby, and is not seen.
    Onlooker,
}

impl Role {
    pub(crate) fn has_local_game(&self) -> bool {
        matches!(self, Self::App | Self::Terminal)
    }

    /// Who moves for us in nearby games.
    pub(crate) fn seat(&self) -> Seat {
        match *self {
            Self::Nearby { computer: Some(level), .. } => Seat::Computer { level },
            _ => Seat::Human,
        }
    }

    /// In place of the name in the options.
    pub(crate) fn name(&self) -> Option<Name> {
        if let Self::Nearby { name, .. } = self { name.clone() } else { None }
    }

    /// None for an onlooker, who neither listens, advertises nor dials.
    pub(crate) fn port(&self) -> Option<u16> {
        match *self {
            Self::App | Self::Terminal => Some(DEFAULT_PORT),
            Self::Nearby { port, .. } => Some(port),
            Self::Onlooker => None,
        }
    }
}
