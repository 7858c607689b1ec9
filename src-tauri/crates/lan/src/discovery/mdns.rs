//! Discovery by raw multicast, through mdns-sd.

use std::io;
use std::time::Duration;

use ataxx_protocol::{Advert, NetEvent};
use mdns_sd::{DaemonEvent, Receiver, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::sync::mpsc;

use super::{Discovery, address, read_advert, txt_record};

const SERVICE: &str = "_ataxx._tcp.local.";
const SECONDS_BETWEEN_ADDRESS_CHECKS: u32 = 2;
const TIME_TO_STOP: Duration = Duration::from_millis(200);

pub(super) struct Mdns {
    daemon: ServiceDaemon,
    /// The only place where a failed registration shows.
    monitor: Receiver<DaemonEvent>,
    registered: Option<String>,
    events: mpsc::Sender<NetEvent>,
}

pub(super) fn start(events: mpsc::Sender<NetEvent>) -> io::Result<Mdns> {
    let daemon = ServiceDaemon::new().map_err(io::Error::other)?;
    let monitor = daemon.monitor().map_err(io::Error::other)?;
    daemon.set_ip_check_interval(SECONDS_BETWEEN_ADDRESS_CHECKS).map_err(io::Error::other)?;
    Ok(Mdns { daemon, monitor, registered: None, events })
}

impl Discovery for Mdns {
    fn advertise(&mut self, advert: &Advert) -> io::Result<()> {
        let (id, txt) = (advert.id.to_string(), txt_record(advert));
        let info = ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), (), advert.port, &*txt);
        let mut info = info.map_err(io::Error::other)?.enable_addr_auto();
        // A random id clashes with nobody, and probing would cost most of a second.
        info.set_requires_probe(false);
        self.registered = Some(info.get_fullname().into());
        self.daemon.register(info).map_err(io::Error::other)
    }

    fn search(&mut self) -> io::Result<()> {
        // Stopping empties the cache, where a player who has vanished would stay for minutes.
        self.daemon.stop_browse(SERVICE).map_err(io::Error::other)?;
        let found = self.daemon.browse(SERVICE).map_err(io::Error::other)?;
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
