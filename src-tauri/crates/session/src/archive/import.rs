//! Reads a PGN or a FEN into the stored games.

use std::io::{self, Read};
use std::ops::ControlFlow;

use ataxx_rules::{Contents, Pgn, PgnError};
use ataxx_storage::{Folder, Found, Store, Writing};
use jiff::{SignedDuration, Timestamp};

use super::fingerprint::{Index, fingerprint};
use super::game_files::{self, GAMES};
use crate::api::{ImportFault, ImportView};
use crate::pgn;
use crate::records::{GameId, GameRecord, Origin, Slot, StoredGame};
use crate::time::Now;

const MAX_FAULTS: usize = 20;

pub struct Source {
    pub reader: Box<dyn Read + Send>,
    /// 0 if it is not known.
    pub bytes: u64,
}

/// It has the store to itself, so that it can run beside the session while play goes on.
pub struct Importer {
    folder: Folder,
    clock: fn() -> Now,
    view: ImportView,
    /// Once a game has been read.
    index: Option<Index>,
}

impl Importer {
    pub fn new(store: impl Store + 'static, clock: fn() -> Now) -> Self {
        Self { folder: Folder::new(store), clock, view: ImportView::default(), index: None }
    }

    /// Reports after each game, and when it is done. The counts go on from those of the last call.
    pub fn run(
        &mut self,
        sources: impl IntoIterator<Item = io::Result<Source>>,
        report: &dyn Fn(&ImportView) -> ControlFlow<()>,
    ) {
        (self.view.done, self.index) = (false, None);
        for source in sources {
            match source.map_err(cant_read).and_then(|source| self.read(source, report)) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return,
                Err(fault) => self.view.faults.push(fault),
            }
        }
        self.view.done = true;
        let _ = report(&self.view);
    }

    fn read(
        &mut self,
        Source { reader, bytes }: Source,
        report: &dyn Fn(&ImportView) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, ImportFault> {
        let mut games = match Contents::of(reader).map_err(cant_read)? {
            Contents::Games(games) => games,
            Contents::Position(position) => {
                let position = position.map_err(|cause| ImportFault::Position { cause })?;
                self.view.fen = Some(position.to_string());
                return Ok(ControlFlow::Continue(()));
            }
            Contents::Positions => return Err(ImportFault::SeveralPositions),
            Contents::NotText(kind) => return Err(ImportFault::NotText { kind }),
        };
        while let Some(game) = games.next() {
            match game {
                Ok((pgn, _)) => {
                    self.keep(&pgn).map_err(|e| ImportFault::CantSave { cause: e.into() })?
                }
                Err(error) => self.note(error),
            }
            self.view.percent =
                (100 * games.bytes_read()).checked_div(bytes).map_or(0, |p| p.min(99)) as u8;
            if report(&self.view).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn note(&mut self, PgnError { game, line, fault }: PgnError) {
        self.view.bad = self.view.bad.saturating_add(1);
        if self.view.faults.len() < MAX_FAULTS {
            let [game, line] = [game, line].map(|n| n.try_into().unwrap_or(u32::MAX));
            self.view.faults.push(ImportFault::Game { game, line, cause: fault });
        }
    }

    fn keep(&mut self, pgn: &Pgn) -> io::Result<()> {
        let (folder, now) = (&mut self.folder, (self.clock)());
        let index = self.index.take().map_or_else(|| Index::new(folder), Ok)?;
        let (index, print) = (self.index.insert(index), fingerprint(&pgn.to_string()));
        let imported = index.imported.get(&print).cloned();
        let known =
            imported.clone().filter(|id| still_holds(game_files::find(folder, id, now), pgn));
        let id = match known.or_else(|| index.played_here(folder, pgn, now)) {
            Some(id) => {
                self.view.known += 1;
                id
            }
            None => {
                let started = start_of(pgn, self.view.added, now.date);
                let slot =
                    Slot { id: imported.unwrap_or_else(|| GameId::new(started, &print)), started };
                let record = match pgn::unfinished_game(pgn) {
                    Some(game) => GameRecord::local(&slot, &game, false, now),
                    None => GameRecord::imported(&slot, pgn, now),
                };
                folder.write_as(&game_files::name(GAMES, &slot.id), &record, Writing::Unflushed)?;
                index.imported.insert(print, slot.id.clone());
                self.view.added += 1;
                slot.id
            }
        };
        self.view.game.get_or_insert_with(|| id.as_str().into());
        Ok(())
    }
}

/// A power cut may have emptied the file of an earlier import, or cut it short.
fn still_holds(found: Found<StoredGame>, pgn: &Pgn) -> bool {
    match found {
        Found::Whole(StoredGame { origin: Origin::Imported { pgn: stored, .. }, .. }) => {
            stored.moves == pgn.moves
        }
        // It may have been continued here, so only one that has lost its last moves is replaced.
        Found::Whole(stored) => {
            let moves = stored.game().record().moves;
            moves == pgn.moves
                || !pgn.moves.starts_with(&moves)
                || stored.game().verdict().is_some()
        }
        Found::Missing | Found::Damaged => false,
        Found::Unreadable | Found::Newer => true,
    }
}

fn cant_read(error: io::Error) -> ImportFault {
    ImportFault::CantRead { cause: error.into() }
}

/// It gives the game's place in the list. Never in the future, where the game would stay on top.
fn start_of(pgn: &Pgn, games_before: u32, now: Timestamp) -> Timestamp {
    let on_its_day = || {
        // An export that has only days gives each day's games the newest first.
        let earlier = if pgn::is_untouched_export(pgn) { games_before } else { 0 };
        pgn::noon(pgn)?.min(now).checked_sub(SignedDuration::from_millis(earlier.into())).ok()
    };
    pgn::started(pgn).or_else(on_its_day).unwrap_or(now).min(now)
}
