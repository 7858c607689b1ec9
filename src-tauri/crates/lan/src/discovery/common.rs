//! What every back end offers, and the advert as DNS-SD carries it.

use std::io;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};

use ataxx_protocol::{Advert, Name, Versions};

/// It reports `Found` or `Cached`, and `Lost`, for our own advert too. Dropping it withdraws that.
pub(crate) trait Discovery: Send {
    /// Publishes the advert, in place of any other. It is called again when the addresses change.
    fn advertise(&mut self, advert: &Advert) -> io::Result<()>;

    /// Reports everyone again, and from then on whoever comes or goes.
    fn search(&mut self) -> io::Result<()>;

    /// Whether the player has told the system to keep this app off the local network.
    fn is_forbidden(&self) -> bool {
        false
    }

    /// Why it could not work at the latest search, where no call has failed to say so.
    fn fault(&mut self) -> Option<String> {
        None
    }
}

/// A link-local address means nothing without its interface.
pub(super) fn address(host: IpAddr, port: u16, interface: u32) -> SocketAddr {
    match host {
        IpAddr::V6(host) if host.is_unicast_link_local() => {
            SocketAddrV6::new(host, port, 0, interface).into()
        }
        _ => SocketAddr::new(host, port),
    }
}

pub(super) fn txt_record(advert: &Advert) -> Vec<(&'static str, String)> {
    let Versions { version, oldest } = advert.versions;
    let mut entries = vec![("v", version.to_string())];
    if let Some(name) = &advert.name {
        entries.extend([("name", name.to_string()), ("busy", u8::from(advert.busy).to_string())]);
    }
    entries.extend(oldest.map(|oldest| ("oldest", oldest.to_string())));
    entries
}

pub(super) fn read_advert<'a>(
    instance: &str,
    port: u16,
    txt: impl Fn(&str) -> Option<&'a str>,
) -> Option<Advert> {
    let number = |key| txt(key)?.parse().ok();
    Some(Advert {
        id: instance.parse().ok()?,
        name: txt("name").map(|name| Name::try_from(name.to_owned())).transpose().ok()?,
        versions: Versions { version: number("v")?, oldest: number("oldest") },
        busy: txt("busy") == Some("1"),
        port,
    })
}
