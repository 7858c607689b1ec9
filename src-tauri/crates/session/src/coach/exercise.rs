//! A move to find: in a lesson, in a puzzle, or in place of a weak one of the player's own.

use ataxx_coach::{Lesson, Mark, Puzzle, Slip, Solver};
use ataxx_engine::Level;
use ataxx_game::Event;
use ataxx_rules::{Move, Position, Side};

use super::board::Board;
use crate::api::{Chances, PerColour, Seat, Stage, StudyView, TaskView};
use crate::archive::Change;
use crate::context::Context;
use crate::play::Hint;
use crate::records::{Mistake, Step};
use crate::search::Search;
use crate::shell::JobId;

enum Task {
    Lesson {
        lesson: Lesson,
        number: usize,
    },
    Puzzle {
        puzzle: &'static Puzzle,
        next: usize,
    },
    /// The review's own move always passes, and the one that it marked never does.
    Retry {
        mistake: Box<Mistake>,
        slip: Slip,
        next: Option<usize>,
    },
}

pub(super) struct Exercise {
    pub(super) board: Board,
    task: Task,
    /// The person's.
    start: Position,
    side: Side,
    stage: Stage,
    hint: Option<Hint>,
    judging: Option<JobId>,
    chances: Option<Chances>,
}

impl Exercise {
    fn new(task: Task, start: Position, prelude: Vec<Move>, cx: &mut Context) -> Self {
        let mut board = Board::new(start, cx);
        board.play(prelude);
        let (side, stage) = (board.position().mover().side().unwrap_or(start.turn()), Stage::Open);
        Self { board, start, task, side, stage, hint: None, judging: None, chances: None }
    }

    /// It has two players, as the start has.
    fn position(&self) -> Position {
        self.board.position().of_two().unwrap_or(self.start)
    }

