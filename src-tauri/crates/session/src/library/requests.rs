//! The requests about stored games.

use std::collections::BTreeSet;
use std::io::{self, Cursor};
use std::{mem, slice};

use ataxx_protocol::Secret;
use ataxx_rules::AnyPosition;
use jiff::tz::TimeZone;

use super::view::summary;
use crate::api::{Export, ImportView, LibraryRequest, Refusal, Reply, Revision};
use crate::archive::{Answer, Page, Source, Task};
use crate::context::{Context, Halt, have_done};
use crate::pgn::Writer;
use crate::play::Play;
use crate::records::{GameId, Options, Origin, Progress, StoredGame};
use crate::setup::parse_fen;
use crate::shell::{Effect, JobId};

const LIST_PAGE: usize = 24;
const SEARCH_PAGE: usize = 300;
const EXPORT_PAGE: usize = 1000;

pub(crate) struct Library {
    time_zone: fn() -> TimeZone,
    /// From its start until it is dismissed.
    import: Option<Import>,
}

struct Import {
    job: JobId,
    view: ImportView,
}

/// What the library is handed.
pub(crate) struct Tools<'a> {
    pub(crate) play: &'a mut Play,
    pub(crate) options: &'a Options,
    pub(crate) progress: &'a Progress,
    pub(crate) unsaved: &'a BTreeSet<GameId>,
}

impl Library {
    pub(crate) fn new(time_zone: fn() -> TimeZone) -> Self {
        Self { time_zone, import: None }
    }

    pub(crate) fn serve(
        &mut self,
        request: &LibraryRequest,
        answer: Answer,
        tools: Tools,
        cx: &mut Context,
    ) -> Result<Reply, Halt> {
        match *request {
            LibraryRequest::List { ref from, searching } => {
                let count = if searching { SEARCH_PAGE } else { LIST_PAGE };
                let task = || Task::ReadPage { from: from.clone(), count, with_studies: false };
                let Page { games, next, .. } = page(answer, task)?;
                let next = next.map(|id| id.as_str().into());
                return Ok(Reply::Games { games: games.iter().map(summary).collect(), next });
            }
            LibraryRequest::Export { ref what } => {
                return self.export(what, answer, &tools, cx);
            }
            LibraryRequest::Continue { ref game } => {
                take_up(parse_id(game)?, answer, tools.play, cx)?
            }
            LibraryRequest::Delete { ref game } => delete(game, answer, tools, cx)?,
            LibraryRequest::Restore { ref game } => {
                have_done(Task::Restore(parse_id(game)?), &answer)?
            }
            LibraryRequest::Import { ref text } => {
                let reader = Box::new(Cursor::new(text.clone()));
                self.import(Ok(Source { reader, bytes: text.len() as u64 }), cx);
            }
            LibraryRequest::ReviseImport { revision } => self.revise(revision, &answer)?,
            LibraryRequest::DismissImport => self.import = None,
        }
        Ok(Reply::Done)
    }

    fn revise(&mut self, revision: Revision, answer: &Answer) -> Result<(), Halt> {
        let view = self.import.as_mut().map(|it| &mut it.view).filter(|view| view.done);
        let Some((began, view)) = view.and_then(|view| Some((view.began?, view))) else {
            return Ok(());
        };
        have_done(Task::Revise(revision, began), answer)?;
        match revision {
            Revision::Update => view.updated += mem::take(&mut view.changed),
            Revision::KeepBoth => view.added += mem::take(&mut view.changed),
            Revision::Undo => self.import = None,
        }
        Ok(())
    }

