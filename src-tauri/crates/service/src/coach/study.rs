//! A board beside the game: a lesson, a puzzle, an analysis, or another try at a weak move.

use std::future;
use std::sync::Arc;

use ataxx_coach::{Lesson, Puzzle, Solver};
use ataxx_engine::{Engine, Level};
use ataxx_game::{Event, Game, Ply, Seat, Seats};
use ataxx_rules::{Move, Position, Side};

use super::thinking::{self, Finding};
use super::{Hint, percent};
use crate::api::{
    self, Action, GameView, LineView, PerSide, PlyView, Refusal, Stage, StudyView, TaskView,
    chosen_move,
};
use crate::errand::{Errand, next_report};

enum Task {
    Lesson {
        index: usize,
        lesson: Lesson,
    },
    Puzzle {
        index: usize,
        puzzle: Puzzle,
        next: usize,
    },
    Analysis {
        depth: u8,
        lines: Vec<LineView>,
    },
    /// `better` is the review's move, which always passes.
    Retry {
        better: Option<Move>,
        chances: Option<(u8, u8)>,
    },
}

pub(crate) struct Study {
    pub(crate) id: String,
    task: Task,
    /// Both seats are human: the study itself makes the replies.
    game: Game,
    new_plies: usize,
    stage: Stage,
    hint: Option<Hint>,
    errand: Option<Errand<Finding>>,
    in_sight: bool,
}

/// Names a puzzle in stored progress, wherever a later release puts it in the list.
pub(crate) fn puzzle_key(puzzle: &Puzzle) -> String {
    puzzle.position.to_string()
}

impl Study {
    fn new(task: Task, start: Position) -> Self {
        Self {
            id: format!("study-{:08x}", rand::random::<u32>()),
            task,
            game: Game::new(start, Seats { red: Seat::Human, blue: Seat::Human }),
            new_plies: 0,
            stage: Stage::Open,
            hint: None,
            errand: None,
            in_sight: true,
        }
    }

