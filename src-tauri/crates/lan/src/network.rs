//! The listener, discovery and all the links, as one source of events.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ataxx_protocol::{Advert, Audience, Key, LinkId, Message, NetEvent, PlayerId, Secret};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::{self, AbortHandle, JoinSet};
use tokio::time::timeout;

use crate::discovery::{self, Discovery};
use crate::identity::Identity;
use crate::link::{Link, TIME_TO_CLOSE};
use crate::listener::{accept, listen, listen_at};
use crate::waiting::WaitingRoom;

const QUEUE: usize = 256;

struct Handle {
    outbox: mpsc::Sender<Message>,
    kept: Arc<AtomicBool>,
    task: AbortHandle,
    /// Whether `Linked` was reported. Junk comes and goes without an event.
    known: bool,
}

/// It has no socket until it is told to listen, discover or dial. It needs a tokio runtime.
pub struct Network {
    identity: Arc<Identity>,
    listener: Option<TcpListener>,
    discovery: Option<Box<dyn Discovery>>,
    /// As it was given, and the addresses that this device then had.
    advert: Option<Advert>,
    hosts: Vec<IpAddr>,
    /// What stands for our id in an advert without a name.
    alias: Option<PlayerId>,
    links: BTreeMap<LinkId, Handle>,
    links_made: u64,
    waiting: WaitingRoom,
    /// The links that we had to drop, still to be reported.
    dropped: VecDeque<LinkId>,
    tasks: JoinSet<()>,
    reporter: mpsc::Sender<NetEvent>,
    reports: mpsc::Receiver<NetEvent>,
}

impl Network {
    pub fn new(secret: Secret) -> Self {
        let (reporter, reports) = mpsc::channel(QUEUE);
        Self {
            identity: Arc::new(Identity::new(secret)),
            listener: None,
            discovery: None,
            advert: None,
            hosts: Vec::new(),
            alias: None,
            links: BTreeMap::new(),
            links_made: 0,
            waiting: WaitingRoom::default(),
            dropped: VecDeque::new(),
            tasks: JoinSet::new(),
            reporter,
            reports,
        }
    }

    /// Listens on every interface, though it hangs up on mobile data, and returns the port. A busy
    /// one falls back to a free one.
    pub fn listen(&mut self, port: u16) -> io::Result<u16> {
        Ok(self.listener.insert(listen(port)?).local_addr()?.port())
    }

    pub fn listen_at(&mut self, address: SocketAddr) -> io::Result<u16> {
        Ok(self.listener.insert(listen_at(address)?).local_addr()?.port())
    }

    pub fn start_discovery(&mut self) -> io::Result<()> {
        self.discovery = Some(Box::new(discovery::start(self.reporter.clone())?));
        Ok(())
    }

    /// `hosts` are this device's addresses. An advert without a name goes under a random id, and a
    /// new one on each network, so that nobody can follow it.
    pub fn advertise(&mut self, advert: Advert, hosts: &[IpAddr]) -> io::Result<()> {
        let Some(discovery) = &mut self.discovery else { return Ok(()) };
        if self.advert.as_ref() == Some(&advert) && self.hosts == hosts {
            return Ok(());
        }
        (self.advert, self.hosts) = (Some(advert.clone()), hosts.to_vec());
        let id = match advert.name {
            Some(_) => advert.id,
            None => *self.alias.insert(PlayerId(rand::random())),
        };
        discovery.advertise(&Advert { id, ..advert })
    }

    pub fn search(&mut self) -> io::Result<()> {
        self.discovery.as_mut().map_or(Ok(()), |discovery| discovery.search())
    }

    /// Whether the player has told the system to keep this app off the local network. Only
    /// discovery on Apple's systems finds that out.
    pub fn is_forbidden(&self) -> bool {
        self.discovery.as_ref().is_some_and(|discovery| discovery.is_forbidden())
    }

    /// Why discovery can't work at the moment, in the system's words.
    pub fn discovery_fault(&mut self) -> Option<String> {
        self.discovery.as_mut()?.fault()
    }

    /// Connections from these hosts are the last to be pushed out.
    pub fn expect(&mut self, hosts: BTreeSet<IpAddr>) {
        self.waiting.expected = hosts;
    }

