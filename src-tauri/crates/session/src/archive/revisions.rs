//! What may follow an import: taking in the games that it found changed, or undoing it. All that
//! one import writes carries the time at which it began.

use ataxx_rules::Pgn;
use ataxx_storage::Folder;
use jiff::Timestamp;

use super::fingerprint::{fingerprint, is_imported};
use super::game_files::{self, GAMES, OFFERS, name};
use super::games::Games;
use super::studies::Studies;
use crate::api::{Refusal, Revision};
use crate::pgn;
use crate::records::{GameId, GameRecord, Origin, Slot, StoredGame, StudyRecord};
use crate::time::Now;

pub(super) struct Revisions<'a> {
    pub(super) folder: &'a mut Folder,
    pub(super) games: &'a mut Games,
    pub(super) studies: &'a mut Studies,
    pub(super) now: Now,
}

impl Revisions<'_> {
    pub(super) fn make(&mut self, revision: Revision, began: Timestamp) -> Result<(), Refusal> {
        let subfolder = if revision == Revision::Undo { GAMES } else { OFFERS };
        let ids = game_files::ids(self.folder, subfolder).or(Err(Refusal::CantRead))?;
        for id in ids.iter().filter(|id| subfolder == OFFERS || is_imported(id)) {
            let record = self.folder.peek::<GameRecord>(&name(subfolder, id)).whole();
            let stored =
                record.filter(|it| it.updated() == began).and_then(|it| it.open(id, self.now));
            match (revision, stored.map(|it| (it.slot, it.origin))) {
                (Revision::Undo, Some(_)) => self.games.delete(self.folder, id)?,
                (Revision::Update, Some((_, Origin::Imported { pgn, .. }))) => {
                    self.update(id, &pgn)?
                }
                (
                    Revision::KeepBoth,
                    Some((Slot { started, .. }, Origin::Imported { pgn, .. })),
                ) => {
                    let slot =
                        Slot { id: GameId::new(started, &fingerprint(&pgn.to_string())), started };
                    self.games.put(
                        self.folder,
                        GameRecord::imported(&slot, &pgn, Now { date: began, ..self.now }),
                    );
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What the player has added here stays.
    fn update(&mut self, id: &GameId, pgn: &Pgn) -> Result<(), Refusal> {
        let stored = self.games.read(self.folder, id, self.now)?;
        let stored: StoredGame = self.studies.add_to(self.folder, stored)?;
        let is_imported = matches!(stored.origin, Origin::Imported { .. });
        if let Some(findings) =
            pgn::with_news(&stored, pgn).filter(|_| stored.study.is_some() || !is_imported)
        {
            self.studies.put(id.clone(), StudyRecord::new(&findings));
        }
        if is_imported {
            self.games.put(self.folder, GameRecord::imported(&stored.slot, pgn, self.now));
        }
        Ok(())
    }
}
