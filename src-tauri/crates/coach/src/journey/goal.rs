//! What a star is given for.

use std::time::Duration;

use ataxx_rules::{Move, Position, Side};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", content = "count", rename_all = "camelCase")]
pub enum Goal {
    Win,
    /// With at least this many pieces more.
    WinBy(u32),
    WipeOut,
    /// In at most this many of one's own moves.
    WinWithin(u32),
    /// End with at least this many pieces, whoever wins.
    Keep(u32),
    /// Take at least this many pieces with one move.
    Capture(u32),
    /// Jump at most this often.
    FewJumps(u32),
    /// End with at least this many seconds on the clock.
    TimeLeft(u32),
    NoHelp,
}

/// One game at a stage, as far as it has come.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    side: Side,
    position: Position,
    moves: u32,
    jumps: u32,
    best_capture: u32,
    pub helped: bool,
    pub time_left: Option<Duration>,
}

impl Attempt {
    /// `side` is the person's. It stops short of any move that is not legal.
    pub fn new(start: Position, side: Side, moves: &[Move]) -> Self {
        let (helped, time_left) = (false, None);
        let mut attempt =
            Self { side, position: start, moves: 0, jumps: 0, best_capture: 0, helped, time_left };
        for &mv in moves {
            let before = attempt.position;
            let Ok(after) = before.play(mv) else { break };
            if let Some(to) = mv.to().filter(|_| before.turn() == side) {
                attempt.moves += 1;
                attempt.jumps += u32::from(matches!(mv, Move::Jump { .. }));
                attempt.best_capture = attempt.best_capture.max(before.captures(to).len());
            }
            attempt.position = after;
        }
        attempt
    }

    /// The person's own, without passes.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Stars come only at the end of a game that is played out, and only with the first goal.
    pub fn stars(&self, goals: [Goal; 3]) -> [bool; 3] {
        let has_passed = self.position.outcome().is_some() && self.meets(goals[0]);
        goals.map(|goal| has_passed && self.meets(goal))
    }

    /// Whether it is too late for the goal, however the game goes on.
    pub fn has_missed(&self, goal: Goal) -> bool {
        match goal {
            _ if self.position.outcome().is_some() => !self.meets(goal),
            Goal::WinWithin(moves) => self.moves > moves,
            Goal::FewJumps(_) | Goal::NoHelp => !self.meets(goal),
            _ => false,
        }
    }

    fn meets(&self, goal: Goal) -> bool {
        let [ours, theirs] = [self.side, !self.side].map(|side| self.position.pieces(side).len());
        let has_won = self.position.outcome().is_some_and(|it| it.winner == Some(self.side));
        match goal {
            Goal::Win => has_won,
            Goal::WinBy(lead) => has_won && ours >= theirs + lead,
            Goal::WipeOut => theirs == 0,
            Goal::WinWithin(moves) => has_won && self.moves <= moves,
            Goal::Keep(pieces) => ours >= pieces,
            Goal::Capture(pieces) => self.best_capture >= pieces,
            Goal::FewJumps(jumps) => self.jumps <= jumps,
            Goal::TimeLeft(seconds) => self.time_left >= Some(Duration::from_secs(seconds.into())),
            Goal::NoHelp => !self.helped,
        }
    }
}
