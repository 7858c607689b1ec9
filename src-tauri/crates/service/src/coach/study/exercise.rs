//! A move to find: in a lesson, in a puzzle, or in place of a weak one of the player's own.

use std::time::Duration;

use ataxx_coach::{Judgement, Lesson, Puzzle, Reviewer, Solver};
use ataxx_engine::Level;
use ataxx_game::{Event, Ply};
use ataxx_rules::{Move, Position, Side};

use super::board::Board;
use crate::api::{Action, PerSide, Refusal, Seat, Stage, StudyView, TaskView, chosen_move};
use crate::coach::{Hint, percent};
use crate::errand::{Errand, next_report};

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

pub(crate) struct Exercise {
    pub(super) board: Board,
    task: Task,
    /// The person's.
    side: Side,
    stage: Stage,
    hint: Option<Hint>,
    judging: Option<Errand<Judgement>>,
    judgement: Option<Judgement>,
}

impl Exercise {
    fn new(task: Task, board: Board) -> Self {
        let side = board.position().turn();
        Self { board, task, side, stage: Stage::Open, hint: None, judging: None, judgement: None }
    }

    pub(crate) fn lesson(index: usize) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        let mut board = Board::new(lesson.start());
        board.play(lesson.prelude());
        Some(Self::new(Task::Lesson { lesson, number: index + 1 }, board))
    }

    /// `next` is the one to offer after it.
    pub(crate) fn puzzle(index: usize, next: usize) -> Option<Self> {
        let puzzle = *Puzzle::all().get(index)?;
        let alike = |other: &&Puzzle| other.grade() == puzzle.grade();
        let number = Puzzle::all()[..=index].iter().filter(alike).count();
        Some(Self::new(Task::Puzzle { puzzle, number, next }, Board::new(puzzle.position)))
    }

    /// None unless the review's `verdict` marks the ply.
    pub(crate) fn retry(ply: &Ply, verdict: Judgement) -> Option<Self> {
        let task = Task::Retry { better: verdict.slip?.better, marked: ply.mv, verdict };
        Some(Self::new(task, Board::new(ply.before)))
    }

    pub(crate) fn solved_puzzle(&self) -> Option<&Puzzle> {
        let Task::Puzzle { puzzle, .. } = &self.task else { return None };
        (self.stage == Stage::Passed).then_some(puzzle)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let open = self.stage == Stage::Open;
        match action {
            Action::Move { request, from, to } if open => {
                if let Some(mv) = chosen_move(self.board.game(), request, &from, &to)? {
                    self.stage = self.attempt(mv);
                }
            }
            Action::Hint if open => self.give_hint(),
            Action::Undo if !open => self.take_back_attempt(),
            _ => {}
        }
        Ok(())
    }

    fn attempt(&mut self, mv: Move) -> Stage {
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
                self.judging = Some(judge(before, mv, verdict));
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

    pub(super) async fn judged(&mut self) {
        let judgement = next_report(&mut self.judging).await;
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

    fn give_hint(&mut self) {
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
                TaskView::Lesson { topic: lesson.topic.into(), number, count: Lesson::ALL.len() }
            }
            Task::Puzzle { puzzle, number, next } => TaskView::Puzzle {
                grade: puzzle.grade().into(),
                number,
                moves: puzzle.moves,
                moves_left: self.moves_left(),
                next,
            },
            Task::Retry { .. } => TaskView::Retry {
                chances: self.judgement.map(|it| (percent(it.best), percent(it.played))),
            },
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

fn judge(position: Position, mv: Move, verdict: Judgement) -> Errand<Judgement> {
    Errand::start(Duration::ZERO, move |stop, report| {
        Reviewer::new(stop).judge_instead(position, mv, &verdict).into_iter().for_each(report);
    })
}
