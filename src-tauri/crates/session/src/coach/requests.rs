//! The requests to the coach.

use ataxx_coach::{Puzzle, Results, Tally, rating_of};
use ataxx_engine::Level;
use ataxx_game::Game;
use ataxx_protocol::Table;
use ataxx_rules::{Position, Side};

use super::analysis::Analysis;
use super::exercise::Exercise;
use super::review::GameReview;
use super::study::Study;
use crate::api::{
    Action, CoachRequest, LevelView, ProgressView, PuzzleSummary, PuzzlesView, Refusal, Reply,
    ReviewProgress, StudyView, Subject,
};
use crate::archive::{Answer, Change};
use crate::context::{Context, Halt};
use crate::library::stored_game;
use crate::play::Play;
use crate::records::{Origin, Progress, StoredGame};
use crate::search::Finding;
use crate::setup::parse_fen;
use crate::shell::JobId;

#[derive(Default)]
pub(crate) struct Coach {
    study: Option<Study>,
    review: Option<GameReview>,
}

impl Coach {
    pub(crate) fn serve(
        &mut self,
        request: &CoachRequest,
        answer: Answer,
        play: &mut Play,
        progress: &Progress,
        cx: &mut Context,
    ) -> Result<Reply, Halt> {
        match *request {
            CoachRequest::Open { ref subject } => {
                let study = self.study_of(subject, answer, play, progress, cx)?;
                return Ok(Reply::Study { study: self.study.insert(study).id().into() });
            }
            CoachRequest::SetInSight { ref study, visible } => {
                self.analysis(study).into_iter().for_each(|analysis| analysis.in_sight = visible);
            }
            CoachRequest::SwitchSides { ref study } => {
                self.analysis(study).into_iter().for_each(Analysis::switch_sides);
            }
            CoachRequest::Review { ref game } => {
                let stored = game_to_help_with(game, answer, play, cx)?;
                let known = self.review.take().filter(|review| review.is_of(&stored));
                let review = known.unwrap_or_else(|| GameReview::start(&stored, cx));
                return Ok(Reply::Review { review: self.review.insert(review).view() });
            }
            CoachRequest::StopReview { ref game } => {
                self.review.take_if(|review| review.game.as_str() == game && !review.is_done());
            }
            CoachRequest::Puzzles { today } => {
                return Ok(Reply::Puzzles { view: puzzles(today, progress) });
            }
            CoachRequest::Progress { tiling } => {
                return Ok(Reply::Progress { view: progress_view(progress.results(tiling)) });
            }
            CoachRequest::DeclineTutorial => play.offers_tutorial = false,
        }
        Ok(Reply::Done)
    }

    fn analysis(&mut self, id: &str) -> Option<&mut Analysis> {
        match self.study.as_mut().filter(|study| study.id() == id)? {
            Study::Analysis(analysis) => Some(analysis),
            Study::Exercise(_) => None,
        }
    }

    fn study_of(
        &self,
        subject: &Subject,
        answer: Answer,
        play: &mut Play,
        progress: &Progress,
        cx: &mut Context,
    ) -> Result<Study, Halt> {
        let exercise = match *subject {
            Subject::Position { ref fen } => {
                let position = parse_fen(fen)?;
                allow_help_with(&position, play, cx)?;
                return Ok(Study::Analysis(Analysis::new(position, &[], cx).into()));
            }
            Subject::Game { ref game, plies } => {
                let stored = game_to_help_with(game, answer, play, cx)?;
                let (start, all) = (*stored.game().start(), stored.game().plies());
                let played = plies.and_then(|plies| all.get(..plies)).unwrap_or(all);
                return Ok(Study::Analysis(Analysis::new(start, played, cx).into()));
            }
            Subject::Lesson { index } => {
                play.offers_tutorial = false;
                Exercise::lesson(index, cx)
            }
            Subject::Puzzle { index } => Exercise::puzzle(index, puzzle_after(index, progress), cx),
            Subject::Retry { ref game, plies } => {
                let stored = game_to_help_with(game, answer, play, cx)?;
                let review = self.review.as_ref().filter(|review| review.is_of(&stored));
                let marked =
                    stored.game().plies().get(plies).zip(review.and_then(|it| it.judgement(plies)));
                marked.and_then(|(ply, judgement)| Exercise::retry(ply, judgement, cx))
            }
        };
        Ok(Study::Exercise(exercise.ok_or(Refusal::UnknownStudy)?.into()))
    }

