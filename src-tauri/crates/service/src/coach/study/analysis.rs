//! Free play for both sides, under the engine's best lines.

use std::sync::Arc;
use std::time::Duration;

use ataxx_coach::Outlook;
use ataxx_engine::{Engine, Line, Query, Report};
use ataxx_game::{Event, Ply};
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

pub(crate) struct Analysis {
    pub(super) board: Board,
    pub(crate) in_sight: bool,
    search: Option<Errand<Findings>>,
    findings: Findings,
}

impl Analysis {
    pub(crate) fn new(start: Position, plies: &[Ply]) -> Self {
        let mut board = Board::new(start);
        board.play(plies.iter().map(|ply| ply.mv).filter(|&mv| mv != Move::Pass));
        board.mark_as_shown();
        Self { board, in_sight: true, search: None, findings: Findings::default() }
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let before = *self.board.position();
        self.board.mark_as_shown();
        match action {
            Action::Move { request, from, to } => {
                self.board.play(chosen_move(self.board.game(), request, &from, &to)?);
            }
            Action::Undo => self.board.handle(Event::Undo),
            Action::Redo => self.board.handle(Event::Redo),
            _ => {}
        }
        if *self.board.position() != before {
            (self.search, self.findings) = Default::default();
        }
        Ok(())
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
        let side = self.board.game().start().turn();
        self.board.view(TaskView::Analysis { depth, lines }, side, Stage::Open)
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
