//! Hands each task to the files that it concerns.

use std::io;

use ataxx_game::Seat;
use ataxx_protocol::{Secret, Table};
use ataxx_storage::{Folder, Store, Trouble};

use super::games::Games;
use super::nearby::Contacts;
use super::options::OptionsFiles;
use super::progress::ProgressFile;
use super::revisions::Revisions;
use super::screen::ScreenFile;
use super::seats::SeatFiles;
use super::studies::Studies;
use super::task::{
    Answer, Change, Health, NearbyFiles, Outcome, Page, Resumed, Startup, StoreTask, Task,
};
use super::{game_files, layouts};
use crate::api::{Notice, Refusal, SaveFault, SystemError};
use crate::role::Role;
use crate::time::Now;

/// It keeps in memory what it could not write, and tries again with every save.
pub struct Archive {
    folder: Folder,
    role: Role,
    games: Games,
    studies: Studies,
    screen: ScreenFile,
    options: OptionsFiles,
    progress: ProgressFile,
    contacts: Contacts,
    seats: SeatFiles,
    save_fault: Option<SaveFault>,
}

impl Archive {
    /// Reads what the first screen needs, and no more.
    pub fn open(store: impl Store + 'static, role: Role, now: Now) -> (Self, Startup) {
        let (mut folder, is_app) = (Folder::new(store), role == Role::App);
        let (mut games, mut screen, mut progress) =
            (Games::default(), ScreenFile::new(is_app), ProgressFile::default());
        let options = OptionsFiles::load(&mut folder);
        if is_app {
            game_files::empty_bin(&mut folder);
            progress.catch_up(&mut folder);
        }
        let resume = || screen.resume(&mut folder, &mut games, now);
        let game = role.has_local_game().then(resume).unwrap_or(Resumed::StandIn);
        let (contacts, seats, studies) = Default::default();
        let mut archive = Self {
            folder,
            role,
            games,
            studies,
            screen,
            options,
            progress,
            contacts,
            seats,
            save_fault: None,
        };

        let health = archive.health(now);
        let is_first_launch = is_app && matches!(game, Resumed::Nothing) && health.notice.is_none();
        let startup = Startup {
            options: archive.options.current().clone(),
            household: archive.progress.take_news().unwrap_or_default(),
            game,
            offers_tutorial: is_first_launch
                || archive.screen.stored().is_some_and(|it| it.offers_tutorial),
            health,
        };
        (archive, startup)
    }

    pub fn perform(&mut self, StoreTask(task): StoreTask, now: Now) -> Outcome {
        let answer = self.answer(task, now);
        let (options, household) =
            (self.options.take_news().map(Box::new), self.progress.take_news().map(Box::new));
        Outcome { answer, health: self.health(now), options, household }
    }

    fn answer(&mut self, task: Task, now: Now) -> Result<Answer, Refusal> {
        let (folder, games, done) = (&mut self.folder, &mut self.games, |()| Answer::Done);
        match task {
            Task::Save(changes) => {
                changes.into_iter().for_each(|change| self.note(change, now));
                self.save_fault = self.save().err().map(SaveFault::from);
                Ok(Answer::Done)
            }
            Task::DismissNotice => {
                if self.save_fault.is_none() {
                    folder.troubles.dismiss();
                }
                Ok(Answer::Done)
            }
            Task::Read(wanted) => {
                let read = |(id, known): (_, Option<_>)| {
                    let game = known.map_or_else(|| games.read(folder, &id, now), Ok)?;
                    self.studies.add_to(folder, game)
                };
                let games = wanted.into_iter().map(read).collect::<Result<_, _>>()?;
                Ok(Answer::Page(Page { games, ..Page::default() }))
            }
            Task::ReadPage { from, count, with_studies } => {
                let page = games.page(folder, from.as_deref(), count, now)?;
                Ok(Answer::Page(if with_studies {
                    self.studies.add_to_page(folder, page)
                } else {
                    page
                }))
            }
            Task::Revise(revision, began) => {
                let made = Revisions { folder, games, studies: &mut self.studies, now }
                    .make(revision, began);
                self.save_fault = self.save().err().map(SaveFault::from);
                made.map(done)
            }
            Task::Take(id) => games.take(folder, &id, now).map(Box::new).map(Answer::Game),
            Task::Delete(id) => games.delete(folder, &id).map(done),
            Task::Restore(id) => game_files::restore(folder, &id).map(done),
            Task::ReadLayouts => Ok(Answer::Layouts(layouts::read(folder))),
            Task::SaveLayout(layout) => layouts::save(folder, *layout).map(Answer::Layouts),
            Task::DeleteLayout(position) => layouts::delete(folder, &position).map(done),
            Task::ReadNearby { .. } if !cfg!(feature = "nearby") => Err(Refusal::NoNearby),
            Task::ReadNearby { spare } => self.nearby(spare, now).map(Box::new).map(Answer::Nearby),
            Task::FindGame(_, game) if game_files::is_marked(folder, game) => Ok(Answer::Done),
            Task::FindGame(player, game) => Ok(Answer::UnknownGame(player, game)),
        }
    }