    /// Who may learn our key from now on. At first nobody may.
    pub fn show_to(&mut self, audience: Audience) {
        if self.identity.audience != audience {
            self.identity = Arc::new(self.identity.shown_to(audience));
        }
    }

    /// `expected` are the friends who may be there, the likeliest first.
    pub fn dial(&mut self, address: SocketAddr, expected: Vec<Key>) {
        self.spawn(address, |link| link.dial(expected));
    }

    /// A peer that lets messages pile up is dropped.
    pub fn send(&mut self, link: LinkId, message: Message) {
        if self.links.get(&link).is_some_and(|handle| handle.outbox.capacity() == 0) {
            self.drop_link(link);
        } else if let Some(handle) = self.links.get(&link) {
            // If the link has ended, that is about to be reported.
            let _ = handle.outbox.try_send(message);
        }
    }

    /// Frees a link from the limits on those that carry no game.
    pub fn keep(&mut self, link: LinkId) {
        self.waiting.remove(link);
        if let Some(handle) = self.links.get(&link) {
            handle.kept.store(true, Ordering::Relaxed);
        }
    }

    /// What was sent still goes out. Nothing more is reported of the link.
    pub fn close(&mut self, link: LinkId) {
        self.forget(link);
    }

    /// Withdraws the advert and closes every socket.
    pub fn close_all(&mut self) {
        (self.listener, self.discovery, self.advert) = (None, None, None);
        self.links.clear();
        self.waiting = WaitingRoom::default();
        // What is still to be reported belongs to the time before.
        (self.reporter, self.reports) = mpsc::channel(QUEUE);
    }

    /// Gives the links that were closed a moment to send their last messages.
    pub async fn flush(&mut self) {
        let all_ended = async { while self.tasks.join_next().await.is_some() {} };
        let _ = timeout(TIME_TO_CLOSE, all_ended).await;
    }

    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> NetEvent {
        loop {
            if let Some(link) = self.dropped.pop_front() {
                return NetEvent::Closed(link);
            }
            tokio::select! {
                Some(event) = self.reports.recv() => {
                    if let Some(event) = self.unless_closed(event) {
                        return event;
                    }
                }
                (stream, address) = accept(self.listener.as_ref()) => {
                    self.admit(stream, address);
                    // In a flood there is always another connection, and the links need their turn.
                    task::yield_now().await;
                }
                Some(_) = self.tasks.join_next() => {}
            }
        }
    }

    fn unless_closed(&mut self, event: NetEvent) -> Option<NetEvent> {
        let open = match event {
            NetEvent::Linked(link, _) | NetEvent::Received(link, _) => {
                self.links.get_mut(&link).map(|handle| handle.known = true).is_some()
            }
            NetEvent::Closed(link) => self.forget(link).is_some_and(|handle| handle.known),
            NetEvent::Found(ref advert, _) | NetEvent::Cached(ref advert, _) => {
                self.alias != Some(advert.id)
            }
            NetEvent::Lost(_) | NetEvent::DialFailed(_) | NetEvent::Stranger(_) => true,
        };
        open.then_some(event)
    }

    fn admit(&mut self, stream: TcpStream, mut address: SocketAddr) {
        // The listener shows an IPv4 caller as an IPv6 address.
        address.set_ip(address.ip().to_canonical());
        let link = self.spawn(address, |link| link.answer(stream));
        if let Some(oldest) = self.waiting.admit(link, address.ip()) {
            self.drop_link(oldest);
        }
    }

    fn forget(&mut self, link: LinkId) -> Option<Handle> {
        self.waiting.remove(link);
        self.links.remove(&link)
    }

    fn drop_link(&mut self, link: LinkId) {
        if let Some(handle) = self.forget(link) {
            handle.task.abort();
            self.dropped.extend(handle.known.then_some(link));
        }
    }

    fn spawn<F>(&mut self, address: SocketAddr, run: impl FnOnce(Link) -> F) -> LinkId
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.links_made += 1;
        let (id, identity) = (LinkId(self.links_made), Arc::clone(&self.identity));
        let events = self.reporter.clone();
        let ((sender, outbox), kept) = (mpsc::channel(QUEUE), Arc::<AtomicBool>::default());
        let link = Link { id, address, identity, events, outbox, kept: Arc::clone(&kept) };
        let task = self.tasks.spawn(run(link));
        self.links.insert(id, Handle { outbox: sender, kept, task, known: false });
        id
    }
}
