//! Imports games on a thread of its own, so that play goes on meanwhile.

use std::collections::HashMap;
use std::future;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use ataxx_rules::{Contents, Pgn, PgnError};
use ataxx_storage::{Folder, HastyFile};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use tokio::sync::watch;

use super::fingerprint::{anonymous_fingerprint, fingerprint, games_by_fingerprint};
use super::{GameFile, GameId};
use crate::Source;
use crate::api::{ImportFault, ImportView};

const MAX_FAULTS: usize = 20;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub(crate) struct Import {
    data_dir: PathBuf,
    running: Option<Running>,
}

/// Dropping it stops the thread, which finds that nobody listens.
struct Running {
    sources: mpsc::Sender<io::Result<Source>>,
    view: watch::Receiver<ImportView>,
}

impl Import {
    pub(crate) fn new(data_dir: PathBuf) -> Self {
        Self { data_dir, running: None }
    }

    /// Sources that come before the import is dismissed are counted together.
    pub(crate) fn add(&mut self, source: io::Result<Source>) {
        let running = self.running.get_or_insert_with(|| {
            let ((sources, queue), (report, view)) =
                (mpsc::channel(), watch::channel(ImportView::default()));
            let (folder, failed) = (Folder::new(self.data_dir.clone()), report.clone());
            let work = move || Worker::new(folder, report).run(&queue);
            if let Err(error) = thread::Builder::new().name("import".into()).spawn(work) {
                let faults = vec![cant_read(&error)];
                failed.send_replace(ImportView { done: true, faults, ..ImportView::default() });
            }
            Running { sources, view }
        });
        // Without a thread, the view already says so.
        let _ = running.sources.send(source);
    }

    pub(crate) fn dismiss(&mut self) {
        self.running = None;
    }

    pub(crate) fn view(&self) -> Option<ImportView> {
        self.running.as_ref().map(|running| running.view.borrow().clone())
    }

    /// Waits until the view has changed. Dropping the future loses nothing.
    pub(crate) async fn progress(&mut self) {
        if let Some(running) = &mut self.running
            && running.view.changed().await.is_ok()
        {
            return;
        }
        future::pending().await
    }
}

struct Worker {
    folder: Folder,
    report: watch::Sender<ImportView>,
    view: ImportView,
    /// The stored games by their fingerprints, once a game has been read.
    known: Option<HashMap<String, GameId>>,
}

impl Worker {
    fn new(folder: Folder, report: watch::Sender<ImportView>) -> Self {
        Self { folder, report, view: ImportView::default(), known: None }
    }

    fn run(mut self, queue: &mpsc::Receiver<io::Result<Source>>) {
        while let Ok(first) = queue.recv() {
            (self.view.done, self.known) = (false, None);
            for source in [first].into_iter().chain(queue.try_iter()) {
                if let Err(fault) =
                    source.map_err(|e| cant_read(&e)).and_then(|source| self.read(source))
                {
                    self.view.faults.push(fault);
                }
            }
            self.view.done = true;
            self.report.send_replace(self.view.clone());
        }
    }

    fn read(&mut self, Source { reader, bytes }: Source) -> Result<(), ImportFault> {
        let mut games = match Contents::of(reader).map_err(|e| cant_read(&e))? {
            Contents::Games(games) => games,
            Contents::Position(position) => {
                let position =
                    position.map_err(|e| ImportFault::Position { cause: e.to_string() })?;
                self.view.fen = Some(position.to_string());
                return Ok(());
            }
            Contents::Positions => {
                let cause = "it holds several positions (FEN), and the editor takes one at a time";
                return Err(ImportFault::CantRead { cause: cause.into() });
            }
        };
        let mut reported = Instant::now();
        while let Some(game) = games.next().filter(|_| !self.report.is_closed()) {
            match game {
                Ok((pgn, _)) => {
                    self.keep(&pgn).map_err(|e| ImportFault::CantSave { cause: e.into() })?
                }
                Err(error) => self.note(&error),
            }
            if reported.elapsed() >= BETWEEN_REPORTS {
                self.view.percent =
                    (100 * games.bytes_read()).checked_div(bytes).map_or(0, |p| p.min(99)) as u8;
                self.report.send_replace(self.view.clone());
                reported = Instant::now();
            }
        }
        Ok(())
    }

    fn note(&mut self, error: &PgnError) {
        self.view.bad = self.view.bad.saturating_add(1);
        if self.view.faults.len() < MAX_FAULTS {
            let [game, line] = [error.game, error.line].map(|n| n.try_into().unwrap_or(u32::MAX));
            self.view.faults.push(ImportFault::Game { game, line, cause: error.fault.to_string() });
        }
    }

    fn keep(&mut self, pgn: &Pgn) -> io::Result<()> {
        let known = self.known.get_or_insert_with(|| games_by_fingerprint(&self.folder));
        let print = fingerprint(&pgn.to_string());
        let id = match known.get(&print).or_else(|| known.get(&anonymous_fingerprint(pgn))) {
            Some(id) => {
                self.view.known += 1;
                id.clone()
            }
            None => {
                let started = day_of(pgn).and_then(midnight).unwrap_or_else(Timestamp::now);
                let id = GameId::with_ending(started, &print);
                let file = GameFile::imported(id.clone(), started, pgn);
                self.folder.write(&HastyFile, &id.file_name(), &file)?;
                known.insert(print, id.clone());
                self.view.added += 1;
                id
            }
        };
        self.view.game.get_or_insert_with(|| id.as_str().into());
        Ok(())
    }
}

fn cant_read(error: &io::Error) -> ImportFault {
    ImportFault::CantRead { cause: error.to_string() }
}

/// The `Date` tag's day, written with dots or dashes.
pub(super) fn day_of(pgn: &Pgn) -> Option<Date> {
    let day = pgn.tag("Date")?.get(..10)?.replace(['.', '/'], "-");
    Date::strptime("%Y-%m-%d", day).ok().filter(|day| day.year() > 0)
}

/// Never in the future, where the game would stay on top of the list.
fn midnight(day: Date) -> Option<Timestamp> {
    Some(Offset::UTC.to_timestamp(day.into()).ok()?.min(Timestamp::now()))
}
