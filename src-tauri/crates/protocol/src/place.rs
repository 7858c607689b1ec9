//! Where a player is, as people type it.

use std::net::{IpAddr, SocketAddr, SocketAddrV6};

use crate::join_code::{DEFAULT_PORT, read_join_code};

/// One of this device's network interfaces.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interface {
    pub index: u32,
    pub name: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Place {
    /// From an address or a join code.
    Addresses(Vec<SocketAddr>),
    /// It could be a machine's name.
    Machine { name: String, port: u16 },
}

impl Place {
    /// None if the text can only be a player's name.
    pub fn read(text: &str, interfaces: &[Interface]) -> Option<Self> {
        let text = text.trim();
        let whole = addresses(text, DEFAULT_PORT, interfaces)
            .or_else(|| Some(vec![read_join_code(text)?.into()]));
        if let Some(addresses) = whole {
            return Some(Self::Addresses(addresses));
        }
        let (host, port) = Self::split_port(text).unwrap_or((text, DEFAULT_PORT));
        let name_part = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        // A resolver would take `12` or `10.1` for an address.
        let is_name = host.chars().all(name_part) && host.contains(char::is_alphabetic);
        let machine = is_name.then(|| Self::Machine { name: host.to_lowercase(), port });
        addresses(host, port, interfaces).map(Self::Addresses).or(machine)
    }

    /// `host:port` in its two parts.
    pub fn split_port(text: &str) -> Option<(&str, u16)> {
        let (host, port) = text.rsplit_once(':')?;
        Some((host.trim(), port.trim().parse().ok()?))
    }
}

fn addresses(host: &str, port: u16, interfaces: &[Interface]) -> Option<Vec<SocketAddr>> {
    let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    let (host, zone) = host.split_once('%').map_or((host, None), |(host, zone)| (host, Some(zone)));
    if zone.is_some_and(|zone| zone.contains(':')) {
        return None;
    }
    Some(match host.parse().ok()? {
        IpAddr::V6(host) if host.is_unicast_link_local() => {
            let at = |index| SocketAddrV6::new(host, port, 0, index).into();
            indices(zone, interfaces).map(at).collect()
        }
        host => vec![SocketAddr::new(host.to_canonical(), port)],
    })
}

/// A zone that names none of our interfaces was copied from the other device, so all are tried.
fn indices(zone: Option<&str>, interfaces: &[Interface]) -> impl Iterator<Item = u32> {
    let is_named = move |Interface { index, name }: &Interface| {
        zone.is_some_and(|zone| name.eq_ignore_ascii_case(zone) || index.to_string() == zone)
    };
    let names_one = interfaces.iter().any(is_named);
    interfaces.iter().filter(move |it| !names_one || is_named(it)).map(|it| it.index)
}
