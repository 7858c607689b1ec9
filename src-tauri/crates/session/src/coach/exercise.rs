//! A move to find: in a lesson, in a puzzle, or in place of a weak one of the player's own.

use ataxx_coach::{Judgement, Lesson, Puzzle, Solver};
use ataxx_engine::Level;
use ataxx_game::{Event, Ply};
use ataxx_rules::{Move, Side};

use super::board::Board;
use crate::api::{Chances, PerSide, Seat, Stage, StudyView, TaskView};
use crate::archive::Change;
use crate::context::Context;
use crate::play::Hint;
use crate::records::Step;
use crate::search::Search;
use crate::shell::JobId;

enum Task {
    Lesson {
        lesson: Lesson,
        number: usize,
    },
    Puzzle {
        puzzle: Puzzle,
        number: usize,
        next: usize,
    },
    /// The review's own move always passes, and the one that it marked never does.
    Retry {
        better: Move,
        marked: Move,
        verdict: Judgement,
    },
}

pub(super) struct Exercise {
    pub(super) board: Board,
    task: Task,
    /// The person's.
    side: Side,
    stage: Stage,
    hint: Option<Hint>,
    judging: Option<JobId>,
    judgement: Option<Judgement>,
}

impl Exercise {
    fn new(task: Task, board: Board) -> Self {
        let side = board.position().turn();
        Self { board, task, side, stage: Stage::Open, hint: None, judging: None, judgement: None }
    }

    pub(super) fn lesson(index: usize, cx: &mut Context) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        let mut board = Board::new(lesson.start(), cx);
        board.play(lesson.prelude());
        Some(Self::new(Task::Lesson { lesson, number: index + 1 }, board))
    }

    /// `next` is the one to offer after it.
    pub(super) fn puzzle(index: usize, next: usize, cx: &mut Context) -> Option<Self> {
        let puzzle = *Puzzle::all().get(index)?;
        let alike = |other: &&Puzzle| other.grade() == puzzle.grade();
        let number = Puzzle::all()[..=index].iter().filter(alike).count();
        Some(Self::new(Task::Puzzle { puzzle, number, next }, Board::new(puzzle.position, cx)))
    }

    /// None unless the review's `verdict` marks the ply.
    pub(super) fn retry(ply: &Ply, verdict: Judgement, cx: &mut Context) -> Option<Self> {
        let task = Task::Retry { better: verdict.slip?.better, marked: ply.mv, verdict };
        Some(Self::new(task, Board::new(ply.before, cx)))
    }

    pub(super) fn submit(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Answer { mv, .. } if self.stage == Stage::Open => {
                self.stage = self.attempt(mv, cx);
                if let (Stage::Passed, &Task::Puzzle { puzzle, .. }) = (self.stage, &self.task) {
                    cx.save(Change::Progress(Step::Solved(puzzle)));
                }
            }
            Event::Undo if self.stage != Stage::Open => self.take_back_attempt(),
            _ => {}
        }
    }

    fn attempt(&mut self, mv: Move, cx: &mut Context) -> Stage {
        let (before, moves_left) = (*self.board.position(), self.moves_left());
        self.hint = None;
        self.board.mark_as_shown();
        self.board.play([mv]);
        match self.task {
            Task::Lesson { lesson, .. } => passed_if(lesson.is_passed_by(&before, mv)),
            Task::Puzzle { .. } => {
                self.defend(Solver::default().wins_with(&before, mv, moves_left))
            }
            Task::Retry { better, .. } if mv == better => Stage::Passed,
            Task::Retry { marked, verdict, .. } if mv == marked => {
                self.judgement = Some(verdict);
                Stage::Failed
            }
            Task::Retry { verdict, .. } => {
                self.judging =
                    Some(cx.search(Search::Retry { position: before, mv, reviewed: verdict }));
                Stage::Judging
            }
        }
    }

    /// Replies to a move in a puzzle. Where the person is left without a move, it goes on.
    fn defend(&mut self, still_wins: bool) -> Stage {
        while self.board.game().verdict().is_none() && self.board.position().turn() != self.side {
            let reply = Solver::default().best_defence(self.board.position(), self.moves_left());
            self.board.play(reply);
            if !still_wins {
                break;
            }
        }
        let goes_on = still_wins && self.board.game().verdict().is_none();
        if goes_on { Stage::Open } else { passed_if(still_wins) }
    }

    pub(super) fn job(&self) -> Option<JobId> {
        self.judging
    }

    pub(super) fn take_judgement(&mut self, judgement: Judgement) {
        (self.stage, self.judgement) = (passed_if(judgement.slip.is_none()), Some(judgement));
    }

    /// Back to just before the person's last move.
    fn take_back_attempt(&mut self) {
        self.board.handle(Event::Undo);
        while self.board.game().can_undo() && self.board.position().turn() != self.side {
            self.board.handle(Event::Undo);
        }
        (self.stage, self.judging, self.judgement) = (Stage::Open, None, None);
        // A beginner who went wrong is shown the whole move.
        if matches!(self.task, Task::Lesson { .. }) {
            (0..2).for_each(|_| self.give_hint());
        }
    }

    fn moves_left(&self) -> u8 {
        let Task::Puzzle { puzzle, .. } = self.task else { return 0 };
        usize::from(puzzle.moves).saturating_sub(self.board.game().plies().len().div_ceil(2)) as u8
    }

    pub(super) fn give_hint(&mut self) {
        if self.stage != Stage::Open {
            return;
        }
        if let Some(hint) = &mut self.hint {
            return hint.reveal();
        }
        let position = self.board.position();
        let best = match self.task {
            Task::Lesson { lesson, .. } => lesson.example(),
            Task::Puzzle { .. } => Solver::default().winning_move(position, self.moves_left()),
            Task::Retry { better, .. } => Some(better),
        };
        self.hint = Some(Hint::known(*position, best));
    }

    pub(super) fn view(&self) -> StudyView {
        let task = match self.task {
            Task::Lesson { lesson, number } => {
                TaskView::Lesson { topic: lesson.topic, number, count: Lesson::ALL.len() }
            }
            Task::Puzzle { puzzle, number, next } => TaskView::Puzzle {
                grade: puzzle.grade(),
                number,
                moves: puzzle.moves,
                moves_left: self.moves_left(),
                next,
            },
            Task::Retry { .. } => TaskView::Retry { chances: self.judgement.map(Chances::from) },
        };
        let mut view = self.board.view(task, self.side, self.stage);
        let coach = Seat::Computer { level: Level::MAX.number() };
        view.game.seats =
            PerSide::each(|side| if side == self.side { Seat::Human } else { coach.clone() });
        view.game.hint = self.hint.as_ref().and_then(Hint::view);
        if self.stage != Stage::Open {
            view.game.targets.clear();
        }
        view
    }
}

fn passed_if(passed: bool) -> Stage {
    if passed { Stage::Passed } else { Stage::Failed }
}
