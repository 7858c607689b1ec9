//! Discovery through Apple's Bonjour, since raw multicast needs an entitlement on iOS.

mod registration;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_dnssd::{BrowseData, BrowseResult, BrowsedFlags, ResolvedHostFlags, TxtRecord};
use ataxx_protocol::{Advert, NetEvent};
use futures_util::{StreamExt, TryStreamExt};
use registration::Registration;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Discovery, address, read_advert, txt_record};

const SERVICE: &str = "_ataxx._tcp";
/// Left out, Bonjour would also use any wide-area domain that the network offers.
const DOMAIN: &str = "local.";
/// Each takes two descriptors, and an iOS app has 256.
const LOOKUPS_AT_ONCE: usize = 32;
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(2);

pub(super) struct Bonjour {
    registration: Option<Registration>,
    advert: Option<(Advert, Vec<IpAddr>)>,
    /// The latest search. Dropping the set ends it.
    search: JoinSet<io::Result<()>>,
    forbidden: Arc<AtomicBool>,
    events: mpsc::Sender<NetEvent>,
}

pub(super) fn start(events: mpsc::Sender<NetEvent>) -> io::Result<Bonjour> {
    let (search, forbidden) = (JoinSet::new(), Arc::default());
    Ok(Bonjour { registration: None, advert: None, search, forbidden, events })
}

impl Discovery for Bonjour {
    fn advertise(&mut self, advert: &Advert, hosts: &[IpAddr]) -> io::Result<()> {
        let before = self.advert.replace((advert.clone(), hosts.to_vec()));
        self.registration.take_if(|_| before.is_none_or(|(before, _)| before.id != advert.id));
        // The system's host name is often its owner's. Any other has no address, so that goes
        // in TXT: only the likeliest, as a tunnel's would be the same on every network.
        let (id, nameless) = (advert.id.to_string(), advert.name.is_none());
        let host = nameless.then(|| format!("{id}.{DOMAIN}"));
        let at = hosts.first().filter(|_| nameless).map(|host| ("at", host.to_string()));
        let mut txt = TxtRecord::new();
        for (key, value) in txt_record(advert).into_iter().chain(at) {
            txt.set_value(key.as_bytes(), value.as_bytes())
                .map_err(|_| io::Error::other("the advert is too long"))?;
        }
        if let Some(registration) = &mut self.registration {
            return registration.update(&txt);
        }
        self.registration = Some(Registration::new(&id, host, advert.port, &txt)?);
        Ok(())
    }

    fn search(&mut self) -> io::Result<()> {
        let last_search = self.search.try_join_next().and_then(Result::ok).unwrap_or(Ok(()));
        self.search = JoinSet::new();
        self.search.spawn(browse(self.events.clone(), Arc::clone(&self.forbidden)));
        // A registration that was forbidden, or that died with the daemon, stays dead.
        if (self.is_forbidden() || last_search.is_err())
            && let Some((advert, hosts)) = self.advert.take()
        {
            self.advertise(&advert, &hosts)?;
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
    if let Some(host) = value("at") {
        let address = address(host.parse().ok()?, resolved.port, resolved.interface.scope_id());
        return events.send(NetEvent::Cached(advert, vec![address])).await.ok();
    }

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
