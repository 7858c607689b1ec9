//! Real sockets, on loopback only.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use ataxx_lan::{Network, new_secret};
use ataxx_protocol::{Audience, LinkId, LinkInfo, Message, NetEvent, Secret};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{Instant, timeout};

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn open(secret: Secret) -> Network {
    let mut network = Network::new(secret);
    network.show_to(Audience { anyone: true, ..Audience::default() });
    network
}

pub(crate) fn listening(secret: Secret) -> (Network, SocketAddr) {
    let mut network = open(secret);
    let port = network.listen_at((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    (network, (Ipv4Addr::LOCALHOST, port).into())
}

pub(crate) async fn next(network: &mut Network) -> NetEvent {
    timeout(PATIENCE, network.next()).await.unwrap()
}

/// The link as each end sees it.
async fn link(
    dialler: &mut Network,
    listener: &mut Network,
    at: SocketAddr,
) -> [(LinkId, LinkInfo); 2] {
    dialler.dial(at, Vec::new());
    match tokio::join!(next(dialler), next(listener)) {
        (NetEvent::Linked(a, ours), NetEvent::Linked(b, theirs)) => [(a, ours), (b, theirs)],
        other => panic!("{other:?}"),
    }
}

/// Serves the listener until `work` is done. Junk must cause no event.
pub(crate) async fn while_serving<T>(listener: &mut Network, work: impl Future<Output = T>) -> T {
    tokio::select! {
        event = next(listener) => panic!("{event:?}"),
        result = work => result,
    }
}

async fn connect_from(host: u8, to: SocketAddr) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, host], 0).into()).unwrap();
    socket.connect(to).await.unwrap()
}

async fn closing(stream: &mut TcpStream) {
    let _ = stream.read_to_end(&mut Vec::new()).await;
}

fn is_open(stream: &TcpStream) -> bool {
    stream.try_read(&mut [0]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
}

#[tokio::test]
async fn both_ends_learn_the_others_key_and_the_same_code_and_last_words_arrive() {
    let secrets = [new_secret(), new_secret()];
    let (mut dialler, (mut listener, at)) = (open(secrets[0]), listening(secrets[1]));
    let [(ours, info), (_, their_info)] = link(&mut dialler, &mut listener, at).await;
    assert_eq!([their_info.key, info.key], secrets.each_ref().map(Secret::public_key));
    assert_eq!(info.safety_code, their_info.safety_code);

    let long = Message::Error { reason: "x".repeat(65_000) };
    dialler.send(ours, long.clone());
    dialler.close(ours);
    assert!(matches!(next(&mut listener).await, NetEvent::Received(_, message) if message == long));
    assert!(matches!(next(&mut listener).await, NetEvent::Closed(_)));
}

#[tokio::test]
async fn a_goodbye_arrives_even_with_the_others_messages_unread() {
    for _ in 0..10 {
        let (mut leaver, (mut other, at)) = (open(new_secret()), listening(new_secret()));
        let [(ours, _), (theirs, _)] = link(&mut leaver, &mut other, at).await;
        leaver.keep(ours);
        // More than the leaver's queue holds.
        for _ in 0..300 {
            other.send(theirs, Message::Bye);
            tokio::task::yield_now().await;
        }
        leaver.send(ours, Message::Bye);
        leaver.close_all();
        assert!(matches!(next(&mut other).await, NetEvent::Received(_, Message::Bye)));
    }
}

#[tokio::test]
async fn a_frame_can_have_65535_bytes_and_not_one_more() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let [(ours, _), _] = link(&mut dialler, &mut listener, at).await;
    // Besides the reason come the frame's length, the cipher's tag and the JSON.
    let framed_in = |bytes: usize| Message::Error {
        reason: "x".repeat(bytes - 2 - 16 - r#"{"type":"error","reason":""}"#.len()),
    };
    dialler.send(ours, framed_in(65_535));
    assert!(
        matches!(next(&mut listener).await, NetEvent::Received(_, it) if it == framed_in(65_535))
    );
    dialler.send(ours, framed_in(65_536));
    loop {
        match next(&mut listener).await {
            NetEvent::Received(_, message) => assert_ne!(message, framed_in(65_536)),
            event => break assert!(matches!(event, NetEvent::Closed(_))),
        }
    }
}

#[tokio::test]
async fn a_peer_that_announces_a_longer_frame_is_told_the_limit() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let relay = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let relay_address = relay.local_addr().unwrap();
    let _relay = tokio::spawn(async move {
        let (mut from, mut back) = relay.accept().await.unwrap().0.into_split();
        let (mut answers, mut to) = TcpStream::connect(at).await.unwrap().into_split();
        for _ in ["the key", "the promise", "the nonce"] {
            let length = tokio::select! {
                length = from.read_u16() => length.unwrap(),
                _ = tokio::io::copy(&mut answers, &mut back) => unreachable!(),
            };
            to.write_u16(length).await.unwrap();
            tokio::io::copy(&mut (&mut from).take(length.into()), &mut to).await.unwrap();
        }
        to.write_u16(65_534).await.unwrap();
        tokio::io::copy(&mut answers, &mut back).await
    });
    link(&mut dialler, &mut listener, relay_address).await;
    let told = next(&mut dialler).await;
    assert!(
        matches!(told, NetEvent::Received(_, Message::Error { reason }) if reason.contains("65,535"))
    );
}

