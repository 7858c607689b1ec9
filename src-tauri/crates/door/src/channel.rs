//! A WebSocket that keeps the limits on messages.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::Cursor;
use std::pin::Pin;
use std::time::Duration;

use futures_sink::Sink;
use futures_util::StreamExt;
use tokio::io::{self, AsyncReadExt, Chain, Join};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_websockets::{CloseCode, Error, Limits, Message, ServerBuilder, WebSocketStream};

const MAX_MESSAGE: usize = 8192;
const MAX_A_SECOND: usize = 20;
const SECOND: Duration = Duration::from_secs(1);
/// A locked phone often leaves its connection without a word.
const SILENCE: Duration = Duration::from_secs(5);
/// By this the page knows that its address is not valid.
const UNKNOWN_CODE: u16 = 4001;

/// The request has been read already, so it is put in front again.
type Stream = Join<Chain<Cursor<Vec<u8>>, OwnedReadHalf>, OwnedWriteHalf>;

pub(crate) struct Channel {
    socket: WebSocketStream<Stream>,
    /// When the latest messages came, the oldest first.
    heard: VecDeque<Instant>,
    opened: Instant,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Dismissed,
    Broken,
    Silent,
    TooLong,
    TooFast,
    Crowded,
    UnknownCode,
    Forged,
    NotAllowed,
}

impl Channel {
    pub(crate) async fn accept(request: Vec<u8>, stream: TcpStream) -> Option<Self> {
        stream.set_nodelay(true).ok()?;
        let (reader, writer) = stream.into_split();
        let stream = io::join(Cursor::new(request).chain(reader), writer);
        let server =
            ServerBuilder::new().limits(Limits::default().max_payload_len(Some(MAX_MESSAGE)));
        let (_, socket) = timeout(SILENCE, server.accept(stream)).await.ok()?.ok()?;
        Some(Self { socket, heard: VecDeque::new(), opened: Instant::now() })
    }

    /// Dropping the future loses nothing.
    pub(crate) async fn receive(&mut self) -> Result<Vec<u8>, Ending> {
        loop {
            let deadline = *self.heard.back().unwrap_or(&self.opened) + SILENCE;
            let message = match timeout_at(deadline, self.socket.next()).await {
                Ok(Some(Ok(message))) => message,
                Ok(Some(Err(Error::PayloadTooLong { .. }))) => return Err(Ending::TooLong),
                Ok(_) => return Err(Ending::Broken),
                Err(_) => return Err(Ending::Silent),
            };
            self.heard.retain(|moment| moment.elapsed() < SECOND);
            self.heard.push_back(Instant::now());
            if self.heard.len() > MAX_A_SECOND {
                return Err(Ending::TooFast);
            } else if message.is_close() {
                return Err(Ending::Broken);
            } else if !message.is_ping() && !message.is_pong() {
                return Ok(message.as_payload().to_vec());
            }
        }
    }

    pub(crate) async fn send(&mut self, bytes: Vec<u8>) -> Result<(), Ending> {
        let sent = timeout(SILENCE, self.write(Message::binary(bytes))).await;
        sent.ok().and_then(Result::ok).ok_or(Ending::Broken)
    }

    async fn write(&mut self, message: Message) -> Result<(), Error> {
        let mut socket = Pin::new(&mut self.socket);
        poll_fn(|cx| socket.as_mut().poll_ready(cx)).await?;
        socket.as_mut().start_send(message)?;
        poll_fn(|cx| socket.as_mut().poll_flush(cx)).await
    }

    pub(crate) async fn close(mut self, ending: Ending) {
        let policy = Some(CloseCode::POLICY_VIOLATION);
        let (code, why) = match ending {
            Ending::Dismissed | Ending::Broken => (Some(CloseCode::NORMAL_CLOSURE), ""),
            Ending::Silent => (policy, "nothing was sent for 5 s"),
            Ending::TooLong => (Some(CloseCode::MESSAGE_TOO_BIG), "a message has at most 8 KB"),
            Ending::TooFast => (policy, "at most 20 messages a second are taken"),
            Ending::Crowded => (Some(CloseCode::SERVICE_OVERLOAD), "at most 16 connections"),
            Ending::UnknownCode => (UNKNOWN_CODE.try_into().ok(), "the code is not valid"),
            Ending::Forged => (policy, "a message could not be decrypted"),
            Ending::NotAllowed => (policy, "that is not a guest's request"),
        };
        let part = async {
            // The library may have a closing frame of its own under way.
            let _ = self.write(Message::close(code, why)).await;
            let _ = poll_fn(|cx| Pin::new(&mut self.socket).poll_flush(cx)).await;
            // Closing with anything unread would reset the connection, and lose the last news.
            if !matches!(ending, Ending::Crowded) {
                let _ = io::copy(self.socket.get_mut(), &mut io::sink()).await;
            }
        };
        let _ = timeout(SECOND / 4, part).await;
    }
}
