//! Packets to the real discovery, and what it makes of them to a node.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, UdpSocket};
use std::thread;
use std::time::Duration;

use ataxx_game::Seat;
use ataxx_lan::Network;
use ataxx_protocol::{Advert, Input, Key, Name, NetEvent, Node, Profile, Salt};
use tokio::runtime::Runtime;

use crate::common::require_private_network;
use crate::notation::assert_harmless;

/// After this many packets it starts afresh, or the cache would only grow.
const PACKETS_A_LIFE: u32 = 5000;
const SERVICE: &str = "_ataxx._tcp.local";

struct Listener {
    network: Network,
    node: Node,
    sender: UdpSocket,
    packets: u32,
}

thread_local! {
    static RUNTIME: Runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

pub(crate) fn run(packet: &[u8]) {
    RUNTIME.with(|runtime| {
        let _context = runtime.enter();
        let going = LISTENER.take().filter(|listener| listener.packets < PACKETS_A_LIFE);
        let mut listener = going.unwrap_or_else(|| runtime.block_on(Listener::start()));
        runtime.block_on(listener.hear(packet));
        LISTENER.set(Some(listener));
    });
}

impl Listener {
    async fn start() -> Self {
        require_private_network();
        let (secret, key) = (ataxx_lan::new_secret(), Key([1; 32]));
        let profile = Profile { key, secret, name: Name::generated(key), seat: Seat::Human };
        let (mut network, mut node) =
            (Network::new(secret), Node::new(profile, BTreeMap::new(), Vec::new()));
        for input in [Input::GoOnline { salt: Salt([0; 16]), port: 1 }, Input::Look(true)] {
            node.handle(input, Duration::ZERO);
        }
        network.start_discovery().unwrap();
        network.advertise(node.advert().unwrap(), &[]).unwrap();
        network.search().unwrap();
        let sender = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let mut listener = Self { network, node, sender, packets: 0 };
        // Otherwise the fuzzer would test nothing, and never know.
        while listener.node.players().is_empty() {
            assert!(listener.packets < PACKETS_A_LIFE, "a good advert is not heard");
            listener.hear(&seeds()[0]).await;
        }
        listener
    }

    async fn hear(&mut self, packet: &[u8]) {
        self.packets += 1;
        self.sender.send_to(packet, (Ipv4Addr::LOCALHOST, 5353)).unwrap();
        // The packet is read on another thread.
        thread::sleep(Duration::from_micros(100));
        loop {
            let event = tokio::select! {
                biased;
                event = self.network.next() => event,
                () = tokio::task::yield_now() => return,
            };
            if let NetEvent::Found(Advert { name: Some(name), .. }, _) = &event {
                assert_harmless(&name.to_string());
            }
            self.node.handle(Input::Net(event), Duration::from_millis(self.packets.into()));
        }
    }
}

fn with_length(text: &str) -> impl Iterator<Item = u8> {
    [text.len() as u8].into_iter().chain(text.bytes())
}

fn name(dotted: &str) -> Vec<u8> {
    dotted.split('.').flat_map(with_length).chain([0]).collect()
}

fn record(owner: &str, kind: u8, seconds: u8, data: &[u8]) -> Vec<u8> {
    [&name(owner), &[0, kind, 0, 1, 0, 0, 0, seconds, 0, data.len() as u8][..], data].concat()
}

/// An advert, its goodbye, and a question.
pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let (instance, host) = (&format!("00112233aabbccdd.{SERVICE}"), "00112233aabbccdd.local");
    let txt: Vec<u8> =
        ["v=1", "oldest=1", "name=Zoë", "busy=0"].into_iter().flat_map(with_length).collect();
    let advert = |seconds| {
        [
            vec![0, 0, 0x84, 0, 0, 0, 0, 5, 0, 0, 0, 0],
            record(SERVICE, 12, seconds, &name(instance)),
            record(instance, 33, seconds, &[&[0, 0, 0, 0, 0x6e, 0x8b][..], &name(host)].concat()),
            record(instance, 16, seconds, &txt),
            record(host, 1, seconds, &[127, 0, 0, 2]),
            record(host, 28, seconds, &0xfe80_u128.rotate_right(16).to_be_bytes()),
        ]
        .concat()
    };
    let question =
        [&[0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0][..], &name(SERVICE), &[0, 12, 0, 1]].concat();
    vec![advert(120), advert(0), question]
}
