//! The door on loopback, with each limit from both sides.

#![cfg(test)]

use std::net::SocketAddr;
use std::time::Duration;

use ataxx_door::Door;
use ataxx_session::api::{Dismissal, GuestNews, GuestRequest};
use ataxx_session::door::{Report, VisitId};
use sha2::{Digest, Sha256};
use snow::TransportState;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time;

const CODE: &str = "0123456789abcdef";
const CANCEL: &[u8] = br#"{"type":"cancel"}"#;

type Order = Box<dyn FnOnce(&mut Door) + Send>;

struct Host {
    address: SocketAddr,
    orders: mpsc::UnboundedSender<Order>,
    reports: mpsc::UnboundedReceiver<Report>,
}

impl Host {
    async fn start() -> Self {
        let (mut door, listener) =
            (Door::default(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let address = listener.local_addr().unwrap();
        door.open(listener).unwrap();
        door.admit(serde_json::from_value(["another seat's", CODE].into()).unwrap());
        let ((orders, mut inbox), (reporter, reports)) =
            (mpsc::unbounded_channel::<Order>(), mpsc::unbounded_channel());
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    Some(order) = inbox.recv() => order(&mut door),
                    report = door.next() => drop(reporter.send(report)),
                }
            }
        });
        Self { address, orders, reports }
    }

    async fn call(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let request = request.replace("HOST", &self.address.to_string());
        stream.write_all(request.as_bytes()).await.unwrap();
        stream
    }

    async fn get(&self, target: &str, headers: &str) -> String {
        response(self.call(&format!("GET {target} HTTP/1.1\r\n{headers}\r\n\r\n")).await).await
    }

    async fn socket(&self) -> Socket {
        let request = "GET /seat HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\n\
            Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
        let (mut stream, mut head) = (self.call(request).await, Vec::new());
        while !head.ends_with(b"\r\n\r\n") {
            head.push(stream.read_u8().await.unwrap());
        }
        assert!(head.starts_with(b"HTTP/1.1 101"));
        Socket(stream)
    }

    async fn page(&mut self) -> Page {
        let mut socket = self.socket().await;
        let (answer, cipher) = socket.shake_hands(CODE).await;
        socket.write(&answer).await;
        let Some(Report::Arrived { visit, code, ticket, .. }) = self.reports.recv().await else {
            panic!("no arrival")
        };
        assert_eq!((code.as_str(), ticket.0), (CODE, [7; 32]));
        Page { socket, cipher, visit, answer }
    }

    async fn hears_a_request(&mut self) -> bool {
        matches!(self.reports.recv().await, Some(Report::Asked(_, GuestRequest::Cancel)))
    }
}

async fn response(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).await.unwrap();
    String::from_utf8_lossy(&bytes).into()
}

/// While time is paused, it would leap whenever a socket is waited for.
async fn pass(time: Duration) {
    time::pause();
    time::advance(time).await;
    time::resume();
}

/// Frames by hand, so that the server's library is not tested against itself.
struct Socket(TcpStream);

impl Socket {
    async fn write(&mut self, bytes: &[u8]) {
        let length = match u16::try_from(bytes.len()).unwrap().to_be_bytes() {
            [0, short @ ..126] => vec![0x80 | short],
            [high, low] => vec![0x80 | 126, high, low],
        };
        self.0.write_all(&[&[0x82], &length[..], &[0; 4], bytes].concat()).await.unwrap();
    }

    /// The error is a closing frame's code and reason.
    async fn read(&mut self) -> Result<Vec<u8>, String> {
        let [kind, short] = self.0.read_u16().await.unwrap().to_be_bytes();
        let length = match short {
            126 => self.0.read_u16().await.unwrap().into(),
            127 => self.0.read_u64().await.unwrap() as usize,
            _ => short.into(),
        };
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).await.unwrap();
        if kind != 0x88 {
            return Ok(bytes);
        }
        let code = u16::from_be_bytes([bytes[0], bytes[1]]);
        Err(format!("{code} {}", String::from_utf8_lossy(&bytes[2..])))
    }

    async fn ending(&mut self) -> String {
        loop {
            if let Err(ending) = self.read().await {
                return ending;
            }
        }
    }

    async fn shake_hands(&mut self, code: &str) -> (Vec<u8>, TransportState) {
        let key = Sha256::digest(code).into();
        let builder = snow::Builder::new("Noise_NNpsk2_25519_ChaChaPoly_SHA256".parse().unwrap());
        let builder = builder.prologue(b"ataxx guest").unwrap().psk(2, &key).unwrap();
        let (mut noise, mut answer) = (builder.build_responder().unwrap(), vec![0; 80]);
        noise.read_message(&self.read().await.unwrap(), &mut []).unwrap();
        noise.write_message(&[7; 32], &mut answer).unwrap();
        (answer, noise.into_transport_mode().unwrap())
    }
}

