//! The requests to the coach.

use ataxx_game::Game;
use ataxx_protocol::Table;
use ataxx_rules::{AnyPosition, Colour};

use super::analysis::Analysis;
use super::exercise::Exercise;
use super::study::Study;
use super::{overview, play_on};
use crate::api::{Action, CoachRequest, Refusal, Reply, StudyRequest, StudyView, Subject};
use crate::archive::{Answer, Change};
use crate::context::{Context, Halt};
use crate::library::stored_game;
use crate::play::Play;
use crate::records::{Mistake, Options, Origin, OwnEngine, Progress, StoredGame};
use crate::search::Finding;
use crate::setup::parse_fen;
use crate::shell::JobId;

#[derive(Default)]
pub(crate) struct Coach {
    study: Option<Study>,
}

/// What the coach is handed.
pub(crate) struct Tools<'a> {
    pub(crate) play: &'a mut Play,
    pub(crate) options: &'a Options,
    pub(crate) progress: &'a Progress,
}

impl Coach {
    pub(crate) fn serve(
        &mut self,
        request: &CoachRequest,
        answer: Answer,
        tools: Tools,
        cx: &mut Context,
    ) -> Result<Reply, Halt> {
        Ok(match *request {
            CoachRequest::Open { ref subject } => {
                let study = study_of(subject, answer, tools, cx)?;
                Reply::Study { study: self.study.insert(study).id().into() }
            }
            CoachRequest::Study { ref study, ref request } => {
                match self.study.as_mut().filter(|it| it.id() == study) {
                    Some(Study::Analysis(analysis)) => serve_study(analysis, request, tools, cx)?,
                    _ => return Err(Refusal::UnknownStudy.into()),
                }
            }
            CoachRequest::Puzzles { today } => {
                Reply::Puzzles { view: overview::puzzles(today, tools.progress) }
            }
            CoachRequest::Progress { tiling } => {
                Reply::Progress { view: overview::progress(tools.progress.results(tiling)) }
            }
            CoachRequest::DeclineTutorial => {
                tools.play.offers_tutorial = false;
                Reply::Done
            }
        })
    }

    pub(crate) fn has_study(&self, id: &str) -> bool {
        self.study.as_ref().is_some_and(|study| study.id() == id)
    }

    pub(crate) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        self.study.as_mut().map_or(Ok(()), |study| study.act(action, cx))
    }

    pub(crate) fn close(&mut self) {
        self.study = None;
    }

    pub(crate) fn think(&mut self, allowed: bool, own: Option<&OwnEngine>, cx: &mut Context) {
        if let Some(Study::Analysis(analysis)) = &mut self.study
            && let Some(position) = analysis.board.position().of_two()
        {
            analysis.lines.think(position, allowed, own, cx);
        }
    }

    pub(crate) fn jobs(&self) -> [Option<JobId>; 2] {
        self.study.as_ref().map(Study::jobs).unwrap_or_default()
    }

    pub(crate) fn take_finding(&mut self, job: JobId, finding: Finding, cx: &mut Context) {
        if let Some(study) = self.study.as_mut().filter(|study| study.jobs().contains(&Some(job))) {
            study.take_finding(finding, cx);
        }
    }

    pub(crate) fn study_view(&self) -> Option<StudyView> {
        self.study.as_ref().map(Study::view)
    }
}

