//! One `go`: a search on a thread of its own, and the lines that it prints.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ataxx_engine::{Clock, Engine, Level, Limits, Query, Report, plies_to_end};
use ataxx_rules::{Move, Position, Side};

use super::command::Go;
use crate::print;

pub(super) struct Question {
    pub(super) position: Position,
    pub(super) go: Go,
    pub(super) lines: usize,
    pub(super) level: Option<Level>,
}

pub(super) struct Thinking {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    endless: bool,
    /// After `go infinite` the move is held back until this is dropped.
    hold: Sender<()>,
}

impl Question {
    pub(super) fn query(&self) -> Result<Query, String> {
        let (go, side) = (&self.go, usize::from(self.position.turn() == Side::Blue));
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) = (go.depth, go.nodes, go.move_time);
        // Given only the opponent's clock, it is safer to go by that than to think for ever.
        limits.clock = go.times[side].or(go.times[1 - side]).map(|remaining| Clock {
            remaining,
            increment: go.increments[side],
            moves_to_go: go.moves_to_go,
        });
        let mut query = Query::from(limits);
        query.lines = self.lines;
        for text in &go.moves {
            let mv = self.position.parse_move(text);
            query.moves.push(mv.map_err(|error| format!("searchmoves: {error}"))?);
        }
        Ok(query)
    }

    fn answer(&self, engine: &Engine, query: &Query, stop: &AtomicBool) -> Option<Move> {
        if let Some(level) = self.level {
            return engine.play_within(&self.position, level, rand::random(), query, stop);
        }
        let (started, mut shown) = (Instant::now(), 0);
        let report = engine.search(&self.position, query, stop, |report| {
            show(report, started);
            shown = report.nodes;
        })?;
        if report.nodes != shown {
            show(&report, started);
        }
        Some(report.best())
    }
}

impl Thinking {
    pub(super) fn start(
        engine: Arc<Engine>,
        question: Question,
        query: Query,
        stop: Arc<AtomicBool>,
    ) -> io::Result<Self> {
        let Limits { depth, nodes, time, clock, .. } = query.limits;
        let unlimited = depth.is_none() && nodes.is_none() && time.is_none() && clock.is_none();
        let endless = question.go.infinite || unlimited && question.level.is_none();
        let ((hold, held), stopped) = (mpsc::channel(), Arc::clone(&stop));
        let thread = thread::Builder::new().spawn(move || {
            let best = question.answer(&engine, &query, &stopped);
            if best.is_none() {
                let _ = print("info string the game is over");
            }
            if question.go.infinite {
                let _ = held.recv();
            }
            let _ = print(&format!("bestmove {}", best.unwrap_or(Move::Pass)));
        })?;
        Ok(Self { thread, stop, endless, hold })
    }

    /// Waits for the move. A search that would never end is stopped.
    pub(super) fn finish(self) {
        if self.endless {
            self.stop.store(true, Ordering::Relaxed);
        }
        drop(self.hold);
        let _ = self.thread.join();
    }
}

fn show(report: &Report, started: Instant) {
    let (depth, nodes, time) = (report.depth, report.nodes, started.elapsed());
    let rate = (nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
    for (number, line) in (1..).zip(&report.lines) {
        let score = match plies_to_end(line.score) {
            Some(plies) => format!("mate {}", line.score.signum() * ((plies + 1) / 2)),
            None => format!("cp {}", line.score),
        };
        let moves: Vec<String> = line.moves.iter().map(Move::to_string).collect();
        let (time, moves) = (time.as_millis(), moves.join(" "));
        let _ = print(&format!(
            "info depth {depth} multipv {number} score {score} nodes {nodes} nps {rate} time {time} pv {moves}"
        ));
    }
}
