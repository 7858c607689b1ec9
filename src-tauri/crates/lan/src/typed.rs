//! Where a player is, as people type it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};
use std::thread;

use crate::DEFAULT_PORT;
use crate::join_code::read_join_code;
use crate::local::interfaces;

#[derive(Debug, PartialEq, Eq)]
pub enum Place {
    /// From an address or a join code.
    Addresses(Vec<SocketAddr>),
    /// It could be a machine's name.
    Machine { name: String, port: u16 },
}

impl Place {
    /// None if the text can only be a player's name.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let whole =
            addresses(text, DEFAULT_PORT).or_else(|| Some(vec![read_join_code(text)?.into()]));
        if let Some(addresses) = whole {
            return Some(Self::Addresses(addresses));
        }
        let (host, port) = Self::split_port(text).unwrap_or((text, DEFAULT_PORT));
        let name_part = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        // A resolver would take `12` or `10.1` for an address.
        let is_name = host.chars().all(name_part) && host.contains(char::is_alphabetic);
        let machine = is_name.then(|| Self::Machine { name: host.to_lowercase(), port });
        addresses(host, port).map(Self::Addresses).or(machine)
    }

    /// `host:port` in its two parts.
    pub fn split_port(text: &str) -> Option<(&str, u16)> {
        let (host, port) = text.rsplit_once(':')?;
        Some((host.trim(), port.trim().parse().ok()?))
    }
}

fn addresses(host: &str, port: u16) -> Option<Vec<SocketAddr>> {
    let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    let (host, zone) = host.split_once('%').map_or((host, None), |(host, zone)| (host, Some(zone)));
    if zone.is_some_and(|zone| zone.contains(':')) {
        return None;
    }
    Some(match host.parse().ok()? {
        IpAddr::V6(host) if host.is_unicast_link_local() => on_each_link(host, port, zone),
        host => vec![SocketAddr::new(host.to_canonical(), port)],
    })
}

/// A zone that names none of our interfaces was copied from the other device, so all are tried.
fn on_each_link(host: Ipv6Addr, port: u16, zone: Option<&str>) -> Vec<SocketAddr> {
    let mut links: Vec<_> =
        interfaces().into_iter().filter_map(|link| Some((link.index?, link.name))).collect();
    let named = |(index, name): &(u32, String)| {
        zone.is_some_and(|zone| name.eq_ignore_ascii_case(zone) || index.to_string() == zone)
    };
    if links.iter().any(named) {
        links.retain(named);
    }
    links.sort();
    links.dedup();
    links.iter().map(|&(index, _)| SocketAddrV6::new(host, port, 0, index).into()).collect()
}

/// Asks the system for `name`, and for `name.local`. A resolver can hang for a minute where there is
/// no internet, so each question has a thread of its own, for which nothing waits.
pub fn look_up(name: &str, port: u16, found: impl Fn(Vec<SocketAddr>) + Clone + Send + 'static) {
    let local = (!name.contains('.') && name != "localhost").then(|| format!("{name}.local"));
    for name in local.into_iter().chain([name.to_owned()]) {
        let found = found.clone();
        let ask =
            move || (name, port).to_socket_addrs().map(|addresses| found(addresses.collect()));
        // Without an answer, the search ends as not found.
        let _ = thread::Builder::new().name("resolver".into()).spawn(ask);
    }
}
