//! One connection, from its request to its end.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use ataxx_session::api::GuestNews;
use ataxx_session::door::{Code, Report, VisitId};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::channel::{Channel, Ending};
use crate::http::{self, Rejection, Wanted};
use crate::noise::{Cipher, Handshake};

/// For the request, and then as long for the response or the handshake.
const PATIENCE: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// News is padded to a multiple of this, so that its length gives away no name or move.
const PADDING: usize = 4096;

pub(crate) struct Connection {
    pub(crate) id: VisitId,
    pub(crate) from: IpAddr,
    pub(crate) own: SocketAddr,
    pub(crate) codes: watch::Receiver<Vec<Code>>,
    /// Before a visit has begun it can only close, which says that the room is needed.
    pub(crate) outbox: mpsc::Receiver<Box<GuestNews>>,
    pub(crate) reporter: mpsc::Sender<Report>,
}

impl Connection {
    pub(crate) async fn run(mut self, stream: TcpStream) {
        if let Some(mut channel) = self.serve(stream).await {
            let Err(ending) = self.visit(&mut channel).await;
            channel.close(ending).await;
        }
        self.report(Report::Left(self.id)).await;
    }

    async fn report(&self, report: Report) {
        // The door may be gone.
        let _ = self.reporter.send(report).await;
    }

    /// Gives the WebSocket, if that is what is asked for.
    async fn serve(&mut self, mut stream: TcpStream) -> Option<Channel> {
        let wanted = tokio::select! {
            read = timeout(PATIENCE, http::read(&mut stream, self.own)) => {
                read.unwrap_or(Err(Rejection::Slow))
            }
            None = self.outbox.recv() => {
                Rejection::Crowded.tell_at_once(stream);
                return None;
            }
        };
        let response = match wanted {
            Ok(Wanted::Socket(request)) => return Channel::accept(request, stream).await,
            Ok(Wanted::File(response)) => response,
            Err(rejection) => rejection.response(),
        };
        let respond = async {
            stream.write_all(&response).await?;
            stream.shutdown().await?;
            // Closing with anything unread would reset the connection, and lose the response.
            timeout(HEARTBEAT, io::copy(&mut stream, &mut io::sink())).await?
        };
        tokio::select! {
            _ = timeout(PATIENCE, respond) => None,
            None = self.outbox.recv() => None,
        }
    }

    async fn visit(&mut self, channel: &mut Channel) -> Result<Infallible, Ending> {
        let mut cipher = self.shake_hands(channel).await?;
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let text = tokio::select! {
                news = self.outbox.recv() => padded(&*news.ok_or(Ending::Dismissed)?)?,
                _ = heartbeat.tick() => Vec::new(),
                sealed = channel.receive() => {
                    let text = cipher.open(&sealed?).or(Err(Ending::Forged))?;
                    if !text.is_empty() {
                        let request = serde_json::from_slice(&text).or(Err(Ending::NotAllowed))?;
                        self.report(Report::Asked(self.id, request)).await;
                    }
                    continue;
                }
            };
            channel.send(cipher.seal(&text).or(Err(Ending::Broken))?).await?;
        }
    }

    async fn shake_hands(&mut self, channel: &mut Channel) -> Result<Cipher, Ending> {
        let (handshake, first) = Handshake::begin().or(Err(Ending::Broken))?;
        channel.send(first).await?;
        let answer = tokio::select! {
            answer = timeout(PATIENCE, channel.receive()) => answer.or(Err(Ending::Silent))??,
            None = self.outbox.recv() => return Err(Ending::Crowded),
        };
        let proved = handshake.end(&answer, &self.codes.borrow());
        let (cipher, code, ticket) = proved.ok_or(Ending::UnknownCode)?;
        self.report(Report::Arrived { visit: self.id, code, ticket, from: self.from }).await;
        Ok(cipher)
    }
}

fn padded(news: &GuestNews) -> Result<Vec<u8>, Ending> {
    let mut text = serde_json::to_vec(news).or(Err(Ending::Broken))?;
    text.resize(text.len().next_multiple_of(PADDING), b' ');
    Ok(text)
}