    fn export(
        &self,
        what: &Export,
        answer: Answer,
        Tools { play, options, .. }: &Tools,
        cx: &Context,
    ) -> Result<Reply, Halt> {
        let Page { games, left_out, next } = match what {
            Export::Position { fen } => {
                let text = format!("{}\n", parse_fen::<AnyPosition>(fen)?);
                return Ok(Reply::Exported { text, left_out: Vec::new(), next: None });
            }
            Export::Game { game, .. } => stored_games(slice::from_ref(game), answer, play, cx)?,
            Export::Games { games } => stored_games(games, answer, play, cx)?,
            Export::All { from } => page(answer, || Task::ReadPage {
                from: from.clone(),
                count: EXPORT_PAGE,
                with_studies: true,
            })?,
        };
        let own_name = play.nearby().map(|nearby| nearby.node().name().to_string());
        let own_name = own_name.or(options.nearby.name.clone());
        let writer = Writer { time_zone: (self.time_zone)(), own_name };
        let is_plain = matches!(what, Export::Game { plain: true, .. });
        let write = if is_plain { Writer::plain } else { Writer::whole };
        let text = games.iter().map(|game| format!("{}\n", write(&writer, game))).collect();
        let next = next.map(|id| Export::All { from: Some(id.as_str().into()) });
        Ok(Reply::Exported { text, left_out, next })
    }

    /// Sources that come before the import is dismissed are counted together.
    pub(crate) fn import(&mut self, source: io::Result<Source>, cx: &mut Context) {
        let begin = || Import { job: cx.new_job(), view: ImportView::default() };
        let job = self.import.get_or_insert_with(begin).job;
        cx.emit(Effect::Import(job, source));
    }

    pub(crate) fn take_import_view(&mut self, job: JobId, view: ImportView) {
        if let Some(import) = self.import.as_mut().filter(|import| import.job == job) {
            import.view = view;
        }
    }

    pub(crate) fn job(&self) -> Option<JobId> {
        self.import.as_ref().map(|import| import.job)
    }

    pub(crate) fn import_view(&self) -> Option<ImportView> {
        self.import.as_ref().map(|import| import.view.clone())
    }
}

pub(crate) fn stored_game(
    id: &str,
    answer: Answer,
    play: &Play,
    cx: &Context,
) -> Result<StoredGame, Halt> {
    Ok(stored_games(&[id.into()], answer, play, cx)?.games.pop().ok_or(Refusal::UnknownGame)?)
}

fn stored_games(ids: &[String], answer: Answer, play: &Play, cx: &Context) -> Result<Page, Halt> {
    let ids: Vec<_> = ids.iter().map(|id| parse_id(id)).collect::<Result<_, _>>()?;
    page(answer, || {
        Task::Read(ids.into_iter().map(|id| (id.clone(), play.snapshot(&id, cx))).collect())
    })
}

fn page(answer: Answer, task: impl FnOnce() -> Task) -> Result<Page, Halt> {
    let Answer::Page(page) = answer else { return Err(Halt::Needs(task())) };
    Ok(page)
}

fn take_up(id: GameId, answer: Answer, play: &mut Play, cx: &mut Context) -> Result<(), Halt> {
    if play.show(&id, cx) {
        return Ok(());
    }
    let Answer::Game(stored) = answer else { return Err(Halt::Needs(Task::Take(id))) };
    match (&stored.origin, play.nearby()) {
        (Origin::Nearby { .. }, None) => {
            Err(Halt::Needs(Task::ReadNearby { spare: Secret(cx.random()) }))
        }
        (Origin::Nearby { .. }, Some(_)) => Err(Refusal::OpenElsewhere.into()),
        _ => Ok(play.resume(*stored, cx)?),
    }
}

fn delete(id: &str, answer: Answer, tools: Tools, cx: &mut Context) -> Result<(), Halt> {
    if matches!(answer, Answer::Done) {
        return Ok(());
    }
    let StoredGame { slot, origin, .. } = stored_game(id, answer, tools.play, cx)?;
    if matches!(origin, Origin::Nearby { table, .. } if !table.is_settled()) {
        return Err(Refusal::Unsettled.into());
    }
    if tools.unsaved.contains(&slot.id) {
        return Err(Refusal::CantSave.into());
    }
    tools.play.let_go(&slot.id, tools.options, tools.progress, cx);
    Err(Halt::Needs(Task::Delete(slot.id)))
}

fn parse_id(id: &str) -> Result<GameId, Refusal> {
    id.to_owned().try_into().or(Err(Refusal::UnknownGame))
}
