//! This device's own addresses.

use std::net::IpAddr;

use if_addrs::Interface;

/// How the names of interfaces start, on the systems that we run on.
const WIFI: &[&str] = &["wl", "wi-fi", "swlan", "ap", "softap", "bridge1", "en0"];
const WIRED: &[&str] = &["en", "eth"];
/// Mobile data, tunnels and virtual machines, which a friend in the room can't reach.
const ELSEWHERE: &[&str] = &[
    "br-",
    "ccmni",
    "clat",
    "docker",
    "dummy",
    "lxc",
    "pdp_ip",
    "podman",
    "ppp",
    "rmnet",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "v4-",
    "vbox",
    "vethernet",
    "virbr",
    "vmnet",
    "vmware",
    "wg",
    "wwan",
    "zt",
];

/// Where someone on the same network may reach us, the likeliest first. The default route is no
/// guide: on a hotspot, or on Wi-Fi without internet, it leads to mobile data.
pub fn local_hosts() -> Vec<IpAddr> {
    let mut interfaces = interfaces();
    interfaces.sort_by_key(|interface| {
        let private = matches!(interface.ip(), IpAddr::V4(host) if host.is_private());
        (interface.ip().is_ipv6(), interface.is_link_local(), distance(interface), !private)
    });
    interfaces.iter().map(Interface::ip).collect()
}

/// One entry for each address. Loopback is left out.
pub(crate) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(|interface| interface.is_oper_up() && !interface.is_loopback()).collect()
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
    let is = |kind: &[&str]| kind.iter().any(|start| name.starts_with(start));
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