    pub(super) fn lesson(index: usize, cx: &mut Context) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        let task = Task::Lesson { lesson, number: index + 1 };
        Some(Self::new(task, lesson.start(), Vec::from_iter(lesson.prelude()), cx))
    }

    /// `next` is the one to offer after it.
    pub(super) fn puzzle(index: usize, next: usize, cx: &mut Context) -> Option<Self> {
        let puzzle = Puzzle::all().get(index)?;
        Some(Self::new(Task::Puzzle { puzzle, next }, puzzle.position, Vec::new(), cx))
    }

    /// None unless the review has found a better move.
    pub(super) fn retry(mistake: Mistake, next: Option<usize>, cx: &mut Context) -> Option<Self> {
        let task = Task::Retry { slip: mistake.judgement.slip?, mistake: Box::new(mistake), next };
        Some(Self::new(task, mistake.position, Vec::new(), cx))
    }

    fn reach(&mut self, stage: Stage, cx: &mut Context) {
        self.stage = stage;
        if stage == Stage::Passed && !matches!(self.task, Task::Lesson { .. }) {
            cx.save(Change::Progress(Step::Solved(self.start)));
        }
    }

    pub(super) fn submit(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Answer { mv, .. } if self.stage == Stage::Open => {
                let stage = self.attempt(mv, cx);
                self.reach(stage, cx);
            }
            Event::Undo if self.stage != Stage::Open => self.take_back_attempt(),
            _ => {}
        }
    }

    fn attempt(&mut self, mv: Move, cx: &mut Context) -> Stage {
        let (before, moves_left) = (self.position(), self.moves_left());
        let plies = self.board.game().plies().len();
        self.hint = None;
        self.board.mark_as_shown();
        self.board.play([mv]);
        match self.task {
            Task::Lesson { lesson, .. } => passed_if(lesson.is_passed_by(&before, mv)),
            Task::Puzzle { puzzle, .. } if puzzle.is_proved => {
                self.defend(Solver::default().wins_with(&before, mv, moves_left))
            }
            Task::Puzzle { puzzle, .. } if puzzle.line.get(plies) == Some(&mv) => {
                self.follow(&puzzle.line)
            }
            Task::Puzzle { .. } => self.punish(),
            Task::Retry { slip, .. } if mv == slip.better => Stage::Passed,
            Task::Retry { ref mistake, .. } if mv == mistake.played => {
                self.chances = Some(mistake.judgement.into());
                Stage::Failed
            }
            Task::Retry { .. } => {
                self.judging = Some(cx.search(Search::Retry { position: before, mv }));
                Stage::Judging
            }
        }
    }

    fn is_their_turn(&self) -> bool {
        self.board.game().verdict().is_none() && self.board.position().mover() != self.side
    }

    fn follow(&mut self, line: &[Move]) -> Stage {
        while let Some(&reply) =
            line.get(self.board.game().plies().len()).filter(|_| self.is_their_turn())
        {
            self.board.play([reply]);
        }
        if self.board.game().plies().len() < line.len() { Stage::Open } else { Stage::Passed }
    }

    /// Answers a wrong move with the biggest capture.
    fn punish(&mut self) -> Stage {
        if self.is_their_turn() {
            self.board.play(Solver::default().best_defence(&self.position(), 0));
        }
        Stage::Failed
    }

    /// Replies to a move in a puzzle. Where the person is left without a move, it goes on.
    fn defend(&mut self, still_wins: bool) -> Stage {
        while self.is_their_turn() {
            let reply = Solver::default().best_defence(&self.position(), self.moves_left());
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

    /// It is held to the review's own figures. A search of its own for the best move would set
    /// another measure, and could pass what is no better than the move that was played.
    pub(super) fn take_chance(&mut self, chance: f64, cx: &mut Context) {
        let Task::Retry { ref mistake, .. } = self.task else { return };
        let (best, old_loss) = (mistake.judgement.best.max(chance), mistake.judgement.loss());
        self.chances = Some(Chances { best: best.round() as u8, played: chance.round() as u8 });
        self.reach(
            passed_if(Mark::for_loss(best - chance).is_none() && best - chance < old_loss),
            cx,
        );
    }

    /// Back to just before the person's last move.
    fn take_back_attempt(&mut self) {
        self.board.handle(Event::Undo);
        while self.board.game().can_undo() && self.board.position().mover() != self.side {
            self.board.handle(Event::Undo);
        }
        (self.stage, self.judging, self.chances) = (Stage::Open, None, None);
        // A beginner who went wrong is shown the whole move.
        if matches!(self.task, Task::Lesson { .. }) {
            (0..2).for_each(|_| self.give_hint());
        }
    }

    fn moves_left(&self) -> u8 {
        let Task::Puzzle { puzzle, .. } = self.task else { return 0 };
        usize::from(puzzle.moves()).saturating_sub(self.board.game().plies().len().div_ceil(2))
            as u8
    }

    pub(super) fn give_hint(&mut self) {
        if self.stage != Stage::Open {
            return;
        }
        if let Some(hint) = &mut self.hint {
            return hint.reveal();
        }
        let position = self.position();
        let best = match self.task {
            Task::Lesson { lesson, .. } => lesson.example(),
            Task::Puzzle { puzzle, .. } if puzzle.is_proved => {
                Solver::default().winning_move(&position, self.moves_left())
            }
            Task::Puzzle { puzzle, .. } => {
                puzzle.line.get(self.board.game().plies().len()).copied()
            }
            Task::Retry { slip, .. } => Some(slip.better),
        };
        self.hint = Some(Hint::known(position.into(), best));
    }

    pub(super) fn view(&self) -> StudyView {
        let task = match self.task {
            Task::Lesson { lesson, number } => {
                TaskView::Lesson { topic: lesson.topic, number, count: Lesson::ALL.len() }
            }
            Task::Puzzle { puzzle, next } => TaskView::Puzzle {
                grade: puzzle.grade,
                theme: puzzle.theme,
                to_win: puzzle.is_proved,
                moves: puzzle.moves(),
                moves_left: self.moves_left(),
                next,
            },
            Task::Retry { next, .. } => TaskView::Retry { chances: self.chances, next },
        };
        let mut view = self.board.view(task, self.side, self.stage);
        let coach = Seat::Computer { level: Level::MAX.number() };
        view.game.seats = PerColour::each(&self.start, |side| {
            if side == self.side { Seat::Human } else { coach.clone() }
        });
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