#[tokio::test]
async fn nothing_readable_is_on_the_wire_and_a_changed_byte_ends_the_link() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let relay = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let relay_address = relay.local_addr().unwrap();
    let relay = tokio::spawn(async move {
        let (mut from, mut back) = relay.accept().await.unwrap().0.into_split();
        let (mut answers, mut to) = TcpStream::connect(at).await.unwrap().into_split();
        tokio::spawn(async move { tokio::io::copy(&mut answers, &mut back).await });
        loop {
            let mut frame = vec![0; from.read_u16().await.unwrap().into()];
            from.read_exact(&mut frame).await.unwrap();
            let is_the_message = frame.len() > 256;
            frame[0] ^= u8::from(is_the_message);
            to.write_u16(frame.len() as u16).await.unwrap();
            to.write_all(&frame).await.unwrap();
            if is_the_message {
                return (frame, from, to);
            }
        }
    });
    let [(ours, _), _] = link(&mut dialler, &mut listener, relay_address).await;
    dialler.send(ours, Message::Error { reason: "secret".repeat(50) });
    let (frame, ..) = &relay.await.unwrap();
    assert!(!String::from_utf8_lossy(frame).contains("secret"));
    assert!(matches!(next(&mut listener).await, NetEvent::Closed(_)));
}

#[tokio::test]
async fn junk_is_turned_away_and_the_next_caller_is_served() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let after_a_key = [&[0, 32][..], &[9; 32], &[0, 96], &[1; 96]].concat();
    for junk in
        [&b"GET / HTTP/1.1\r\n\r\n"[..], &[0xff; 70_000], &[0; 64], &[0, 1, 7], &after_a_key]
    {
        while_serving(&mut listener, async {
            let mut stream = TcpStream::connect(at).await.unwrap();
            let _ = stream.write_all(junk).await;
            closing(&mut stream).await;
        })
        .await;
    }
    link(&mut dialler, &mut listener, at).await;
}

#[tokio::test(start_paused = true)]
async fn a_silent_caller_has_ten_seconds() {
    let (mut listener, at) = listening(new_secret());
    let mut stream = std::net::TcpStream::connect(at).unwrap();
    stream.set_nonblocking(true).unwrap();
    let started = Instant::now();
    // The clock is virtual, and moves only in these steps.
    while std::io::Read::read(&mut stream, &mut [0]).is_err() {
        assert!(timeout(Duration::from_millis(100), listener.next()).await.is_err());
    }
    assert_eq!(started.elapsed().as_secs(), 10);
}

#[tokio::test]
async fn the_ninth_from_one_address_pushes_out_the_oldest_but_never_a_game() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let [(ours, _), (theirs, _)] = link(&mut dialler, &mut listener, at).await;
    listener.keep(theirs);
    while_serving(&mut listener, async {
        let mut silent = Vec::new();
        for _ in 0..9 {
            silent.push(connect_from(1, at).await);
        }
        closing(&mut silent[0]).await;
        assert!(silent[1..].iter().all(is_open));
    })
    .await;
    dialler.send(ours, Message::Bye);
    assert!(matches!(next(&mut listener).await, NetEvent::Received(_, Message::Bye)));
}

/// Other systems have only one loopback address.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_thirty_third_pushes_out_the_oldest_that_is_not_an_opponents() {
    let (mut listener, at) = listening(new_secret());
    listener.expect([[127, 0, 0, 1].into()].into());
    while_serving(&mut listener, async {
        let mut silent = Vec::new();
        for host in 1..=33 {
            silent.push(connect_from(host, at).await);
        }
        closing(&mut silent.remove(1)).await;
        assert!(silent.iter().all(is_open));
    })
    .await;
}

#[tokio::test]
async fn a_peer_that_lets_messages_pile_up_is_dropped() {
    let (mut dialler, (mut listener, at)) = (open(new_secret()), listening(new_secret()));
    let [(ours, _), _] = link(&mut dialler, &mut listener, at).await;
    (0..1000).for_each(|_| dialler.send(ours, Message::Bye));
    assert!(matches!(next(&mut dialler).await, NetEvent::Closed(link) if link == ours));
}
