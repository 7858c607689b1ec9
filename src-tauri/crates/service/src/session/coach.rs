//! The requests to the coach.

use ataxx_coach::{Puzzle, rating_of};
use ataxx_engine::Level;
use ataxx_game::{Event, Game, Ply, Seat};
use ataxx_protocol::Table;
use ataxx_rules::{Position, Side};

use super::Session;
use super::library::parse_fen;
use crate::api::{
    Action, CoachRequest, LevelView, ProgressView, PuzzleSummary, PuzzlesView, Refusal, Reply,
    Subject,
};
use crate::coach::{Analysis, Exercise, Hint, Reviewing, Study};
use crate::files::{Kept, Stored};

impl Session {
    pub(super) fn handle_coach(&mut self, request: CoachRequest) -> Result<Reply, Refusal> {
        let mut reply = Reply::Done;
        match request {
            CoachRequest::Open { subject } => {
                let study = self.study_of(subject)?;
                reply = Reply::Study { study: study.id().into() };
                self.study = Some(study);
            }
            CoachRequest::SetInSight { study, visible } => {
                if let Some(analysis) = self.analysis(&study) {
                    analysis.in_sight = visible;
                }
            }
            CoachRequest::SwitchSides { study } => {
                if let Some(analysis) = self.analysis(&study) {
                    analysis.switch_sides();
                }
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
                    solved: self.progress.has_solved(puzzle),
                };
                let puzzles = Puzzle::all().iter().map(summary).collect();
                reply = Reply::Puzzles {
                    view: PuzzlesView { daily: Puzzle::of_the_day(today), puzzles },
                };
            }
            CoachRequest::Progress => reply = Reply::Progress { view: self.progress_view() },
            CoachRequest::DeclineTutorial => self.withdraw_tutorial(),
        }
        self.show_any_change(0);
        Ok(reply)
    }

    fn analysis(&mut self, id: &str) -> Option<&mut Analysis> {
        match self.study.as_mut().filter(|study| study.id() == id)? {
            Study::Analysis(analysis) => Some(analysis),
            Study::Exercise(_) => None,
        }
    }

    fn study_of(&mut self, subject: Subject) -> Result<Study, Refusal> {
        let exercise =
            |it: Option<Exercise>| Ok(Study::Exercise(it.ok_or(Refusal::UnknownStudy)?.into()));
        let analysis =
            |start, plies: &[Ply]| Ok(Study::Analysis(Analysis::new(start, plies).into()));
        match subject {
            Subject::Lesson { index } => {
                self.withdraw_tutorial();
                exercise(Exercise::lesson(index))
            }
            Subject::Puzzle { index } => {
                exercise(Exercise::puzzle(index, self.puzzle_after(index)))
            }
            Subject::Position { fen } => {
                let position = parse_fen(&fen)?;
                self.allow_help_with(&position)?;
                analysis(position, &[])
            }
            Subject::Game { game, plies } => {
                let kept = self.look_up_for_help(game)?;
                let all = kept.game().plies();
                let played = plies.and_then(|plies| all.get(..plies)).unwrap_or(all);
                analysis(*kept.game().start(), played)
            }
            Subject::Retry { game, plies } => {
                let kept = self.look_up_for_help(game.clone())?;
                let ply = kept.game().plies().get(plies).ok_or(Refusal::UnknownStudy)?;
                let reviewing =
                    self.reviewing.as_ref().filter(|it| it.is_of(&game, kept.game().plies()));
                exercise(reviewing.and_then(|it| Exercise::retry(ply, it.judgement(plies)?)))
            }
        }
    }

    /// The next that is unsolved, or else simply the next.
    fn puzzle_after(&self, index: usize) -> usize {
        let all = Puzzle::all();
        let after = |step| index.wrapping_add(step) % all.len();
        let mut later = (1..=all.len()).map(after);
        later.find(|&next| !self.progress.has_solved(&all[next])).unwrap_or(after(1))
    }

    /// Looking into a game that has begun, and is still going on, counts as help with it.
    fn look_up_for_help(&mut self, game: String) -> Result<Kept, Refusal> {
        let kept = self.look_up(game)?;
        match &kept.stored {
            Stored::Nearby(table) if table.is_running() => return Err(Refusal::NearbyGame),
            _ if self.is_playing_nearby() => return Err(Refusal::NearbyGame),
            Stored::Local { game, .. } if game.plies().is_empty() => {}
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
            game.verdict().is_none() && !game.plies().is_empty() && Side::BOTH.into_iter().all(same)
        };
        let tables = self.nearby.iter().flat_map(|nearby| nearby.node().tables());
        if tables.map(Table::game).any(is_at) || self.is_playing_nearby() {
            return Err(Refusal::NearbyGame);
        }
        if is_at(&self.local.game) {
            self.note_help();
        }
        Ok(())
    }

    fn is_playing_nearby(&self) -> bool {
        self.shows_nearby_game() && self.shown().1.verdict().is_none()
    }

    fn note_help(&mut self) {
        if self.local.game.handle(Event::Help).is_ok_and(|effects| !effects.is_empty()) {
            self.save();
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
        if let Study::Exercise(exercise) = study
            && exercise.solved_puzzle().is_some_and(|puzzle| self.progress.solve(puzzle))
        {
            self.save();
        }
        self.show_any_change(0);
        Ok(())
    }

    pub(super) fn let_study_think(&mut self) {
        let allowed = self.in_front && !self.is_playing_nearby();
        if let Some(Study::Analysis(analysis)) = &mut self.study {
            analysis.think(allowed, &self.computer.engine);
        }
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