fn study_of(
    subject: &Subject,
    answer: Answer,
    Tools { play, progress, .. }: Tools,
    cx: &mut Context,
) -> Result<Study, Halt> {
    let study = match *subject {
        Subject::Position { ref fen } => {
            Analysis::of_line(parse_fen(fen)?, Vec::new(), None, cx).map(Study::from)
        }
        Subject::Game { ref game, plies } => match stored_game(game, answer, play, cx)? {
            stored if stored.is_listed() => Some(Analysis::of_game(stored, plies, cx).into()),
            // Such a game is not kept, so its study needs one of its own.
            stored => {
                Analysis::of_line(*stored.game().start(), stored.game().record().moves, plies, cx)
                    .map(Study::from)
            }
        },
        Subject::Lesson { index } => {
            play.offers_tutorial = false;
            Exercise::lesson(index, cx).map(Study::from)
        }
        Subject::Puzzle { index, themed } => {
            let next = overview::puzzle_after(index, themed, progress);
            next.and_then(|next| Exercise::puzzle(index, next, cx)).map(Study::from)
        }
        Subject::Mistake { index } => {
            let retry = |&it| Exercise::retry(it, overview::mistake_after(index, progress), cx);
            progress.mistakes.get(index).and_then(retry).map(Study::from)
        }
        Subject::Retry { ref game, plies } => {
            let stored = stored_game(game, answer, play, cx)?;
            allow_help(&stored, play, cx)?;
            let judgement = stored.findings().review.and_then(|it| it.moves.get(plies).copied());
            let mistake = stored.game().plies().get(plies).zip(judgement);
            let mistake = mistake.and_then(|(ply, judgement)| Mistake::new(ply, judgement));
            mistake.and_then(|it| Exercise::retry(it, None, cx)).map(Study::from)
        }
    };
    Ok(study.ok_or(Refusal::UnknownStudy)?)
}

fn serve_study(
    analysis: &mut Analysis,
    request: &StudyRequest,
    tools: Tools,
    cx: &mut Context,
) -> Result<Reply, Refusal> {
    match *request {
        StudyRequest::Notes => return Ok(Reply::Notes { view: Box::new(analysis.notes()) }),
        StudyRequest::Go { node } => analysis.go(node),
        StudyRequest::Follow { ref moves } => analysis.follow(moves),
        StudyRequest::Annotate { node, ref comment, mark } => {
            analysis.annotate(node, comment, mark, cx)?
        }
        StudyRequest::Cut => analysis.cut(cx),
        StudyRequest::Think { thinking } => {
            if thinking.is_some_and(|it| it.own) && tools.options.engine.is_none() {
                return Err(Refusal::NoEngine);
            }
            thinking.map_or(Ok(()), |_| allow_help(&analysis.stored, tools.play, cx))?;
            analysis.lines.set(thinking);
        }
        StudyRequest::Review => {
            allow_help(&analysis.stored, tools.play, cx)?;
            analysis.start_review(cx);
        }
        StudyRequest::StopReview => analysis.stop_review(),
        StudyRequest::PlayOn => {
            let game =
                play_on::branch(&analysis.stored, analysis.moves(), tools.options.setup.level)?;
            let occasion = play_on::occasion(&analysis.stored, tools.progress.id);
            tools.play.begin(game, occasion, cx);
        }
    }
    Ok(Reply::Done)
}

/// Asking an engine about a game that has begun, and is still going on, counts as help with it.
fn allow_help(stored: &StoredGame, play: &mut Play, cx: &mut Context) -> Result<(), Refusal> {
    match &stored.origin {
        _ if stored.game().start().is_party() => return Err(Refusal::TwoPlayersOnly),
        Origin::Nearby { table, .. } if table.is_running() => return Err(Refusal::NearbyGame),
        _ if play.is_playing_nearby() => return Err(Refusal::NearbyGame),
        Origin::Local { game, .. } if game.plies().is_empty() || game.verdict().is_some() => {}
        Origin::Local { .. } if stored.slot.id == *play.local_id() => play.note_help(cx),
        Origin::Local { .. } => cx.save(Change::Help(stored.slot.id.clone())),
        Origin::Imported { game, .. } => {
            allow_help_with(game.start(), play, cx)?;
            allow_help_with(game.position(), play, cx)?;
        }
        Origin::Nearby { .. } => {}
    }
    Ok(())
}

/// The same for a position that was copied out of such a game.
fn allow_help_with(
    position: &AnyPosition,
    play: &mut Play,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let is_at = |game: &Game| {
        let same = |it: Colour| game.position().pieces(it) == position.pieces(it);
        game.verdict().is_none() && !game.plies().is_empty() && Colour::ALL.into_iter().all(same)
    };
    let tables = play.nearby().into_iter().flat_map(|nearby| nearby.node().tables());
    if tables.map(Table::game).any(is_at) {
        return Err(Refusal::NearbyGame);
    }
    if is_at(play.local_game()) {
        play.note_help(cx);
    }
    Ok(())
}
