//! What a handshake gives away while the list is closed. Real sockets, on loopback only.

use std::net::{Ipv4Addr, SocketAddr};

use ataxx_lan::{Network, new_secret};
use ataxx_protocol::{Audience, Key, NetEvent, Secret};
use snow::{Builder, HandshakeState};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::links::{listening, next, open, while_serving};

fn closed(secret: Secret, friends: &[Key]) -> (Network, SocketAddr) {
    let (mut network, at) = listening(secret);
    network.show_to(Audience { anyone: false, known: friends.iter().copied().collect() });
    (network, at)
}

/// A player who knows nothing of knocks.
fn plain(secret: &Secret, dials: bool) -> HandshakeState {
    let builder = Builder::new("Noise_XX_25519_ChaChaPoly_SHA256".parse().unwrap());
    let builder = builder.prologue(b"ataxx").unwrap().local_private_key(&secret.0).unwrap();
    if dials { builder.build_initiator() } else { builder.build_responder() }.unwrap()
}

async fn read(stream: &mut TcpStream) -> Option<Vec<u8>> {
    let mut frame = vec![0; stream.read_u16().await.ok()?.into()];
    stream.read_exact(&mut frame).await.ok().map(|_| frame)
}

async fn write(stream: &mut TcpStream, frame: &[u8]) {
    stream.write_u16(frame.len() as u16).await.unwrap();
    stream.write_all(frame).await.unwrap();
}

async fn say(stream: &mut TcpStream, state: &mut HandshakeState, payload: &[u8]) {
    let mut frame = [0; 256];
    let length = state.write_message(payload, &mut frame).unwrap();
    write(stream, &frame[..length]).await;
}

/// Answers a call as a stranger would. Gives its first frame, and whether it sent another.
async fn overhear(dialler: &mut Network, expected: &[Key]) -> (Vec<u8>, bool) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    dialler.dial(listener.local_addr().unwrap(), expected.to_vec());
    let (mut stream, mut state) = (listener.accept().await.unwrap().0, plain(&new_secret(), false));
    let first = read(&mut stream).await.unwrap();
    state.read_message(&first, &mut [0; 256]).unwrap();
    say(&mut stream, &mut state, &[]).await;
    (first, read(&mut stream).await.is_some())
}

#[tokio::test]
async fn friends_link_though_both_lists_are_closed() {
    let secrets = [new_secret(), new_secret()];
    let [ann, bob] = secrets.each_ref().map(Secret::public_key);
    let mut friends: Vec<_> = (0..40).map(|_| new_secret().public_key()).collect();
    friends[27] = bob;
    let ((mut dialler, _), (mut listener, at)) =
        (closed(secrets[0], &friends), closed(secrets[1], &[ann]));
    dialler.dial(at, friends);
    let events = tokio::join!(next(&mut dialler), next(&mut listener));
    assert!(
        matches!(events, (NetEvent::Linked(_, a), NetEvent::Linked(_, b)) if (a.key, b.key) == (bob, ann))
    );
}

#[tokio::test]
async fn knowing_the_key_of_a_closed_list_is_not_enough() {
    let (secret, friend) = (new_secret(), new_secret().public_key());
    let ((mut listener, at), mut stranger) = (closed(secret, &[friend]), open(new_secret()));
    stranger.show_to(Audience { anyone: true, known: [secret.public_key()].into() });
    stranger.dial(at, vec![secret.public_key()]);
    let event = while_serving(&mut listener, next(&mut stranger)).await;
    assert!(matches!(event, NetEvent::Stranger(address) if address == at));
}

#[tokio::test]
async fn a_caller_gets_another_false_key_each_time_even_with_a_friends_knock() {
    let secrets = [new_secret(), new_secret()];
    let [ann, bob] = secrets.each_ref().map(Secret::public_key);
    let ((mut dialler, _), (mut listener, at)) =
        (closed(secrets[0], &[bob]), closed(secrets[1], &[ann]));
    let (overheard, _) = overhear(&mut dialler, &[bob]).await;
    while_serving(&mut listener, async {
        let (mut keys, mut lengths) = (vec![bob.0.to_vec()], Vec::new());
        for knock in [&[][..], &[], &overheard[32..]] {
            let (mut stream, mut state) =
                (TcpStream::connect(at).await.unwrap(), plain(&new_secret(), true));
            say(&mut stream, &mut state, knock).await;
            let answer = read(&mut stream).await.unwrap();
            state.read_message(&answer, &mut [0; 256]).unwrap();
            let key = state.get_remote_static().unwrap().to_vec();
            assert!(!keys.contains(&key));
            keys.push(key);
            lengths.push(answer.len());
            say(&mut stream, &mut state, &[0; 32]).await;
            assert_eq!(read(&mut stream).await, None);
        }
        // The whole frame opens the door, but to someone who can't read it the answer looks the same.
        let mut stream = TcpStream::connect(at).await.unwrap();
        write(&mut stream, &overheard).await;
        assert_eq!(lengths, [read(&mut stream).await.unwrap().len(); 3]);
    })
    .await;
}

#[tokio::test]
async fn a_stranger_at_a_friends_address_gets_only_noise() {
    let friends = [0; 2].map(|_| new_secret().public_key());
    let (mut dialler, _) = closed(new_secret(), &friends);
    let mut pieces = Vec::new();
    for expected in [&friends[..], &friends, &friends[..1], &[]] {
        let (first, went_on) = overhear(&mut dialler, expected).await;
        assert!(!went_on && first.len() == 256);
        assert!(matches!(next(&mut dialler).await, NetEvent::Stranger(_)));
        for piece in first.chunks(8).map(<[u8]>::to_vec) {
            assert!(!pieces.contains(&piece));
            pieces.push(piece);
        }
    }
    assert!(overhear(&mut open(new_secret()), &[]).await.1);
}
