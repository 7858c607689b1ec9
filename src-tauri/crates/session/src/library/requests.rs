//! The requests about stored games.

use std::collections::BTreeSet;
use std::io::{self, Cursor};

use ataxx_game::{Game, Record, Seat, Seats};
use ataxx_protocol::Secret;
use ataxx_rules::Side;
use jiff::tz::TimeZone;

use super::view::{position_reply, replay, summary};
use crate::api::{Export, ImportView, LibraryRequest, Refusal, Reply, last_move};
use crate::archive::{Answer, Page, Source, Task};
use crate::context::{Context, Halt, have_done};
use crate::pgn::{self, Writer};
use crate::play::Play;
use crate::records::{GameId, Origin, Progress, Setup, StoredGame};
use crate::setup::{parse_fen, playable};
use crate::shell::{Effect, JobId};

const LIST_PAGE: usize = 24;
const EXPORT_PAGE: usize = 1000;

pub(crate) struct Library {
    time_zone: fn() -> TimeZone,
    /// The game of the latest replay, so that stepping through it reads nothing.
    replayed: Option<StoredGame>,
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
    pub(crate) setup: &'a Setup,
    pub(crate) progress: &'a Progress,
    pub(crate) unsaved: &'a BTreeSet<GameId>,
}

impl Library {
    pub(crate) fn new(time_zone: fn() -> TimeZone) -> Self {
        Self { time_zone, replayed: None, import: None }
    }

    pub(crate) fn serve(
        &mut self,
        request: &LibraryRequest,
        answer: Answer,
        tools: Tools,
        cx: &mut Context,
    ) -> Result<Reply, Halt> {
        match *request {
            LibraryRequest::List { ref from } => {
                let Page { games, next, .. } = page(from, LIST_PAGE, answer)?;
                let next = next.map(|id| id.as_str().into());
                return Ok(Reply::Games { games: games.iter().map(summary).collect(), next });
            }
            LibraryRequest::Replay { ref game } => {
                let stored = self.replayed.insert(stored_game(game, answer, tools.play, cx)?);
                return Ok(Reply::Replay { replay: Box::new(replay(stored)) });
            }
            LibraryRequest::Position { ref game, plies } => {
                let known = self.replayed.take_if(|it| it.slot.id.as_str() == game);
                let stored = known.map_or_else(|| stored_game(game, answer, tools.play, cx), Ok)?;
                let game = self.replayed.insert(stored).game();
                let played = game.plies().get(..plies).unwrap_or(game.plies());
                let position = played.last().map_or(game.start(), |ply| &ply.after);
                return Ok(position_reply(position, last_move(played)));
            }
            LibraryRequest::Export { ref what } => {
                return self.export(what, answer, tools.play, cx);
            }
            LibraryRequest::Continue { ref game } => {
                take_up(parse_id(game)?, answer, tools.play, cx)?
            }
            LibraryRequest::PlayOn { ref game, plies } => {
                let stored = stored_game(game, answer, tools.play, cx)?;
                tools.play.begin(branch(&stored, plies, tools.setup.level)?, None, cx);
            }
            LibraryRequest::Delete { ref game } => delete(game, answer, tools, cx)?,
            LibraryRequest::Restore { ref game } => {
                have_done(Task::Restore(parse_id(game)?), &answer)?
            }
            LibraryRequest::Import { ref text } => {
                let reader = Box::new(Cursor::new(text.clone()));
                self.import(Ok(Source { reader, bytes: text.len() as u64 }), cx);
            }
            LibraryRequest::DismissImport => self.import = None,
        }
        Ok(Reply::Done)
    }

    fn export(
        &self,
        what: &Export,
        answer: Answer,
        play: &Play,
        cx: &Context,
    ) -> Result<Reply, Halt> {
        let Page { games, left_out, next } = match what {
            Export::Position { fen } => {
                let text = format!("{}\n", parse_fen(fen)?);
                return Ok(Reply::Exported { text, left_out: Vec::new(), next: None });
            }
            Export::Game { game, .. } => {
                Page { games: vec![stored_game(game, answer, play, cx)?], ..Page::default() }
            }
            Export::All { from } => page(from, EXPORT_PAGE, answer)?,
        };
        let own_name = play.nearby().map(|nearby| nearby.node().name().to_string());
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
    let id = parse_id(id)?;
    match answer {
        Answer::Game(stored) => Ok(*stored),
        _ => play.snapshot(&id, cx).ok_or(Halt::Needs(Task::Read(id))),
    }
}

fn page(from: &Option<String>, count: usize, answer: Answer) -> Result<Page, Halt> {
    let Answer::Page(page) = answer else {
        return Err(Halt::Needs(Task::ReadPage { from: from.clone(), count }));
    };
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

/// A new game with this many of its plies. The players of a game on one device keep their seats. In
/// any other, the person takes their own side or else the one to move, and the computer the other.
fn branch(stored: &StoredGame, plies: usize, level: u8) -> Result<Game, Refusal> {
    let whole = stored.game().record();
    let mut record =
        Record { finish_from: None, cut_short: None, helped: true, paused: false, ..whole };
    record.moves.truncate(plies);
    (record.extras.time_control, record.times) = Default::default();
    let replay = |record: &Record| Game::replay(record).or(Err(Refusal::UnknownGame));
    let position = playable(*replay(&record)?.position())?;
    let known = match &stored.origin {
        Origin::Imported { pgn, .. } => pgn::lineup(pgn).map(|lineup| lineup.seats),
        _ => Some(record.seats),
    };
    record.seats = known.unwrap_or(record.seats);
    if known.is_none_or(|seats| [seats.red, seats.blue].contains(&Seat::Remote)) {
        let mut sides = [position.turn(), !position.turn()].into_iter();
        let side = sides.find(|&side| record.seats[side] != Seat::Remote).unwrap_or(Side::Red);
        let as_red = Seats { red: Seat::Human, blue: Seat::Computer { level } };
        record.seats = if side == Side::Red { as_red } else { as_red.swapped() };
    }
    replay(&record)
}

fn delete(id: &str, answer: Answer, tools: Tools, cx: &mut Context) -> Result<(), Halt> {
    if matches!(answer, Answer::Done) {
        return Ok(());
    }
    let StoredGame { slot, origin } = stored_game(id, answer, tools.play, cx)?;
    if matches!(origin, Origin::Nearby { table, .. } if !table.is_settled()) {
        return Err(Refusal::Unsettled.into());
    }
    if tools.unsaved.contains(&slot.id) {
        return Err(Refusal::CantSave.into());
    }
    tools.play.let_go(&slot.id, tools.setup, tools.progress, cx);
    Err(Halt::Needs(Task::Delete(slot.id)))
}

fn parse_id(id: &str) -> Result<GameId, Refusal> {
    id.to_owned().try_into().or(Err(Refusal::UnknownGame))
}
