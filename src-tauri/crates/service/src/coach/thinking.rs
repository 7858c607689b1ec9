//! What the engine does for a study.

use std::sync::Arc;
use std::time::Duration;

use ataxx_coach::{Judgement, Outlook, Reviewer};
use ataxx_engine::{Engine, Line, Query, Report};
use ataxx_rules::{Move, Position};

use crate::api::{LineView, MoveView};
use crate::errand::Errand;

const LINES: usize = 3;
const MOVES_A_LINE: usize = 12;
/// An analysis that is left open must not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(super) enum Finding {
    Lines { depth: u8, lines: Vec<LineView> },
    Judged(Judgement),
}

pub(super) fn analyse(position: Position, engine: &Arc<Engine>) -> Errand<Finding> {
    let (engine, mut query) = (Arc::clone(engine), Query::default());
    (query.lines, query.limits.time) = (LINES, Some(LONGEST_ANALYSIS));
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
            report(Finding::Lines { depth, lines: lines.iter().filter_map(view).collect() });
        });
    })
}

pub(super) fn judge(position: Position, mv: Move) -> Errand<Finding> {
    Errand::start(Duration::ZERO, move |stop, report| {
        let review = Reviewer::new(stop).review(position, &[mv], |_| ());
        review.into_iter().flat_map(|it| it.moves).map(Finding::Judged).for_each(report);
    })
}