    fn note(&mut self, change: Change, now: Now) {
        match change {
            Change::Game(record) => self.games.put(&self.folder, *record),
            Change::Study(id, record) => self.studies.put(id, *record),
            Change::Discard(id) => self.games.discard(id),
            Change::Help(id) => self.games.note_help(&mut self.folder, &id, now),
            Change::Playing(ids) => self.games.set_playing(ids),
            Change::Screen(screen) => self.screen.put(screen),
            Change::Options(options) => self.options.put(options),
            Change::Progress(_) | Change::Profile(..) if self.role != Role::App => {}
            Change::Progress(step) => self.progress.take(step),
            Change::Profile(id, edit) => self.progress.edit(id, edit),
            Change::Friend(key, friend) => self.contacts.put_friend(key, friend),
            Change::Seat(key, seat) => self.seats.put(key, seat),
        }
    }

    /// Each file is tried, whatever became of the others.
    fn save(&mut self) -> io::Result<()> {
        let folder = &mut self.folder;
        let mut saved = self.contacts.save(folder).and(self.games.save(folder));
        saved = saved.and(self.seats.save(folder)).and(self.screen.save(folder, &self.games));
        saved = saved.and(self.studies.save(folder));
        // These are the window's, which may be changing them now.
        if self.role == Role::App {
            saved = saved.and(self.options.save(folder)).and(self.progress.save(folder));
        }
        self.games.tidy_up(folder, saved.is_ok());
        saved
    }

    fn nearby(&mut self, spare: Secret, now: Now) -> Result<NearbyFiles, Refusal> {
        if self.role == Role::Onlooker {
            let (friends, tables, seats) = Default::default();
            return Ok(NearbyFiles { secret: spare, friends, tables, shown: None, seats });
        }
        // Without them the player would show under another name, or when they chose to hide.
        if self.options.is_unread() {
            return Err(Refusal::CantRead);
        }
        let secret = self.contacts.secret(&mut self.folder, spare)?;
        let friends = Contacts::friends(&mut self.folder);
        let shown = self.screen.stored().and_then(|screen| screen.nearby.clone());
        // The computer never takes over a person's game, nor a person the computer's.
        let ours =
            |it: &Table| (it.terms().seat == Seat::Human) == (self.role.seat() == Seat::Human);
        let tables = self.games.take_tables(&mut self.folder, shown.as_ref(), ours, now);
        let seats = self.seats.read(&mut self.folder, &tables);
        Ok(NearbyFiles { secret, friends, tables, shown, seats })
    }

    fn health(&self, now: Now) -> Health {
        let is_unread = self.options.is_unread() || self.progress.is_unread();
        Health {
            notice: self.notice(),
            unsaved_games: self.games.unsaved().cloned().collect(),
            has_unsaved_play: self.games.has_unsaved_play(now)
                || self.contacts.is_unsaved()
                || self.studies.is_unsaved()
                || self.progress.is_unsaved(),
            needs_retry: self.save_fault.is_some() || self.contacts.is_unsaved() || is_unread,
        }
    }

    fn notice(&self) -> Option<Notice> {
        if let Some(cause) = self.save_fault {
            return Some(Notice::CantSave { cause });
        }
        let (store, (trouble, name)) = (self.folder.store(), self.folder.troubles.most_pressing()?);
        Some(match trouble {
            Trouble::Unreadable { kind, words } => {
                let cause = SystemError::new(*kind, words.clone());
                Notice::CantRead { file: store.locate(name), cause }
            }
            Trouble::Damaged => Notice::Damaged { folder: store.locate("") },
            Trouble::Newer => Notice::NewerVersion,
            Trouble::LockedElsewhere => Notice::OpenElsewhere,
        })
    }
}