    pub(crate) fn lesson(index: usize) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        let mut study = Self::new(Task::Lesson { index, lesson }, lesson.start());
        study.play(lesson.prelude());
        Some(study)
    }

    /// `next` is the one to offer after it.
    pub(crate) fn puzzle(index: usize, next: usize) -> Option<Self> {
        let puzzle = *Puzzle::all().get(index)?;
        Some(Self::new(Task::Puzzle { index, puzzle, next }, puzzle.position))
    }

    pub(crate) fn analysis(start: Position, plies: &[Ply]) -> Self {
        let mut study = Self::new(Task::Analysis { depth: 0, lines: Vec::new() }, start);
        study.play(plies.iter().map(|ply| ply.mv).filter(|&mv| mv != Move::Pass));
        Self { new_plies: 0, ..study }
    }

    pub(crate) fn retry(position: Position, better: Option<Move>) -> Self {
        Self::new(Task::Retry { better, chances: None }, position)
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn solved_puzzle(&self) -> Option<&Puzzle> {
        let Task::Puzzle { puzzle, .. } = &self.task else { return None };
        (self.stage == Stage::Passed).then_some(puzzle)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let analysing = matches!(self.task, Task::Analysis { .. });
        match action {
            Action::Move { request, from, to } if self.stage == Stage::Open => {
                if let Some(mv) = chosen_move(&self.game, request, &from, &to)? {
                    self.attempt(mv);
                }
            }
            Action::Hint if self.stage == Stage::Open => self.give_hint(),
            Action::Undo if analysing => self.step(Event::Undo),
            Action::Redo if analysing => self.step(Event::Redo),
            Action::Undo if self.stage != Stage::Open => self.take_back_attempt(),
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, event: Event) {
        let (before, plies) = (*self.position(), self.game.plies().len());
        let effects = self.game.handle(event);
        debug_assert!(effects.is_ok(), "only legal moves are played");
        if *self.position() != before {
            self.new_plies = self.game.plies().len().saturating_sub(plies);
            (self.hint, self.errand) = (None, None);
            if let Task::Analysis { depth, lines } = &mut self.task {
                (*depth, *lines) = Default::default();
            }
        }
    }

    fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        let plies = self.game.plies().len();
        for mv in moves {
            self.step(Event::Answer { request: self.game.request(), mv });
        }
        self.new_plies = self.game.plies().len() - plies;
    }

    fn attempt(&mut self, mv: Move) {
        let (before, plies, moves_left) =
            (*self.position(), self.game.plies().len(), self.moves_left());
        self.play([mv]);
        let verdict = |passed| if passed { Stage::Passed } else { Stage::Failed };
        match self.task {
            Task::Lesson { lesson, .. } => self.stage = verdict(lesson.is_passed_by(&before, mv)),
            Task::Puzzle { .. } => {
                let in_time = Solver::default().wins_with(&before, mv, moves_left);
                // Where the solver is left without a move, the defence goes on.
                while self.game.verdict().is_none() && self.position().turn() != before.turn() {
                    self.play(Solver::default().best_defence(self.position(), self.moves_left()));
                    if !in_time {
                        break;
                    }
                }
                self.new_plies = self.game.plies().len() - plies;
                if !in_time || self.game.verdict().is_some() {
                    self.stage = verdict(in_time);
                }
            }
            Task::Retry { better, .. } if better == Some(mv) => self.stage = Stage::Passed,
            Task::Retry { .. } => {
                (self.stage, self.errand) = (Stage::Judging, Some(thinking::judge(before, mv)));
            }
            Task::Analysis { .. } => {}
        }
    }

    /// Back to just before the person's last move.
    fn take_back_attempt(&mut self) {
        let (own, mut undone) = (self.own_side(), false);
        while self.game.can_undo() && !(undone && self.position().turn() == own) {
            self.step(Event::Undo);
            undone = true;
        }
        self.stage = Stage::Open;
        match &mut self.task {
            Task::Retry { chances, .. } => *chances = None,
            // A beginner who went wrong is shown the way.
            Task::Lesson { .. } => (0..2).for_each(|_| self.give_hint()),
            _ => {}
        }
    }

    fn own_side(&self) -> Side {
        match self.task {
            Task::Lesson { .. } => Side::Red,
            _ => self.game.start().turn(),
        }
    }

    fn moves_left(&self) -> u8 {
        let Task::Puzzle { puzzle, .. } = self.task else { return 0 };
        usize::from(puzzle.moves).saturating_sub(self.game.plies().len().div_ceil(2)) as u8
    }

    fn give_hint(&mut self) {
        if let Some(hint) = &mut self.hint {
            return hint.reveal();
        }
        let best = match self.task {
            Task::Lesson { lesson, .. } => lesson.example(),
            Task::Puzzle { .. } => {
                Solver::default().winning_move(self.position(), self.moves_left())
            }
            Task::Retry { better, .. } => better,
            Task::Analysis { .. } => None,
        };
        self.hint = Some(Hint::known(*self.position(), best));
    }

    pub(crate) fn set_in_sight(&mut self, visible: bool) {
        self.in_sight = visible;
    }

    /// Starts or stops an analysis, as is due.
    pub(crate) fn think(&mut self, allowed: bool, engine: &Arc<Engine>) {
        if matches!(self.task, Task::Analysis { .. }) {
            let (position, going) = (*self.position(), self.errand.take());
            self.errand = (allowed && self.in_sight)
                .then(|| going.unwrap_or_else(|| thinking::analyse(position, engine)));
        }
    }

    /// Waits until the engine has found something. Dropping the future loses nothing.
    pub(crate) async fn advanced(study: &mut Option<Self>) {
        let Some(study) = study else { return future::pending().await };
        match (next_report(&mut study.errand).await, &mut study.task) {
            // An analysis that was out of sight starts again from the first depth.
            (Finding::Lines { depth, lines }, Task::Analysis { depth: shown, .. })
                if depth >= *shown =>
            {
                study.task = Task::Analysis { depth, lines };
            }
            (Finding::Judged(judgement), Task::Retry { chances, .. }) => {
                *chances = Some((percent(judgement.best), percent(judgement.played)));
                study.stage = if judgement.slip.is_some() { Stage::Failed } else { Stage::Passed };
            }
            _ => {}
        }
    }

    pub(crate) fn view(&self) -> StudyView {
        let mut game = GameView::new(&self.id, &self.game);
        game.hint = self.hint.as_ref().and_then(Hint::view);
        if self.stage != Stage::Open {
            game.targets.clear();
        }
        let task = match self.task {
            Task::Lesson { index, lesson } => TaskView::Lesson {
                topic: lesson.topic.into(),
                number: index + 1,
                count: Lesson::ALL.len(),
            },
            Task::Puzzle { index, puzzle, next } => {
                let alike = |other: &&Puzzle| other.grade() == puzzle.grade();
                TaskView::Puzzle {
                    grade: puzzle.grade().into(),
                    number: Puzzle::all()[..=index].iter().filter(alike).count(),
                    moves: puzzle.moves,
                    moves_left: self.moves_left(),
                    next,
                }
            }
            Task::Analysis { depth, ref lines } => {
                TaskView::Analysis { depth, lines: lines.clone() }
            }
            Task::Retry { chances, .. } => TaskView::Retry { chances },
        };
        if !matches!(task, TaskView::Analysis { .. }) {
            let coach = api::Seat::Computer { level: Level::MAX.number() };
            let seat =
                |side| if side == self.own_side() { api::Seat::Human } else { coach.clone() };
            game.seats = PerSide::each(seat);
        }
        let side = self.own_side().into();
        StudyView {
            game,
            plies: PlyView::last(&self.game, self.new_plies),
            task,
            side,
            stage: self.stage,
        }
    }
}
