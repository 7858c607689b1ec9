use crate::api::{Licence, Reply};

/// tests/licences.rs writes it. Each part is a line of names, and then their licence.
const LICENCES: &str = include_str!("../../../../THIRD-PARTY.txt");

pub(crate) fn about() -> Reply {
    let parts = LICENCES.split("\n==== ").skip(1).filter_map(|part| part.split_once('\n'));
    let licences = parts
        .map(|(users, terms)| Licence { users: users.into(), terms: terms.trim().into() })
        .collect();
    Reply::About { version: env!("CARGO_PKG_VERSION").into(), licences }
}
