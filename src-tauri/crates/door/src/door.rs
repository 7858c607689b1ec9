//! The listener and all its connections, as one source of reports.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::IpAddr;
use std::time::Duration;

use ataxx_session::api::GuestNews;
use ataxx_session::door::{Code, Report, VisitId, is_local};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::task::{self, AbortHandle, JoinSet};
use tokio::time::timeout;

use crate::connection::Connection;
use crate::http::Rejection;

const MAX_CONNECTIONS: usize = 16;
const QUEUE: usize = 64;
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

struct Handle {
    /// Dropping it ends the connection, after what was sent.
    outbox: mpsc::Sender<Box<GuestNews>>,
    task: AbortHandle,
    from: IpAddr,
    /// Whether it has proved a code. Others come and go without a report.
    has_arrived: bool,
}

/// It needs a tokio runtime.
pub struct Door {
    listener: Option<TcpListener>,
    codes: watch::Sender<Vec<Code>>,
    connections: BTreeMap<VisitId, Handle>,
    connections_made: u32,
    /// The visits that we had to drop, still to be reported.
    dropped: VecDeque<VisitId>,
    tasks: JoinSet<()>,
    reporter: mpsc::Sender<Report>,
    reports: mpsc::Receiver<Report>,
}

impl Default for Door {
    fn default() -> Self {
        let (reporter, reports) = mpsc::channel(QUEUE);
        let (listener, codes, connections, connections_made, dropped, tasks) = Default::default();
        Self { listener, codes, connections, connections_made, dropped, tasks, reporter, reports }
    }
}

impl Door {
    /// Gives the port.
    pub fn open(&mut self, listener: TcpListener) -> io::Result<u16> {
        Ok(self.listener.insert(listener).local_addr()?.port())
    }

    pub fn admit(&mut self, codes: Vec<Code>) {
        self.codes.send_replace(codes);
    }

    /// The visits go on.
    pub fn close(&mut self) {
        self.listener = None;
        let strangers = self.connections.extract_if(.., |_, handle| !handle.has_arrived);
        strangers.for_each(|(_, handle)| handle.task.abort());
    }

    /// A page that lets news pile up is dropped.
    pub fn send(&mut self, visit: VisitId, news: Box<GuestNews>) {
        if self.connections.get(&visit).is_some_and(|it| it.outbox.try_send(news).is_err()) {
            self.connections.remove(&visit).inspect(|handle| handle.task.abort());
            self.dropped.push_back(visit);
        }
    }

    /// What was sent still goes out. Nothing more is reported of the visit.
    pub fn hang_up(&mut self, visit: VisitId) {
        self.connections.remove(&visit);
    }

    /// Gives the visits that have ended a moment to send their last news.
    pub async fn flush(&mut self) {
        let all_ended = async { while self.tasks.join_next().await.is_some() {} };
        let _ = timeout(TIME_TO_CLOSE, all_ended).await;
    }

    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> Report {
        loop {
            if let Some(visit) = self.dropped.pop_front() {
                return Report::Left(visit);
            }
            tokio::select! {
                Some(report) = self.reports.recv() => {
                    if self.is_news(&report) {
                        return report;
                    }
                }
                (stream, caller) = ataxx_lan::accept(self.listener.as_ref()) => {
                    self.receive(stream, caller.ip().to_canonical());
                    // In a flood there is always another connection, and the others need their turn.
                    task::yield_now().await;
                }
                Some(_) = self.tasks.join_next() => {}
            }
        }
    }

    fn is_news(&mut self, report: &Report) -> bool {
        match report {
            Report::Arrived { visit, .. } | Report::Asked(visit, _) => {
                self.connections.get_mut(visit).map(|handle| handle.has_arrived = true).is_some()
            }
            Report::Left(visit) => self.connections.remove(visit).is_some_and(|it| it.has_arrived),
            Report::Opened(_) => true,
        }
    }

    fn receive(&mut self, stream: TcpStream, from: IpAddr) {
        let Ok(mut own) = stream.local_addr() else { return };
        own.set_ip(own.ip().to_canonical());
        if !is_local(from) || !is_local(own.ip()) || ataxx_lan::is_on_a_tunnel(own) {
            return Rejection::NotLocal.tell_at_once(stream);
        }
        if self.connections.len() >= MAX_CONNECTIONS && !self.make_room() {
            return Rejection::Crowded.tell_at_once(stream);
        }
        self.connections_made = self.connections_made.wrapping_add(1);
        let (id, (sender, outbox)) = (VisitId(self.connections_made), mpsc::channel(QUEUE));
        let (codes, reporter) = (self.codes.subscribe(), self.reporter.clone());
        let task =
            self.tasks.spawn(Connection { id, from, own, codes, outbox, reporter }.run(stream));
        self.connections.insert(id, Handle { outbox: sender, task, from, has_arrived: false });
    }

    /// Ends the oldest stranger's connection from the address that has the most. So a flood keeps
    /// out no guest who comes from elsewhere, and ends no visit.
    fn make_room(&mut self) -> bool {
        let strangers = || self.connections.iter().filter(|(_, handle)| !handle.has_arrived);
        let crowd = |from| strangers().filter(|(_, other)| other.from == from).count();
        let oldest = strangers().min_by_key(|(_, it)| Reverse(crowd(it.from))).map(|(&id, _)| id);
        oldest.and_then(|id| self.connections.remove(&id)).is_some()
    }
}
