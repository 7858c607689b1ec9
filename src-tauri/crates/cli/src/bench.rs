//! `ataxx bench`. Its count of nodes changes with any change to the search or the weights, and
//! with nothing else.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use ataxx_engine::{Engine, Limits};
use ataxx_rules::Position;

use crate::output::{Outcome, print};

/// Openings, middle games and endings, on small, standard and large boards.
const POSITIONS: &str = include_str!("bench.txt");

pub(crate) fn run(depth: u8) -> Outcome {
    let (mut engine, mut limits) = (Engine::default(), Limits::default());
    limits.depth = Some(depth);
    let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
    for fen in POSITIONS.lines() {
        let position: Position = fen.parse()?;
        engine.clear();
        let started = Instant::now();
        let report = engine.search(&position, &limits.into(), &AtomicBool::new(false), |_| ());
        let (nodes, time) = (report.map_or(0, |report| report.nodes), started.elapsed());
        print(&format!("{fen}\t{}", rate(nodes, time)))?;
        (all_nodes, all_time) = (all_nodes + nodes, all_time + time);
    }
    Ok(print(&rate(all_nodes, all_time))?)
}

fn rate(nodes: u64, time: Duration) -> String {
    format!("{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64().max(1e-6))
}
