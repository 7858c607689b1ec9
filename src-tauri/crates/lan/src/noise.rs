//! Frames, and the Noise XX handshake that encrypts them.

use std::io::{self, ErrorKind};

use ataxx_protocol::{Key, Secret};
use sha2::{Digest, Sha256};
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState, StatelessTransportState};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

const SUITE: &str = "Noise_XX_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"ataxx";
/// With the two bytes of its length, a frame is at most 65,535 bytes.
const MAX_FRAME: usize = 65_533;
/// Most junk announces a longer frame, and is turned away at once.
const MAX_HANDSHAKE_FRAME: usize = 256;
const TAG: usize = 16;

type Nonce = [u8; 32];

pub fn new_secret() -> Secret {
    Secret(rand::random())
}

pub fn public_key(secret: &Secret) -> Key {
    let mut curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519).expect("it is compiled in");
    curve.set(&secret.0);
    Key(curve.pubkey().try_into().expect("its keys have 32 bytes"))
}

pub(crate) struct Session {
    pub(crate) key: Key,
    pub(crate) safety_code: u32,
    cipher: StatelessTransportState,
}

impl Session {
    /// The nonces come after the handshake, and the dialler's is promised before it sees the
    /// other. So someone in the middle can't try keys or nonces until the safety codes match.
    pub(crate) async fn open(
        stream: &mut TcpStream,
        secret: &Secret,
        dialled: bool,
    ) -> io::Result<Self> {
        let builder = Builder::new(SUITE.parse().map_err(refused)?).prologue(PROLOGUE);
        let builder = builder.and_then(|b| b.local_private_key(&secret.0)).map_err(refused)?;
        let ours: Nonce = rand::random();
        if dialled {
            let mut handshake = builder.build_initiator().map_err(refused)?;
            say(stream, &mut handshake, &[]).await?;
            hear(stream, &mut handshake).await?;
            say(stream, &mut handshake, &Sha256::digest(ours)).await?;
            let (session, hash) = Self::after(handshake)?;
            let theirs = session.read_nonce(stream).await?;
            session.write(stream, 0, &ours).await?;
            Ok(session.with_code(&hash, ours, theirs))
        } else {
            let mut handshake = builder.build_responder().map_err(refused)?;
            hear(stream, &mut handshake).await?;
            say(stream, &mut handshake, &[]).await?;
            let promise = hear(stream, &mut handshake).await?;
            let (session, hash) = Self::after(handshake)?;
            session.write(stream, 0, &ours).await?;
            let theirs = session.read_nonce(stream).await?;
            if Sha256::digest(theirs)[..] != promise {
                return Err(refused("the nonce is not the one that was promised"));
            }
            Ok(session.with_code(&hash, theirs, ours))
        }
    }

    fn after(handshake: HandshakeState) -> io::Result<(Self, Vec<u8>)> {
        let key = handshake.get_remote_static().unwrap_or_default().try_into().map_err(refused)?;
        let hash = handshake.get_handshake_hash().to_vec();
        let cipher = handshake.into_stateless_transport_mode().map_err(refused)?;
        Ok((Self { key: Key(key), safety_code: 0, cipher }, hash))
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

async fn say(stream: &mut TcpStream, state: &mut HandshakeState, payload: &[u8]) -> io::Result<()> {
    let frame = filled(MAX_HANDSHAKE_FRAME, |frame| state.write_message(payload, frame))?;
    write_frame(stream, &frame).await
}

async fn hear(stream: &mut TcpStream, state: &mut HandshakeState) -> io::Result<Vec<u8>> {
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
