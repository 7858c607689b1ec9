//! Frames, and the Noise XX handshake that encrypts them.

use std::io::{self, ErrorKind};

use ataxx_protocol::{Key, Secret};
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, StatelessTransportState};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::identity::{Identity, new_secret};

const SUITE: &str = "Noise_XX_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"ataxx";
/// With the two bytes of its length, a frame is at most 65,535 bytes.
const MAX_FRAME: usize = 65_533;
/// Most junk announces a longer frame, and is turned away at once.
const MAX_HANDSHAKE_FRAME: usize = 256;
const TAG: usize = 16;
/// The listener's answer to a knock. Both are equally long, so only the caller can tell them apart.
const OPEN: [u8; 1] = [0];
const CLOSED: [u8; 1] = [1];

type Nonce = [u8; 32];

pub(crate) struct Session {
    pub(crate) key: Key,
    pub(crate) safety_code: u32,
    cipher: StatelessTransportState,
}

impl Session {
    /// None if a stranger answers, and one of us meets only friends.
    ///
    /// The nonces come after the handshake, and the dialler's is promised before it sees the
    /// other. So someone in the middle can't try keys or nonces until the safety codes match.
    pub(crate) async fn dial(
        stream: &mut TcpStream,
        identity: &Identity,
        expected: &[Key],
    ) -> io::Result<Option<Self>> {
        let (ephemeral, ours): (_, Nonce) = (new_secret(), rand::random());
        // The knock depends on the ephemeral key, and only so does snow let us know it in advance.
        let builder = builder(&identity.secret)?.fixed_ephemeral_key_for_testing_only(&ephemeral.0);
        let mut handshake = builder.build_initiator().map_err(refused)?;
        write_handshake(stream, &mut handshake, &identity.knock(expected, ephemeral.public_key()))
            .await?;
        let answer = read_handshake(stream, &mut handshake).await?;
        if answer == CLOSED || !identity.audience.admits(their_key(&handshake)?) {
            return Ok(None);
        }
        write_handshake(stream, &mut handshake, &Sha256::digest(ours)).await?;
        let (session, hash) = Self::after(handshake)?;
        let theirs = session.read_nonce(stream).await?;
        session.write(stream, 0, &ours).await?;
        Ok(Some(session.with_code(&hash, ours, theirs)))
    }

    /// None if a stranger calls while we meet only friends. They get an answer under a key that is
    /// thrown away, since silence would tell someone who repeats a knock whom it is for.
    pub(crate) async fn answer(
        stream: &mut TcpStream,
        identity: &Identity,
    ) -> io::Result<Option<Self>> {
        let first = read_frame(stream, MAX_HANDSHAKE_FRAME).await?;
        let (open, decoy) = (identity.opens_to(&first), new_secret());
        let (secret, answer) = if open { (&identity.secret, OPEN) } else { (&decoy, CLOSED) };
        let mut handshake = builder(secret)?.build_responder().map_err(refused)?;
        filled(first.len(), |knock| handshake.read_message(&first, knock))?;
        write_handshake(stream, &mut handshake, &answer).await?;
        let promise = read_handshake(stream, &mut handshake).await?;
        if !open || !identity.audience.admits(their_key(&handshake)?) {
            return Ok(None);
        }
        let ((session, hash), ours): (_, Nonce) = (Self::after(handshake)?, rand::random());
        session.write(stream, 0, &ours).await?;
        let theirs = session.read_nonce(stream).await?;
        if Sha256::digest(theirs)[..] != promise {
            return Err(refused("the nonce is not the one that was promised"));
        }
        Ok(Some(session.with_code(&hash, theirs, ours)))
    }

    fn after(handshake: HandshakeState) -> io::Result<(Self, Vec<u8>)> {
        let key = their_key(&handshake)?;
        let hash = handshake.get_handshake_hash().to_vec();
        let cipher = handshake.into_stateless_transport_mode().map_err(refused)?;
        Ok((Self { key, safety_code: 0, cipher }, hash))
    }

    fn with_code(self, handshake_hash: &[u8], diallers: Nonce, listeners: Nonce) -> Self {
        let hash = Sha256::digest([handshake_hash, &diallers, &listeners].concat());
        let number = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
        Self { safety_code: number % 1_000_000, ..self }
    }

    async fn read_nonce(&self, stream: &mut TcpStream) -> io::Result<Nonce> {
        self.read(stream, 0).await?.as_slice().try_into().map_err(refused)
    }

    /// `number` counts the encrypted frames in this direction. The nonce was number 0.
    pub(crate) async fn read(
        &self,
        stream: &mut (impl AsyncRead + Unpin),
        number: u64,
    ) -> io::Result<Vec<u8>> {
        let frame = read_frame(stream, MAX_FRAME).await?;
        filled(frame.len(), |plain| self.cipher.read_message(number, &frame, plain))
    }

    pub(crate) async fn write(
        &self,
        stream: &mut (impl AsyncWrite + Unpin),
        number: u64,
        plain: &[u8],
    ) -> io::Result<()> {
        let room = MAX_FRAME.min(plain.len() + TAG);
        let frame = filled(room, |frame| self.cipher.write_message(number, plain, frame))?;
        write_frame(stream, &frame).await
    }
}

fn builder(secret: &Secret) -> io::Result<Builder<'_>> {
    let builder = Builder::new(SUITE.parse().map_err(refused)?).prologue(PROLOGUE);
    builder.and_then(|builder| builder.local_private_key(&secret.0)).map_err(refused)
}

fn their_key(handshake: &HandshakeState) -> io::Result<Key> {
    handshake.get_remote_static().unwrap_or_default().try_into().map(Key).map_err(refused)
}

async fn write_handshake(
    stream: &mut TcpStream,
    state: &mut HandshakeState,
    payload: &[u8],
) -> io::Result<()> {
    let frame = filled(MAX_HANDSHAKE_FRAME, |frame| state.write_message(payload, frame))?;
    write_frame(stream, &frame).await
}

async fn read_handshake(stream: &mut TcpStream, state: &mut HandshakeState) -> io::Result<Vec<u8>> {
    let frame = read_frame(stream, MAX_HANDSHAKE_FRAME).await?;
    filled(frame.len(), |payload| state.read_message(&frame, payload))
}

async fn read_frame(stream: &mut (impl AsyncRead + Unpin), limit: usize) -> io::Result<Vec<u8>> {
    let length = usize::from(stream.read_u16().await?);
    if length > limit {
        return Err(refused("a frame can have at most 65,535 bytes, and 258 in the handshake"));
    }
    let mut frame = vec![0; length];
    stream.read_exact(&mut frame).await?;
    Ok(frame)
}

async fn write_frame(stream: &mut (impl AsyncWrite + Unpin), frame: &[u8]) -> io::Result<()> {
    let length = u16::try_from(frame.len()).map_err(refused)?;
    stream.write_all(&[&length.to_be_bytes(), frame].concat()).await
}

/// What `fill` writes into a buffer of this size.
fn filled(
    size: usize,
    fill: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> io::Result<Vec<u8>> {
    let mut buffer = vec![0; size];
    let length = fill(&mut buffer).map_err(refused)?;
    buffer.truncate(length);
    Ok(buffer)
}

pub(crate) fn refused(cause: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
