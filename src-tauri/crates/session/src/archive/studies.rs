//! The files of what the player has found in games. Each has its game's name.

use std::collections::BTreeMap;
use std::io;

use ataxx_storage::{Folder, Found};

use super::game_files::{STUDIES, name};
use super::task::Page;
use crate::api::Refusal;
use crate::records::{Findings, GameId, StoredGame, StudyRecord};

#[derive(Default)]
pub(super) struct Studies {
    unsaved: BTreeMap<GameId, StudyRecord>,
}

impl Studies {
    pub(super) fn put(&mut self, id: GameId, record: StudyRecord) {
        self.unsaved.insert(id, record);
    }

    pub(super) fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        let mut fault = None;
        let mut has_failed = |saved: io::Result<()>| saved.map_err(|it| fault = Some(it)).is_err();
        self.unsaved.retain(|id, record| has_failed(folder.write(&name(STUDIES, id), record)));
        fault.map_or(Ok(()), Err)
    }

    /// It refuses if there is a study that can't be read now, which a new one would replace.
    pub(super) fn add_to(
        &self,
        folder: &mut Folder,
        game: StoredGame,
    ) -> Result<StoredGame, Refusal> {
        let id = &game.slot.id;
        let open = |record: &StudyRecord| {
            record.open().filter(|it: &Findings| it.tree.start() == game.game().start())
        };
        let study = match self.unsaved.get(id) {
            Some(record) => open(record),
            None => match folder.read(&name(STUDIES, id), |record| open(&record)) {
                Found::Unreadable => return Err(Refusal::CantRead),
                found => found.whole(),
            },
        };
        Ok(StoredGame { study, ..game })
    }

    pub(super) fn add_to_page(&self, folder: &mut Folder, mut page: Page) -> Page {
        for game in std::mem::take(&mut page.games) {
            let file = name(STUDIES, &game.slot.id);
            match self.add_to(folder, game) {
                Ok(game) => page.games.push(game),
                Err(_) => page.left_out.push(file),
            }
        }
        page
    }
}