    pub(crate) fn has_study(&self, id: &str) -> bool {
        self.study.as_ref().is_some_and(|study| study.id() == id)
    }

    pub(crate) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        self.study.as_mut().map_or(Ok(()), |study| study.act(action, cx))
    }

    /// Keeps only a review that is done.
    pub(crate) fn close(&mut self) {
        self.study = None;
        self.review.take_if(|review| !review.is_done());
    }

    pub(crate) fn think(&mut self, allowed: bool, cx: &mut Context) {
        if let Some(Study::Analysis(analysis)) = &mut self.study {
            analysis.think(allowed, cx);
        }
    }

    pub(crate) fn jobs(&self) -> [Option<JobId>; 2] {
        [self.study.as_ref().and_then(Study::job), self.review.as_ref().map(|review| review.job)]
    }

    pub(crate) fn take_finding(&mut self, job: JobId, finding: Finding) {
        match (&mut self.study, &mut self.review) {
            (Some(study), _) if study.job() == Some(job) => study.take_finding(finding),
            (_, Some(review)) if review.job == job => review.take_finding(finding),
            _ => {}
        }
    }

    pub(crate) fn study_view(&self) -> Option<StudyView> {
        self.study.as_ref().map(Study::view)
    }

    pub(crate) fn review_progress(&self) -> Option<ReviewProgress> {
        self.review.as_ref().map(GameReview::progress)
    }
}

/// Looking into a game that has begun, and is still going on, counts as help with it.
fn game_to_help_with(
    id: &str,
    answer: Answer,
    play: &mut Play,
    cx: &mut Context,
) -> Result<StoredGame, Halt> {
    let stored = stored_game(id, answer, play, cx)?;
    match &stored.origin {
        Origin::Nearby { table, .. } if table.is_running() => {
            return Err(Refusal::NearbyGame.into());
        }
        _ if play.is_playing_nearby() => return Err(Refusal::NearbyGame.into()),
        Origin::Local { game, .. } if game.plies().is_empty() || game.verdict().is_some() => {}
        Origin::Local { .. } if stored.slot.id == *play.local_id() => play.note_help(cx),
        Origin::Local { .. } => cx.save(Change::Help(stored.slot.id.clone())),
        _ => {}
    }
    Ok(stored)
}

/// The same for a position that was copied out of such a game.
fn allow_help_with(position: &Position, play: &mut Play, cx: &mut Context) -> Result<(), Refusal> {
    let is_at = |game: &Game| {
        let same = |side| game.position().pieces(side) == position.pieces(side);
        game.verdict().is_none() && !game.plies().is_empty() && Side::BOTH.into_iter().all(same)
    };
    let tables = play.nearby().into_iter().flat_map(|nearby| nearby.node().tables());
    if tables.map(Table::game).any(is_at) || play.is_playing_nearby() {
        return Err(Refusal::NearbyGame);
    }
    if is_at(play.local_game()) {
        play.note_help(cx);
    }
    Ok(())
}

/// The next that is unsolved, or else simply the next.
fn puzzle_after(index: usize, progress: &Progress) -> usize {
    let all = Puzzle::all();
    let after = |step| index.wrapping_add(step) % all.len();
    (1..=all.len()).map(after).find(|&next| !progress.has_solved(&all[next])).unwrap_or(after(1))
}

fn puzzles(today: u32, progress: &Progress) -> PuzzlesView {
    let summary =
        |it: &Puzzle| PuzzleSummary { grade: it.grade(), solved: progress.has_solved(it) };
    PuzzlesView {
        daily: Puzzle::of_the_day(today),
        puzzles: Puzzle::all().iter().map(summary).collect(),
    }
}

fn progress_view(results: &Results) -> ProgressView {
    let level = |level| {
        let Tally { won, drawn, lost } = results.tally(level);
        LevelView { rating: rating_of(level), won, drawn, lost }
    };
    ProgressView {
        rating: results.rating(),
        auto_level: results.auto().level(),
        levels: Level::all().map(level).collect(),
    }
}
