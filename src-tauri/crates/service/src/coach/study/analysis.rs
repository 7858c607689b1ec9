//! Free play for both sides, under the engine's best lines.

use std::sync::Arc;
use std::time::Duration;

use ataxx_coach::Outlook;
use ataxx_engine::{Engine, Line, Query, Report};
use ataxx_game::Ply;
use ataxx_rules::{Move, Position};

use super::board::Board;
use crate::api::{Action, LineView, MoveView, Refusal, Stage, StudyView, TaskView, chosen_move};
use crate::errand::{Errand, next_report};

const LINES: usize = 3;
const MOVES_A_LINE: usize = 12;
/// An analysis that is left open must not drain a battery.
const LONGEST_SEARCH: Duration = Duration::from_secs(120);

#[derive(Clone, Default)]
struct Findings {
    depth: u8,
    lines: Vec<LineView>,
}

#[derive(Clone, Copy)]
enum Step {
    Move(Move),
    /// The other side is to move. No game can hold that, so the board starts afresh there.
    SwitchSides,
}

pub(crate) struct Analysis {
    pub(super) board: Board,
    pub(crate) in_sight: bool,
    start: Position,
    steps: Vec<Step>,
    /// The steps that lead to the board. The others are there for Redo.
    taken: usize,
    /// Names the state, since the board's own count starts afresh with it.
    request: u32,
    search: Option<Errand<Findings>>,
    findings: Findings,
}

impl Analysis {
    pub(crate) fn new(start: Position, plies: &[Ply]) -> Self {
        let chosen = plies.iter().map(|ply| ply.mv).filter(|&mv| mv != Move::Pass);
        let mut analysis = Self {
            board: Board::new(start),
            in_sight: true,
            start,
            steps: chosen.map(Step::Move).collect(),
            taken: 0,
            request: 0,
            search: None,
            findings: Findings::default(),
        };
        analysis.replay(analysis.steps.len());
        analysis
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Move { request, from, to } if request == self.request => {
                let game = self.board.game();
                if let Some(mv) = chosen_move(game, game.request().0, &from, &to)? {
                    self.branch(Step::Move(mv));
                }
            }
            Action::Undo if self.taken > 0 => self.replay(self.taken - 1),
            Action::Redo => self.advance(),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn switch_sides(&mut self) {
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
        self.note_change();
    }

    fn replay(&mut self, steps: usize) {
        self.board.restart(self.start);
        self.taken = 0;
        (0..steps).for_each(|_| self.advance());
        self.board.mark_as_shown();
        self.note_change();
    }

    fn note_change(&mut self) {
        self.request = self.request.wrapping_add(1);
        (self.search, self.findings) = Default::default();
    }

    /// Starts or stops the search, as is due.
    pub(crate) fn think(&mut self, allowed: bool, engine: &Arc<Engine>) {
        if allowed && self.in_sight {
            self.search.get_or_insert_with(|| search(*self.board.position(), engine));
        } else {
            self.search = None;
        }
    }

    pub(super) async fn deepened(&mut self) {
        let findings = next_report(&mut self.search).await;
        // A search that was out of sight starts again from the first depth.
        if findings.depth >= self.findings.depth {
            self.findings = findings;
        }
    }

    pub(super) fn view(&self) -> StudyView {
        let Findings { depth, lines } = self.findings.clone();
        let task = TaskView::Analysis { depth, lines, can_switch_sides: self.switched().is_some() };
        let mut view = self.board.view(task, self.start.turn(), Stage::Open);
        view.game.request = self.request;
        (view.game.can_undo, view.game.can_redo) = (self.taken > 0, self.taken < self.steps.len());
        view
    }
}

fn search(position: Position, engine: &Arc<Engine>) -> Errand<Findings> {
    let (engine, mut query) = (Arc::clone(engine), Query::default());
    (query.lines, query.limits.time) = (LINES, Some(LONGEST_SEARCH));
    let view = move |line: &Line| {
        let text = |&mv: &Move| (mv != Move::Pass).then(|| mv.to_string());
        Some(LineView {
            outlook: Outlook::of(&position, line.score).into(),
            first: MoveView::new(&position, *line.moves.first()?)?,
            moves: line.moves.iter().take(MOVES_A_LINE).map(text).collect(),
        })
    };
    Errand::start(Duration::ZERO, move |stop, report| {
        engine.search(&position, &query, stop, |&Report { depth, ref lines, .. }| {
            report(Findings { depth, lines: lines.iter().filter_map(view).collect() });
        });
    })
}
