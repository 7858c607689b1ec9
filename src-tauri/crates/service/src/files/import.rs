//! Imports games on a thread of its own, so that play goes on meanwhile.

use std::future;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use ataxx_rules::{Contents, Pgn, PgnError};
use ataxx_storage::{Folder, Found, HastyFile};
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;

use super::fingerprint::{Index, fingerprint};
use super::{GameFile, GameId, Kept, Stored};
use crate::api::{ImportFault, ImportView};
use crate::{Source, pgn};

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
    /// Once a game has been read.
    index: Option<Index>,
}

impl Worker {
    fn new(folder: Folder, report: watch::Sender<ImportView>) -> Self {
        Self { folder, report, view: ImportView::default(), index: None }
    }

    fn run(mut self, queue: &mpsc::Receiver<io::Result<Source>>) {
        while let Ok(first) = queue.recv() {
            (self.view.done, self.index) = (false, None);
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
            Contents::NotText(kind) => {
                return Err(ImportFault::CantRead { cause: kind.to_string() });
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
        let index = self.index.take().map_or_else(|| Index::new(&mut self.folder), Ok)?;
        let (index, print) = (self.index.insert(index), fingerprint(&pgn.to_string()));
        let imported = index.imported.get(&print).cloned();
        let known = imported.clone().filter(|id| still_holds(&mut self.folder, id, pgn));
        let id = match known.or_else(|| index.played_here(&mut self.folder, pgn)) {
            Some(id) => {
                self.view.known += 1;
                id
            }
            None => {
                let started = start_of(pgn, self.view.added);
                let id = imported.unwrap_or_else(|| GameId::with_ending(started, &print));
                let file = match pgn::unfinished_game(pgn) {
                    Some(game) => GameFile::new(&id, started, &game, ""),
                    None => GameFile::imported(id.clone(), started, pgn),
                };
                self.folder.write(&HastyFile, &id.file_name(), &file)?;
                index.imported.insert(print, id.clone());
                self.view.added += 1;
                id
            }
        };
        self.view.game.get_or_insert_with(|| id.as_str().into());
        Ok(())
    }
}

/// A power cut may have emptied the file of an earlier import, or cut it short.
fn still_holds(folder: &mut Folder, id: &GameId, pgn: &Pgn) -> bool {
    match Kept::find(folder, id) {
        Found::Whole(Kept { stored: Stored::Imported(stored, _), .. }) => stored.moves == pgn.moves,
        // It may have been continued here, so only one that has lost its last moves is replaced.
        Found::Whole(kept) => {
            let moves = kept.game().record().moves;
            moves == pgn.moves || !pgn.moves.starts_with(&moves) || kept.game().verdict().is_some()
        }
        Found::Missing | Found::Damaged => false,
        Found::Unreadable | Found::Newer => true,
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

pub(super) fn noon(day: Date) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(day.at(12, 0, 0, 0)).ok()
}

/// It gives the game's place in the list. Never in the future, where the game would stay on top.
fn start_of(pgn: &Pgn, games_before: u32) -> Timestamp {
    let now = Timestamp::now();
    let on_its_day = || {
        // An export that has only days gives each day's games the newest first.
        let earlier = if pgn::is_untouched_export(pgn) { games_before } else { 0 };
        noon(day_of(pgn)?)?.min(now).checked_sub(SignedDuration::from_millis(earlier.into())).ok()
    };
    pgn::started(pgn).or_else(on_its_day).unwrap_or(now).min(now)
}
