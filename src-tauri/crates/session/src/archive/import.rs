//! Reads a PGN or a FEN into the stored games.

use std::collections::VecDeque;
use std::io::{self, Read};

use ataxx_rules::{Contents, Pgn, PgnError, PgnReader};
use ataxx_storage::{Folder, Found, Store, Writing};
use jiff::{SignedDuration, Timestamp};

use super::fingerprint::{Index, fingerprint};
use super::game_files::{self, GAMES, OFFERS};
use super::studies::Studies;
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

/// It has a folder of its own, and works a step at a time. So play can go on meanwhile.
pub struct Importer {
    folder: Folder,
    sources: VecDeque<io::Result<Source>>,
    reading: Option<Reading>,
    view: ImportView,
    /// Once a game has been read.
    index: Option<Index>,
}

struct Reading {
    games: Box<PgnReader<Box<dyn Read + Send>>>,
    bytes: u64,
}

impl Importer {
    pub fn new(store: impl Store + 'static) -> Self {
        let (sources, reading, view, index) = Default::default();
        Self { folder: Folder::new(store), sources, reading, view, index }
    }

    /// Its games are counted together with those before.
    pub fn add(&mut self, source: io::Result<Source>) {
        self.sources.push_back(source);
    }

    /// Opens one source, or reads one game. The view says when all is done.
    pub fn step(&mut self, now: Now) -> &ImportView {
        self.view.began.get_or_insert(now.date);
        let step = match self.reading.take() {
            Some(reading) => self.read_game(reading, now),
            None => self.sources.pop_front().map_or(Ok(()), |source| self.open(source)),
        };
        self.view.faults.extend(step.err());
        self.view.done = self.reading.is_none() && self.sources.is_empty();
        // Before the next source comes, games may be played or deleted.
        self.index.take_if(|_| self.view.done);
        &self.view
    }

    fn open(&mut self, source: io::Result<Source>) -> Result<(), ImportFault> {
        let Source { reader, bytes } = source.map_err(cant_read)?;
        match Contents::of(reader).map_err(cant_read)? {
            Contents::Games(games) => self.reading = Some(Reading { games, bytes }),
            Contents::Position(Ok(position)) => self.view.fen = Some(position.to_string()),
            Contents::Position(Err(cause)) => return Err(ImportFault::Position { cause }),
            Contents::Positions => return Err(ImportFault::SeveralPositions),
            Contents::NotText(kind) => return Err(ImportFault::NotText { kind }),
        }
        Ok(())
    }

    fn read_game(&mut self, mut reading: Reading, now: Now) -> Result<(), ImportFault> {
        match reading.games.next() {
            Some(Ok((pgn, _))) => {
                self.keep(&pgn, now).map_err(|e| ImportFault::CantSave { cause: e.into() })?
            }
            Some(Err(error)) => self.note(error),
            None => return Ok(()),
        }
        let percent = (100 * reading.games.bytes_read()).checked_div(reading.bytes);
        (self.view.percent, self.reading) =
            (percent.map_or(0, |it| it.min(99)) as u8, Some(reading));
        Ok(())
    }

    fn note(&mut self, PgnError { game, line, fault }: PgnError) {
        self.view.bad = self.view.bad.saturating_add(1);
        if self.view.faults.len() < MAX_FAULTS {
            let [game, line] = [game, line].map(|n| n.try_into().unwrap_or(u32::MAX));
            self.view.faults.push(ImportFault::Game { game, line, cause: fault });
        }
    }

    fn keep(&mut self, pgn: &Pgn, now: Now) -> io::Result<()> {
        let folder = &mut self.folder;
        let index = self.index.take().map_or_else(|| Index::new(folder), Ok)?;
        let (index, print) = (self.index.insert(index), fingerprint(&pgn.to_string()));
        let imported = index.imported.get(&print).cloned();
        let known =
            imported.clone().filter(|id| still_holds(game_files::find(folder, id, now), pgn));
        let twin =
            || index.played_here(folder, pgn, now).or_else(|| index.take_twin(folder, pgn, now));
        let twin = known.is_none().then(twin).flatten();
        let twin = twin.and_then(|id| game_files::peek(folder, &id, now));
        let twin = twin.and_then(|game| Studies::default().add_to(folder, game).ok());
        let stamp = Now { date: self.view.began.unwrap_or(now.date), ..now };
        let id = match (known, twin) {
            (_, Some(twin)) if pgn::has_news(&twin, pgn) => {
                let record = GameRecord::imported(&twin.slot, pgn, stamp);
                folder.write_as(
                    &game_files::name(OFFERS, &twin.slot.id),
                    &record,
                    Writing::Unflushed,
                )?;
                self.view.changed += 1;
                twin.slot.id
            }
            (Some(id), _) | (_, Some(StoredGame { slot: Slot { id, .. }, .. })) => {
                self.view.known += 1;
                id
            }
            (None, None) => {
                let started = start_of(pgn, self.view.added, now.date);
                let slot =
                    Slot { id: imported.unwrap_or_else(|| GameId::new(started, &print)), started };
                let record = match pgn::unfinished_game(pgn) {
                    Some(game) => {
                        GameRecord::local(&slot, &game, &pgn::exported_occasion(pgn), stamp)
                    }
                    None => GameRecord::imported(&slot, pgn, stamp),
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
