//! One `go`: its search, and the lines that it prints.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ataxx_engine::{Character, Clock, Engine, Level, Limits, Query, Report, plies_to_end};
use ataxx_party::Strength;
use ataxx_rules::{AnyPosition, Move, Side};

use super::command::Go;
use crate::output::print;

/// For a `go` whose only limits were not understood. Its client will send no `stop`.
const TIME_WITHOUT_A_LIMIT: Duration = Duration::from_secs(1);
const PARTY_CLOCK_SHARES: u32 = 30;

/// The options that each `go` reads.
#[derive(Clone, Copy)]
pub(super) struct GoOptions {
    pub(super) lines: usize,
    pub(super) level: Option<Level>,
    pub(super) character: Option<Character>,
    pub(super) move_overhead: Duration,
}

pub(super) struct Question {
    position: AnyPosition,
    query: Query,
    level: Option<Level>,
    infinite: bool,
    ignored: Vec<String>,
}

impl Question {
    pub(super) fn new(position: AnyPosition, go: Go, options: GoOptions) -> Self {
        let GoOptions { lines, level, character, move_overhead } = options;
        // An analysis has no style, so a character needs a level.
        let level = level.or(character.map(|_| Level::MAX));
        let side = usize::from(position.mover() == Side::Blue);
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) = (go.depth, go.nodes, go.move_time);
        limits.move_overhead = move_overhead;
        // Given only the opponent's clock, it is safer to go by that than to think for ever.
        limits.clock = go.times[side].or(go.times[1 - side]).map(|remaining| Clock {
            remaining,
            increment: go.increments[side],
            moves_to_go: go.moves_to_go,
        });
        let (mut query, mut ignored) = (Query::from(limits), go.ignored);
        (query.lines, query.character) = (lines, character);
        for text in &go.moves {
            match position.parse_move(text) {
                Ok(mv) => query.moves.push(mv),
                Err(error) => ignored.push(format!("searchmoves: {error}")),
            }
        }
        let mut question = Self { position, query, level, infinite: go.infinite, ignored };
        if question.is_endless() && !question.infinite && !question.ignored.is_empty() {
            question.query.limits.time = Some(TIME_WITHOUT_A_LIMIT);
        }
        question
    }

    pub(super) fn is_endless(&self) -> bool {
        let Limits { depth, nodes, time, clock, .. } = self.query.limits;
        let unlimited = depth.is_none() && nodes.is_none() && time.is_none() && clock.is_none();
        self.infinite || unlimited && self.level.is_none()
    }

    /// Whoever sets `stop` must also unpark the thread.
    pub(super) fn answer(&self, engine: &Engine, stop: &AtomicBool) {
        for cause in &self.ignored {
            let _ = print(&format!("info string {cause}, so it is ignored"));
        }
        let best = self.search(engine, stop);
        if best.is_none() {
            let _ = print("info string the game is over");
        }
        while self.infinite && !stop.load(Ordering::Relaxed) {
            thread::park();
        }
        let _ = print(&format!("bestmove {}", best.unwrap_or(Move::Pass)));
    }

    fn search(&self, engine: &Engine, stop: &AtomicBool) -> Option<Move> {
        let Some(position) = self.position.of_two() else { return self.search_party(stop) };
        let query = &self.query;
        if let Some(level) = self.level {
            return engine.play_within(&position, level, rand::random(), query, stop);
        }
        let (started, mut shown) = (Instant::now(), 0);
        let report = engine.search(&position, query, stop, |report| {
            show(report, started);
            shown = report.nodes;
        })?;
        if report.nodes != shown {
            show(&report, started);
        }
        Some(report.best())
    }

    /// It has no depth and no lines, and takes a plain share of any clock.
    fn search_party(&self, stop: &AtomicBool) -> Option<Move> {
        let Limits { nodes, time, clock, move_overhead, .. } = self.query.limits;
        let share = clock.map(|clock| clock.remaining / PARTY_CLOCK_SHARES);
        let time = time.into_iter().chain(share).min().map(|it| it.saturating_sub(move_overhead));
        let limits = match (nodes, time) {
            (None, None) if !self.is_endless() => ataxx_party::Limits::USUAL,
            _ => ataxx_party::Limits { nodes, time },
        };
        let mut moves = self.position.legal_moves();
        moves.retain(|mv| self.query.moves.is_empty() || self.query.moves.contains(mv));
        let strength = Strength::of_level(self.level.unwrap_or(Level::MAX).number());
        let choice = strength.choose(&self.position, moves, rand::random(), limits, stop)?;
        let _ = print(&format!("info nodes {}", choice.nodes));
        Some(choice.mv)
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