struct Page {
    socket: Socket,
    cipher: TransportState,
    visit: VisitId,
    answer: Vec<u8>,
}

impl Page {
    async fn say(&mut self, text: &[u8]) -> Vec<u8> {
        let mut sealed = vec![0; text.len() + 16];
        self.cipher.write_message(text, &mut sealed).unwrap();
        self.socket.write(&sealed).await;
        sealed
    }
}

#[tokio::test]
async fn only_the_page_is_served_and_only_under_its_own_address() {
    let host = Host::start().await;
    let mut bytes = 0;
    for target in ["/", "/?from=camera", "/guest.js", "/guest.css"] {
        let response = host.get(target, "host: HOST").await;
        assert!(response.starts_with("HTTP/1.1 200") && response.contains("default-src 'none'"));
        let length = response.split("Content-Length: ").nth(1).and_then(|it| it.lines().next());
        bytes += length.unwrap().parse::<usize>().unwrap();
    }
    assert!(bytes < 100_000, "the page has {bytes} bytes");
    for (target, headers, answer) in [
        ("/key.json", "Host: HOST", "no such page"),
        ("/../key.json", "Host: HOST", "no such page"),
        ("/", "Host: example.org", "Host must"),
        ("/", "Accept: */*", "Host must"),
        ("/", "Host: HOST\r\nHost: example.org", "Host must"),
        ("/", "Host: HOST\r\nOrigin: http://example.org", "Origin must"),
        ("/seat", "Host: HOST", "Origin must"),
        ("/seat", "Host: HOST\r\nOrigin: null", "Origin must"),
        ("/seat", "Host: HOST\r\nOrigin: http://HOST.example.org", "Origin must"),
        ("/seat", "Host: HOST\r\nOrigin: http://HOST", "400"),
        ("/ \0", "", "not an HTTP request"),
    ] {
        assert!(host.get(target, headers).await.contains(answer), "{target} {headers}");
    }
    let post = host.call("POST / HTTP/1.1\r\nHost: HOST\r\n\r\n").await;
    assert!(response(post).await.contains("Only GET"));
}

#[tokio::test]
async fn a_request_has_at_most_8_kb() {
    let host = Host::start().await;
    let bare = format!("GET / HTTP/1.1\r\nHost: {}\r\nX: \r\n\r\n", host.address).len();
    for (length, answer) in [(8192, "200 OK"), (8193, "at most 8 KB"), (50_000, "at most 8 KB")] {
        let headers = format!("Host: HOST\r\nX: {}", "x".repeat(length - bare));
        assert!(host.get("/", &headers).await.contains(answer), "{length}");
    }
}

#[tokio::test]
async fn a_request_must_be_sent_within_10_s() {
    let host = Host::start().await;
    let (mut timely, mut late) = (host.call("GET / HT").await, host.call("GET / HT").await);
    // Both have been taken in once a later call is answered.
    host.get("/", "Host: HOST").await;
    pass(Duration::from_secs(9)).await;
    late.write_all(b"TP/1.1\r\n").await.unwrap();
    timely.write_all(format!("TP/1.1\r\nHost: {}\r\n\r\n", host.address).as_bytes()).await.unwrap();
    assert!(response(timely).await.contains("200 OK"));
    pass(Duration::from_secs(1)).await;
    assert!(response(late).await.contains("within 10 s"));
}

