//! This device's own addresses.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, UdpSocket};

use if_addrs::Interface;
use socket2::{Domain, Socket, Type};

/// How the names of interfaces start, on the systems that we run on.
const WIFI: &str = "wl wi-fi swlan ap softap bridge1 en0";
const WIRED: &str = "en eth";
/// Tunnels and virtual machines, which a friend in the room can't reach.
const ELSEWHERE: &str = "br- docker dummy lxc podman ppp tailscale tap tun utun v4- \
    vbox vethernet virbr vmnet vmware wg zt";
/// Nothing is sent or answered on these. Android puts `v4-` or `r_` before some.
const MOBILE_DATA: &str = "ccmni cellular clat pdp_ip rmnet seth ww";

/// Where someone on the same network may reach us, the likeliest first. The default route is no
/// guide: on a hotspot, or on Wi-Fi without internet, it leads to mobile data.
pub fn local_hosts() -> Vec<IpAddr> {
    let mut interfaces = addresses();
    interfaces.sort_by_key(|interface| {
        let private = matches!(interface.ip(), IpAddr::V4(host) if host.is_private());
        (interface.ip().is_ipv6(), interface.is_link_local(), distance(interface), !private)
    });
    interfaces.iter().map(Interface::ip).collect()
}

/// Those on which a link-local address may lie.
pub fn local_interfaces() -> Vec<ataxx_protocol::Interface> {
    let plain = |it: Interface| Some(ataxx_protocol::Interface { index: it.index?, name: it.name });
    addresses().into_iter().filter_map(plain).collect::<BTreeSet<_>>().into_iter().collect()
}

/// One entry for each address. Loopback and mobile data are left out.
pub(crate) fn addresses() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(|it| it.is_oper_up() && !it.is_loopback() && !is_mobile_data(&it.name)).collect()
}

pub(crate) fn is_mobile_data(interface: &str) -> bool {
    let name = interface.to_lowercase();
    let name = name.trim_start_matches("v4-").trim_start_matches("r_");
    MOBILE_DATA.split(' ').any(|start| name.starts_with(start))
}

/// Whether a socket that has this address of ours uses mobile data. A hotspot can share one with it.
pub(crate) fn is_on_mobile_data(own: SocketAddr) -> bool {
    is_only_on(own, |interface| is_mobile_data(&interface.name))
}

/// The same for a VPN, whose addresses look local though its other end may be anywhere.
pub fn is_on_a_tunnel(own: SocketAddr) -> bool {
    is_only_on(own, Interface::is_p2p)
}

fn is_only_on(own: SocketAddr, is_of_the_kind: impl Fn(&Interface) -> bool) -> bool {
    let mut owners = if_addrs::get_if_addrs().unwrap_or_default();
    owners.retain(|interface| interface.ip() == own.ip().to_canonical());
    !owners.is_empty() && owners.iter().all(is_of_the_kind)
}

/// Connecting a UDP socket chooses the route, and sends nothing.
pub(crate) fn is_beyond_mobile_data(peer: SocketAddr) -> bool {
    let route = || {
        let socket = Socket::new(Domain::for_address(peer), Type::DGRAM, None)?;
        socket.connect(&peer.into())?;
        UdpSocket::from(socket).local_addr()
    };
    route().is_ok_and(is_on_mobile_data)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Wifi,
    Wired,
    Unknown,
    Elsewhere,
}

fn distance(interface: &Interface) -> Distance {
    let name = interface.name.to_lowercase();
    let is = |kind: &str| kind.split(' ').any(|start| name.starts_with(start));
    if interface.is_p2p() || is(ELSEWHERE) {
        Distance::Elsewhere
    } else if is(WIFI) {
        Distance::Wifi
    } else if is(WIRED) {
        Distance::Wired
    } else {
        Distance::Unknown
    }
}
