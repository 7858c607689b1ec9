//! The life of one connection: the handshake, then messages and heartbeats both ways.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ataxx_protocol::{Key, LinkId, LinkInfo, Message, NetEvent};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::identity::Identity;
use crate::local::is_beyond_mobile_data;
use crate::noise::{Session, refused};

const HEARTBEAT: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(5);
const TIME_FOR_HANDSHAKE: Duration = Duration::from_secs(10);
/// TCP tries again after one second and then after three, so a fresh dial is quicker than waiting.
const TIME_TO_CONNECT: Duration = Duration::from_secs(2);
const TIME_FOR_OUR_HANDSHAKE: Duration = Duration::from_secs(3);
pub(crate) const TIME_TO_CLOSE: Duration = Duration::from_millis(300);
/// A link without a game is read at full speed for this many frames, and then throttled.
const FREE_FRAMES: u64 = 32;
const THROTTLED_FRAME: Duration = Duration::from_millis(50);

pub(crate) struct Link {
    pub(crate) id: LinkId,
    pub(crate) address: SocketAddr,
    pub(crate) identity: Arc<Identity>,
    pub(crate) events: mpsc::Sender<NetEvent>,
    /// Its end is the order to close.
    pub(crate) outbox: mpsc::Receiver<Message>,
    pub(crate) kept: Arc<AtomicBool>,
}

impl Link {
    pub(crate) async fn dial(mut self, expected: Vec<Key>) {
        let address = self.address;
        let open = async {
            if is_beyond_mobile_data(address) {
                return Err(io::ErrorKind::NetworkUnreachable.into());
            }
            let mut stream = timeout(TIME_TO_CONNECT, TcpStream::connect(address)).await??;
            stream.set_nodelay(true)?;
            let handshake = Session::dial(&mut stream, &self.identity, &expected);
            let session = timeout(TIME_FOR_OUR_HANDSHAKE, handshake).await??;
            io::Result::Ok(session.map(|session| (stream, session)))
        };
        match open.await {
            Ok(Some((mut stream, session))) => self.exchange(&mut stream, &session, true).await,
            Ok(None) => self.report(NetEvent::Stranger(address)).await,
            Err(_) => self.report(NetEvent::DialFailed(address)).await,
        }
        self.report(NetEvent::Closed(self.id)).await;
    }

    pub(crate) async fn answer(mut self, mut stream: TcpStream) {
        let open = async {
            stream.set_nodelay(true)?;
            timeout(TIME_FOR_HANDSHAKE, Session::answer(&mut stream, &self.identity)).await?
        };
        if let Ok(Some(session)) = open.await {
            self.exchange(&mut stream, &session, false).await;
        }
        self.report(NetEvent::Closed(self.id)).await;
    }

    async fn exchange(&mut self, stream: &mut TcpStream, session: &Session, dialled: bool) {
        let (&Session { key, safety_code, .. }, address) = (session, self.address);
        self.report(NetEvent::Linked(self.id, LinkInfo { key, address, dialled, safety_code }))
            .await;
        let (mut reader, writer) = stream.split();
        let mut writer = Writer { stream: writer, session, frames: 0 };
        let error = tokio::select! {
            error = listen(&mut reader, session, self.id, &self.events, &self.kept) => Some(error),
            sent = writer.send_all(&mut self.outbox) => sent.err(),
        };
        let complaint = match error {
            None => None,
            Some(error) if error.kind() == ErrorKind::InvalidData => Some(error.to_string()),
            Some(_) => return,
        };
        // Closing with unread data resets the connection, which can destroy what we sent last.
        let close = async {
            if let Some(reason) = complaint {
                writer.send(Some(&Message::Error { reason })).await?;
            }
            writer.stream.shutdown().await?;
            tokio::io::copy(&mut reader, &mut tokio::io::sink()).await
        };
        let _ = timeout(TIME_TO_CLOSE, close).await;
    }

    async fn report(&self, event: NetEvent) {
        // Nobody listens once the network is gone.
        let _ = self.events.send(event).await;
    }
}

/// Returns why it stopped.
async fn listen(
    reader: &mut ReadHalf<'_>,
    session: &Session,
    link: LinkId,
    events: &mpsc::Sender<NetEvent>,
    kept: &AtomicBool,
) -> io::Error {
    let mut frames = 0;
    let mut take_frame = async || {
        frames += 1;
        let plain = timeout(SILENCE, session.read(reader, frames)).await??;
        if !plain.is_empty() {
            let message = Message::from_json(&plain).map_err(refused)?;
            // If nobody listens any more, the link still has its goodbye to send.
            let _ = events.send(NetEvent::Received(link, message)).await;
        }
        if frames > FREE_FRAMES && !kept.load(Ordering::Relaxed) {
            sleep(THROTTLED_FRAME).await;
        }
        io::Result::Ok(())
    };
    loop {
        if let Err(error) = take_frame().await {
            return error;
        }
    }
}

struct Writer<'a> {
    stream: WriteHalf<'a>,
    session: &'a Session,
    frames: u64,
}

impl Writer<'_> {
    async fn send_all(&mut self, outbox: &mut mpsc::Receiver<Message>) -> io::Result<()> {
        loop {
            match timeout(HEARTBEAT, outbox.recv()).await {
                Ok(Some(message)) => self.send(Some(&message)).await?,
                Ok(None) => return Ok(()),
                Err(_) => self.send(None).await?,
            }
        }
    }

    /// An empty frame is a heartbeat.
    async fn send(&mut self, message: Option<&Message>) -> io::Result<()> {
        let plain = message.map(serde_json::to_vec).transpose()?.unwrap_or_default();
        self.frames += 1;
        timeout(SILENCE, self.session.write(&mut self.stream, self.frames, &plain)).await?
    }
}
