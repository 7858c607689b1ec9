//! The requests to the coach.

use ataxx_coach::{Puzzle, rating_of};
use ataxx_engine::Level;
use ataxx_game::{Event, Game, Seat};
use ataxx_rules::Position;

use super::Session;
use super::library::parse_fen;
use crate::api::{
    Action, CoachRequest, LevelView, ProgressView, PuzzleSummary, PuzzlesView, Refusal, Reply,
    Subject,
};
use crate::coach::{Hint, Reviewing, Study, puzzle_key};
use crate::files::{Kept, Stored};

impl Session {
    pub(super) fn handle_coach(&mut self, request: CoachRequest) -> Result<Reply, Refusal> {
        let mut reply = Reply::Done;
        match request {
            CoachRequest::Open { subject } => {
                let study = self.study_of(subject)?;
                reply = Reply::Study { study: study.id.clone() };
                self.study = Some(study);
            }
            CoachRequest::SetInSight { study, visible } => {
                self.study
                    .iter_mut()
                    .filter(|it| it.id == study)
                    .for_each(|it| it.set_in_sight(visible));
            }
            CoachRequest::Review { game } => {
                let kept = self.look_up_for_help(game.clone())?;
                let (start, plies) = (*kept.game().start(), kept.game().plies());
                let known = self.reviewing.take().filter(|it| it.is_of(&game, plies));
                let reviewing = known.unwrap_or_else(|| Reviewing::start(game, start, plies));
                reply = Reply::Review { review: reviewing.view() };
                self.reviewing = Some(reviewing);
            }
            CoachRequest::StopReview { game } => {
                self.reviewing.take_if(|it| it.game == game && !it.is_done());
            }
            CoachRequest::Puzzles { today } => {
                let summary = |puzzle: &Puzzle| PuzzleSummary {
                    grade: puzzle.grade().into(),
                    solved: self.has_solved(puzzle),
                };
                let puzzles = Puzzle::all().iter().map(summary).collect();
                reply = Reply::Puzzles {
                    view: PuzzlesView { daily: Puzzle::of_the_day(today), puzzles },
                };
            }
            CoachRequest::Progress => reply = Reply::Progress { view: self.progress_view() },
            CoachRequest::DeclineTutorial => self.offers_tutorial = false,
        }
        self.show_any_change(0);
        Ok(reply)
    }

    fn study_of(&mut self, subject: Subject) -> Result<Study, Refusal> {
        match subject {
            Subject::Lesson { index } => {
                self.offers_tutorial = false;
                Study::lesson(index).ok_or(Refusal::UnknownStudy)
            }
            Subject::Puzzle { index } => {
                let all = Puzzle::all();
                let later = (1..=all.len()).map(|step| index.wrapping_add(step) % all.len());
                let next = later.clone().find(|&next| !self.has_solved(&all[next]));
                Study::puzzle(index, next.or(later.into_iter().next()).unwrap_or(0))
                    .ok_or(Refusal::UnknownStudy)
            }
            Subject::Position { fen } => {
                let position = parse_fen(&fen)?;
                self.allow_help_with(&position)?;
                Ok(Study::analysis(position, &[]))
            }
            Subject::Game { game, plies } => {
                let kept = self.look_up_for_help(game)?;
                let all = kept.game().plies();
                Ok(Study::analysis(
                    *kept.game().start(),
                    &all[..plies.unwrap_or(all.len()).min(all.len())],
                ))
            }
            Subject::Retry { game, plies } => {
                let kept = self.look_up_for_help(game.clone())?;
                let ply = kept.game().plies().get(plies).ok_or(Refusal::UnknownStudy)?;
                let reviewing =
                    self.reviewing.as_ref().filter(|it| it.is_of(&game, kept.game().plies()));
                Ok(Study::retry(ply.before, reviewing.and_then(|it| it.better_move(plies))))
            }
        }
    }

    /// Looking into a game that is still going on counts as help with it.
    fn look_up_for_help(&mut self, game: String) -> Result<Kept, Refusal> {
        let kept = self.look_up(game)?;
        match &kept.stored {
            Stored::Nearby(table) if table.is_running() => return Err(Refusal::NearbyGame),
            _ if self.is_playing_nearby() => return Err(Refusal::NearbyGame),
            Stored::Local { .. } if kept.id == self.local.slot.id => self.note_help(),
            Stored::Local { game, .. } if game.verdict().is_none() => {
                self.files.note_help(&kept.id)
            }
            _ => {}
        }
        Ok(kept)
    }

    /// The same for a position that was copied out of such a game.
    fn allow_help_with(&mut self, position: &Position) -> Result<(), Refusal> {
        let is_at = |game: &Game| {
            let same = |side| game.position().pieces(side) == position.pieces(side);
            game.verdict().is_none()
                && !game.plies().is_empty()
                && ataxx_rules::Side::BOTH.into_iter().all(same)
        };
        let mut tables = self.nearby.iter().flat_map(|nearby| nearby.node().tables());
        if self.is_playing_nearby() || tables.any(|table| is_at(table.game())) {
            return Err(Refusal::NearbyGame);
        }
        drop(tables);
        if is_at(&self.local.game) {
            self.note_help();
        }
        Ok(())
    }

    fn is_playing_nearby(&self) -> bool {
        self.shows_nearby_game() && self.shown().1.verdict().is_none()
    }

    fn note_help(&mut self) {
        if !self.local.game.plies().is_empty() || self.hint.is_some() {
            let saves = self.local.game.handle(Event::Help).is_ok_and(|it| !it.is_empty());
            saves.then(|| self.save());
        }
    }

    pub(super) fn give_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hint.reveal(),
            None if self.local.game.asked() == Some(Seat::Human) => {
                self.hint = Some(Hint::search(*self.local.game.position(), &self.computer.engine));
                self.note_help();
            }
            None => {}
        }
        self.show_any_change(0);
    }

    pub(super) fn act_in_study(&mut self, action: Action) -> Result<(), Refusal> {
        let Some(study) = &mut self.study else { return Ok(()) };
        study.act(action)?;
        if study
            .solved_puzzle()
            .is_some_and(|puzzle| self.progress.solved.insert(puzzle_key(puzzle)))
        {
            self.save();
        }
        self.show_any_change(0);
        Ok(())
    }

    pub(super) fn let_study_think(&mut self) {
        let allowed = self.in_front && !self.is_playing_nearby();
        self.study.iter_mut().for_each(|study| study.think(allowed, &self.computer.engine));
    }

    fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.progress.solved.contains(&puzzle_key(puzzle))
    }

    fn progress_view(&self) -> ProgressView {
        let results = &self.progress.results;
        let level = |level| {
            let ataxx_coach::Tally { won, drawn, lost } = results.tally(level);
            LevelView { rating: rating_of(level), won, drawn, lost }
        };
        ProgressView {
            rating: results.rating(),
            auto_level: results.auto().level(),
            levels: Level::all().map(level).collect(),
        }
    }
}
