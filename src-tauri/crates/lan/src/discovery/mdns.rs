//! Discovery by raw multicast, through mdns-sd.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use ataxx_protocol::{Advert, NetEvent};
use mdns_sd::{
    DaemonEvent, DaemonStatus, EnabledIntf, IfKind, IfPredicate, Membership, Receiver,
    RunningState, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo, SocketState,
};
use tokio::sync::mpsc;

use super::common::{Discovery, address, read_advert, txt_record};
use crate::local::is_mobile_data;

const SERVICE: &str = "_ataxx._tcp.local.";
const SECONDS_BETWEEN_ADDRESS_CHECKS: u32 = 2;
const TIME_TO_STOP: Duration = Duration::from_millis(200);

pub(crate) struct Mdns {
    daemon: ServiceDaemon,
    /// The only place where a failed registration shows.
    monitor: Receiver<DaemonEvent>,
    /// And the only place where a failure to use multicast does. It is asked for with each search.
    status: Option<Receiver<DaemonStatus>>,
    fault: Option<String>,
    registered: Option<String>,
    events: mpsc::Sender<NetEvent>,
}

pub(crate) fn start(events: mpsc::Sender<NetEvent>) -> io::Result<Mdns> {
    let daemon = ServiceDaemon::new().map_err(io::Error::other)?;
    let monitor = daemon.monitor().map_err(io::Error::other)?;
    daemon.set_ip_check_interval(SECONDS_BETWEEN_ADDRESS_CHECKS).map_err(io::Error::other)?;
    let mobile_data = IfPredicate::new(|interface| is_mobile_data(&interface.name));
    daemon.disable_interface(IfKind::Predicate(mobile_data)).map_err(io::Error::other)?;
    Ok(Mdns { daemon, monitor, status: None, fault: None, registered: None, events })
}

impl Discovery for Mdns {
    fn advertise(&mut self, advert: &Advert) -> io::Result<()> {
        let (id, txt) = (advert.id.to_string(), txt_record(advert));
        let info = ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), (), advert.port, &*txt);
        let mut info = info.map_err(io::Error::other)?.enable_addr_auto();
        // A random id clashes with nobody, and probing would cost most of a second.
        info.set_requires_probe(false);
        let before = self.registered.replace(info.get_fullname().into());
        if let Some(before) = before.filter(|before| before != info.get_fullname()) {
            self.daemon.unregister(&before).map_err(io::Error::other)?;
        }
        self.daemon.register(info).map_err(io::Error::other)
    }

    fn search(&mut self) -> io::Result<()> {
        // Stopping empties the cache, where a player who has vanished would stay for minutes.
        self.daemon.stop_browse(SERVICE).map_err(io::Error::other)?;
        let found = self.daemon.browse(SERVICE).map_err(io::Error::other)?;
        self.status = Some(self.daemon.status().map_err(io::Error::other)?);
        let events = self.events.clone();
        tokio::spawn(async move {
            while let Ok(event) = found.recv_async().await {
                if let Some(event) = translate(event)
                    && events.send(event).await.is_err()
                {
                    return;
                }
            }
        });
        self.monitor.try_iter().try_for_each(|event| match event {
            DaemonEvent::Error(error) => Err(io::Error::other(error)),
            _ => Ok(()),
        })
    }

    fn fault(&mut self) -> Option<String> {
        if let Some(Ok(DaemonStatus::Running(state))) = self.status.as_ref().map(Receiver::try_recv)
        {
            self.fault = multicast_fault(&state);
        }
        self.fault.clone()
    }
}

/// IPv6 is judged only where there is no IPv4: many networks lack it, so it is no substitute.
fn multicast_fault(state: &RunningState) -> Option<String> {
    let judge = |socket: &SocketState, group: fn(&EnabledIntf) -> Option<&Membership>| {
        let groups = state.enabled_intfs().iter().filter_map(group);
        let groups = groups.filter(|group| !group.addrs().iter().any(IpAddr::is_loopback));
        let tries = groups.map(Membership::join_error).chain(socket.bind_error().map(Some));
        // One interface that works is enough, and `None` sorts first.
        tries.min().map(|error| error.map(String::from))
    };
    let ipv6 =
        || judge(state.ipv6_socket(), EnabledIntf::ipv6).filter(|_| state.ipv6_socket().is_bound());
    judge(state.ipv4_socket(), EnabledIntf::ipv4).or_else(ipv6).flatten()
}

impl Drop for Mdns {
    fn drop(&mut self) {
        // If the goodbye fails, the others notice that we no longer answer.
        let _ = self.registered.as_ref().map(|name| self.daemon.unregister(name));
        let _ = self.daemon.shutdown().map(|stopped| stopped.recv_timeout(TIME_TO_STOP));
    }
}

fn translate(event: ServiceEvent) -> Option<NetEvent> {
    match event {
        ServiceEvent::ServiceResolved(service) => {
            let txt = |key: &str| service.get_property_val_str(key);
            let advert = read_advert(instance(&service.fullname)?, service.port, txt)?;
            let addresses = service
                .addresses
                .iter()
                .map(|host| address(host.to_ip_addr(), service.port, interface(host)));
            let mut addresses: Vec<_> = addresses.collect();
            addresses.sort_by_key(|&address| (address.ip().is_loopback(), address));
            Some(NetEvent::Found(advert, addresses))
        }
        ServiceEvent::ServiceRemoved(_, name) => instance(&name)?.parse().ok().map(NetEvent::Lost),
        _ => None,
    }
}

fn instance(full_name: &str) -> Option<&str> {
    Some(full_name.split_once('.')?.0)
}

fn interface(host: &ScopedIp) -> u32 {
    match host {
        ScopedIp::V6(host) => host.scope_id().index,
        _ => 0,
    }
}
