//! The computer's seat. It answers no sooner than a set pace.

use std::path::Path;
use std::time::Duration;

use ataxx_engine::{Character, Clock, Level, Strength};
use ataxx_game::{Event, Game, RequestId, Seat};
use ataxx_rules::Move;

use crate::context::Context;
use crate::records::GameId;
use crate::search::{Consultation, Search, Wish};
use crate::shell::JobId;

/// On a clock, waiting for the pace costs at most this share of the time that is left.
const PACE_SHARE: u32 = 60;

/// What chooses its moves.
#[derive(Clone, Copy)]
pub(super) enum Mind<'a> {
    /// Without a strength, at the level of its seat.
    BuiltIn {
        strength: Option<Strength>,
        character: Option<Character>,
    },
    Program(&'a Path),
}

impl Mind<'_> {
    pub(super) const PLAIN: Self = Self::BuiltIn { strength: None, character: None };
}

pub(super) struct Computer {
    pace: Duration,
    thought: Option<Thought>,
}

/// It stays once it is answered, so that no state is asked about twice.
struct Thought {
    game: GameId,
    request: RequestId,
    job: JobId,
    not_before: Duration,
    answer: Option<Move>,
}

impl Computer {
    pub(super) fn new(pace: Duration) -> Self {
        Self { pace, thought: None }
    }

    /// Thinks if the game waits for it, and otherwise stops.
    pub(super) fn follow(
        &mut self,
        id: &GameId,
        game: &Game,
        mind: Mind,
        animates: bool,
        cx: &mut Context,
    ) {
        let Some(Seat::Computer { level }) = game.asked() else { return self.stop() };
        let request = game.request();
        if self.thought.as_ref().is_some_and(|it| it.game == *id && it.request == request) {
            return;
        }
        // Brisker when there is no animation to wait for, or the others have no move.
        let moves_again = game.passed().is_some()
            || game.plies().last().is_some_and(|ply| ply.before.mover() == ply.after.mover());
        let pace = if animates && !moves_again { self.pace } else { self.pace / 2 };
        let clock = clock(game);
        let pace = clock.map_or(pace, |clock| pace.min(clock.remaining / PACE_SHARE));
        let (position, not_before) = (*game.position(), cx.now.uptime + pace);
        let job = match (position.of_two(), mind) {
            (None, _) => {
                let seed = cx.random();
                cx.search(Search::PartyMove { position, level, seed })
            }
            (Some(position), Mind::BuiltIn { strength, character }) => {
                let strength = strength.unwrap_or(Level::new(level).unwrap_or(Level::MAX).into());
                let seed = cx.random();
                cx.search(Search::Move { position, strength, character, clock, seed })
            }
            (Some(position), Mind::Program(program)) => cx.consult(Consultation {
                program: program.into(),
                position,
                wish: Wish::Move { clock },
            }),
        };
        self.thought = Some(Thought { game: id.clone(), request, job, not_before, answer: None });
    }

    pub(super) fn stop(&mut self) {
        self.thought = None;
    }

    pub(super) fn job(&self) -> Option<JobId> {
        self.thought.as_ref().map(|thought| thought.job)
    }

    pub(super) fn take_move(&mut self, job: JobId, mv: Move) {
        if let Some(thought) = self.thought.as_mut().filter(|thought| thought.job == job) {
            thought.answer = Some(mv);
        }
    }

    pub(super) fn answers_at(&self) -> Option<Duration> {
        self.thought.as_ref().and_then(|thought| thought.answer.and(Some(thought.not_before)))
    }

    pub(super) fn due_answer(&mut self, now: Duration) -> Option<Event> {
        let thought = self.thought.as_mut().filter(|thought| thought.not_before <= now)?;
        Some(Event::Answer { request: thought.request, mv: thought.answer.take()? })
    }
}

fn clock(game: &Game) -> Option<Clock> {
    Some(Clock {
        remaining: game.time_left(game.running_clock()?)?,
        increment: Duration::from_secs(game.extras().time_control?.increment().into()),
        moves_to_go: None,
    })
}