#[tokio::test]
async fn the_17th_connection_ends_the_oldest_strangers_and_never_a_visit() {
    let mut host = Host::start().await;
    let mut pages = vec![host.page().await];
    let mut strangers = Vec::new();
    for _ in 0..15 {
        strangers.push(host.call("").await);
    }
    pages.push(host.page().await);
    assert!(response(strangers.remove(0)).await.contains("At most 16 connections"));
    let request = format!("GET / HTTP/1.1\r\nHost: {}\r\n\r\n", host.address);
    strangers[0].write_all(request.as_bytes()).await.unwrap();
    assert!(response(strangers.remove(0)).await.contains("200 OK"));

    while pages.len() < 16 {
        pages.push(host.page().await);
    }
    assert!(response(host.call("").await).await.contains("At most 16 connections"));
    pages[0].say(CANCEL).await;
    assert!(host.hears_a_request().await);
}

#[tokio::test]
async fn a_message_has_at_most_8_kb() {
    let mut host = Host::start().await;
    let mut page = host.page().await;
    let sealed_to = |length: usize| [CANCEL, &vec![b' '; length - 16 - CANCEL.len()]].concat();
    page.say(&sealed_to(8192)).await;
    assert!(host.hears_a_request().await);
    page.say(&sealed_to(8193)).await;
    assert_eq!(page.socket.ending().await, "1009 max length: 8192");
    assert!(!host.hears_a_request().await);
}

#[tokio::test]
async fn at_most_20_messages_a_second_are_taken_and_silence_ends_a_visit() {
    let mut host = Host::start().await;
    let mut page = host.page().await;
    for _ in 0..2 {
        pass(Duration::from_secs(1)).await;
        for _ in 0..20 {
            page.say(CANCEL).await;
            assert!(host.hears_a_request().await);
        }
    }
    page.say(CANCEL).await;
    assert_eq!(page.socket.ending().await, "1008 at most 20 messages a second are taken");
    assert!(!host.hears_a_request().await);

    let mut page = host.page().await;
    pass(Duration::from_secs(4)).await;
    page.say(CANCEL).await;
    assert!(host.hears_a_request().await);
    pass(Duration::from_secs(5)).await;
    assert_eq!(page.socket.ending().await, "1008 nothing was sent for 5 s");
}

#[tokio::test]
async fn a_wrong_code_a_replay_a_reflection_and_the_apps_own_requests_get_nowhere() {
    const FORGED: &str = "1008 a message could not be decrypted";
    let mut host = Host::start().await;
    let mut page = host.page().await;
    let (mut guesser, mut replayer) = (host.socket().await, host.socket().await);
    let (guess, _) = guesser.shake_hands("0123456789abcdeg").await;
    for (socket, answer) in [(&mut guesser, &guess), (&mut replayer, &page.answer)] {
        socket.write(answer).await;
        assert_eq!(socket.ending().await, "4001 the code is not valid");
    }

    let sealed = page.say(CANCEL).await;
    assert!(host.hears_a_request().await);
    page.socket.write(&sealed).await;
    assert_eq!(page.socket.ending().await, FORGED);
    assert!(!host.hears_a_request().await);

    let mut page = host.page().await;
    let heartbeat = page.socket.read().await.unwrap();
    page.socket.write(&heartbeat).await;
    assert_eq!(page.socket.ending().await, FORGED);
    assert!(!host.hears_a_request().await);

    let mut page = host.page().await;
    page.say(br#"{"type":"library","request":{"type":"list","from":null}}"#).await;
    assert_eq!(page.socket.ending().await, "1008 that is not a guest's request");
    assert!(!host.hears_a_request().await);
}

#[tokio::test]
async fn a_closed_door_lets_nobody_in_and_a_visit_gets_its_last_news() {
    let mut host = Host::start().await;
    let Page { mut socket, mut cipher, visit, .. } = host.page().await;
    let close = move |door: &mut Door| {
        door.close();
        door.send(visit, GuestNews::Dismissed { reason: Dismissal::Closed }.into());
        door.hang_up(visit);
    };
    assert!(host.orders.send(Box::new(close)).is_ok());
    let mut news = Vec::new();
    while let Ok(sealed) = socket.read().await {
        let mut text = vec![0; sealed.len() - 16];
        cipher.read_message(&sealed, &mut text).unwrap();
        news.extend(text);
    }
    assert_eq!(news.trim_ascii(), br#"{"type":"dismissed","reason":"closed"}"#);
    assert_eq!(news.len(), 4096);
    assert!(TcpStream::connect(host.address).await.is_err());
}
