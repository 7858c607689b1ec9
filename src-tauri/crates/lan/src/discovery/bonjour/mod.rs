//! Discovery through Apple's Bonjour, since raw multicast needs an entitlement on iOS.

mod registration;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_dnssd::{BrowseData, BrowseResult, BrowsedFlags, ResolvedHostFlags, TxtRecord};
use ataxx_protocol::{Advert, NetEvent};
use futures_util::{StreamExt, TryStreamExt};
use if_addrs::Interface;
use registration::{DOMAIN, Registration, SERVICE};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::common::{Discovery, address, read_advert, txt_record};
use crate::local;

/// Each takes two descriptors, and an iOS app has 256.
const LOOKUPS_AT_ONCE: usize = 32;
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(2);

pub(crate) struct Bonjour {
    registration: Option<Registration>,
    host: Option<Host>,
    advert: Option<Advert>,
    /// The latest search. Dropping the set ends it.
    search: JoinSet<io::Result<()>>,
    forbidden: Arc<AtomicBool>,
    events: mpsc::Sender<NetEvent>,
}

/// Our host name, as it was registered for these interfaces.
struct Host {
    _registration: Registration,
    interfaces: Vec<Interface>,
}

pub(crate) fn start(events: mpsc::Sender<NetEvent>) -> io::Result<Bonjour> {
    let (search, forbidden) = (JoinSet::new(), Arc::default());
    Ok(Bonjour { registration: None, host: None, advert: None, search, forbidden, events })
}

impl Discovery for Bonjour {
    fn advertise(&mut self, advert: &Advert) -> io::Result<()> {
        if self.advert.replace(advert.clone()).is_none_or(|before| before.id != advert.id) {
            (self.registration, self.host) = (None, None);
        }
        // The system's own host name is often its owner's.
        let (id, interfaces) = (advert.id.to_string(), local::addresses());
        let host = format!("{id}.{DOMAIN}");
        self.host.take_if(|registered| registered.interfaces != interfaces);
        if self.host.is_none() {
            let _registration = Registration::of_host(&host, &interfaces)?;
            self.host = Some(Host { _registration, interfaces });
        }
        let mut txt = TxtRecord::new();
        for (key, value) in txt_record(advert) {
            txt.set_value(key.as_bytes(), value.as_bytes())
                .map_err(|_| io::Error::other("the advert is too long"))?;
        }
        if let Some(registration) = &mut self.registration {
            return registration.update(&txt);
        }
        self.registration = Some(Registration::of_service(&id, &host, advert.port, &txt)?);
        Ok(())
    }

    fn search(&mut self) -> io::Result<()> {
        let last_search = self.search.try_join_next().and_then(Result::ok).unwrap_or(Ok(()));
        self.search = JoinSet::new();
        self.search.spawn(browse(self.events.clone(), Arc::clone(&self.forbidden)));
        // A registration that was forbidden, or that died with the daemon, stays dead.
        if (self.is_forbidden() || last_search.is_err())
            && let Some(advert) = self.advert.take()
        {
            self.advertise(&advert)?;
        }
        last_search
    }

    fn is_forbidden(&self) -> bool {
        self.forbidden.load(Ordering::Relaxed)
    }
}

async fn browse(events: mpsc::Sender<NetEvent>, forbidden: Arc<AtomicBool>) -> io::Result<()> {
    let data = BrowseData { domain: Some(DOMAIN), ..BrowseData::default() };
    let take = async |service: BrowseResult| {
        // async-dnssd takes kDNSServiceErr_PolicyDenied for a success, which then has no name.
        // Once the player allows it, at least our own advert is found.
        forbidden.store(service.service_name.is_empty(), Ordering::Relaxed);
        let Ok(player) = service.service_name.parse() else { return Ok(()) };
        // A player who can't be looked up now may be at the next search.
        if service.flags.contains(BrowsedFlags::ADD) {
            let _ = timeout(TIME_TO_LOOK_UP, look_up(&service, &events)).await;
        } else {
            let _ = events.send(NetEvent::Lost(player)).await;
        }
        Ok(())
    };
    async_dnssd::browse_extended(SERVICE, data).try_for_each_concurrent(LOOKUPS_AT_ONCE, take).await
}

/// Reports the player again with each address that comes in. Nothing says which one is the last.
async fn look_up(service: &BrowseResult, events: &mpsc::Sender<NetEvent>) -> Option<()> {
    let resolved = service.resolve().next().await?.ok()?;
    let txt = TxtRecord::parse(&resolved.txt)?;
    let value = |key: &str| str::from_utf8(txt.get(key.as_bytes())??).ok();
    let advert = read_advert(&service.service_name, resolved.port, value)?;

    let (mut hosts, mut addresses) = (resolved.resolve_socket_address(), Vec::new());
    loop {
        let host = hosts.next().await?.ok()?;
        if host.flags.contains(ResolvedHostFlags::ADD) {
            let host = SocketAddr::from(host.address).ip();
            addresses.push(address(host, resolved.port, resolved.interface.scope_id()));
            events.send(NetEvent::Cached(advert.clone(), addresses.clone())).await.ok()?;
        }
    }
}
