//! Free play for both sides, under the engine's best lines.

use ataxx_coach::Outlook;
use ataxx_engine::{Line, Report};
use ataxx_game::{Event, Ply};
use ataxx_rules::{Move, Position};

use super::board::Board;
use crate::api::{LineView, MoveView, Stage, StudyView, TaskView};
use crate::context::Context;
use crate::search::Search;
use crate::shell::JobId;

const MOVES_A_LINE: usize = 12;

#[derive(Clone, Copy)]
enum Step {
    Move(Move),
    /// The other side is to move. No game can hold that, so the board starts afresh there.
    SwitchSides,
}

pub(super) struct Analysis {
    pub(super) board: Board,
    pub(super) in_sight: bool,
    start: Position,
    steps: Vec<Step>,
    /// The steps that lead to the board. The others are there for Redo.
    taken: usize,
    job: Option<JobId>,
    depth: u8,
    lines: Vec<LineView>,
}

impl Analysis {
    pub(super) fn new(start: Position, plies: &[Ply], cx: &mut Context) -> Self {
        let chosen = plies.iter().map(|ply| ply.mv).filter(|&mv| mv != Move::Pass);
        let mut analysis = Self {
            board: Board::new(start, cx),
            in_sight: true,
            start,
            steps: chosen.map(Step::Move).collect(),
            taken: 0,
            job: None,
            depth: 0,
            lines: Vec::new(),
        };
        analysis.replay(analysis.steps.len());
        analysis
    }

    pub(super) fn submit(&mut self, event: Event) {
        match event {
            Event::Answer { mv, .. } => self.branch(Step::Move(mv)),
            Event::Undo if self.taken > 0 => self.replay(self.taken - 1),
            Event::Redo => self.advance(),
            _ => {}
        }
    }

    pub(super) fn switch_sides(&mut self) {
        if self.switched().is_some() {
            self.branch(Step::SwitchSides);
        }
    }

    /// None if the other side would have no move to make.
    fn switched(&self) -> Option<Position> {
        let position = self.board.position();
        let other = !position.turn();
        let can_move = position.outcome().is_none() && !position.targets(other).is_empty();
        can_move.then(|| position.as_start(other))
    }

    fn branch(&mut self, step: Step) {
        self.steps.truncate(self.taken);
        self.steps.push(step);
        self.advance();
    }

    fn advance(&mut self) {
        let Some(&step) = self.steps.get(self.taken) else { return };
        self.board.mark_as_shown();
        match step {
            Step::Move(mv) => self.board.play([mv]),
            Step::SwitchSides => self.switched().into_iter().for_each(|it| self.board.restart(it)),
        }
        self.taken += 1;
        self.forget_lines();
    }

    fn replay(&mut self, steps: usize) {
        self.board.restart(self.start);
        self.taken = 0;
        (0..steps).for_each(|_| self.advance());
        self.board.mark_as_shown();
        self.forget_lines();
    }

    fn forget_lines(&mut self) {
        (self.job, self.depth, self.lines) = Default::default();
    }

    /// Starts or stops the search, as is due.
    pub(super) fn think(&mut self, allowed: bool, cx: &mut Context) {
        let start = || cx.search(Search::Analysis { position: *self.board.position() });
        self.job = (allowed && self.in_sight).then(|| self.job.unwrap_or_else(start));
    }

    pub(super) fn job(&self) -> Option<JobId> {
        self.job
    }

    pub(super) fn take_lines(&mut self, report: &Report) {
        // A search that was out of sight starts again from the first depth.
        if report.depth >= self.depth {
            let view = |line| line_view(self.board.position(), line);
            (self.depth, self.lines) =
                (report.depth, report.lines.iter().filter_map(view).collect());
        }
    }

    pub(super) fn view(&self) -> StudyView {
        let (depth, lines) = (self.depth, self.lines.clone());
        let task = TaskView::Analysis { depth, lines, can_switch_sides: self.switched().is_some() };
        let mut view = self.board.view(task, self.start.turn(), Stage::Open);
        (view.game.can_undo, view.game.can_redo) = (self.taken > 0, self.taken < self.steps.len());
        view
    }
}

fn line_view(position: &Position, line: &Line) -> Option<LineView> {
    let text = |&mv: &Move| (mv != Move::Pass).then(|| mv.to_string());
    Some(LineView {
        outlook: Outlook::of(position, line.score),
        first: MoveView::new(position, *line.moves.first()?)?,
        moves: line.moves.iter().take(MOVES_A_LINE).map(text).collect(),
    })
}
