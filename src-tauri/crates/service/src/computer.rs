//! The computer's seat: it thinks on another thread, and answers no sooner than a set pace.

use std::sync::Arc;
use std::time::Duration;

use ataxx_engine::{Clock, Engine, Level, Limits};
use ataxx_game::{Event, Game};

use crate::errand::{Errand, next_report};

/// On a clock, waiting for the pace costs at most this share of the time that is left.
const PACE_SHARE: u32 = 60;

#[derive(Default)]
pub(crate) struct Computer {
    /// The coach uses it too, so that there is only one table in memory.
    pub(crate) engine: Arc<Engine>,
    thought: Option<Errand<Event>>,
}

impl Computer {
    pub(crate) fn ask(&mut self, game: &Game, level: u8, pace: Duration) {
        let (position, request, engine) =
            (*game.position(), game.request(), Arc::clone(&self.engine));
        let level = Level::new(level).unwrap_or(Level::MAX);
        let clock = clock(game);
        let mut limits = Limits::default();
        // The other levels are defined by their nodes, and need next to no time.
        limits.clock = clock.filter(|_| level == Level::MAX);
        let pace = clock.map_or(pace, |clock| pace.min(clock.remaining / PACE_SHARE));
        self.thought = Some(Errand::start(pace, move |stop, report| {
            let answer = engine.play_within(&position, level, rand::random(), &limits.into(), stop);
            answer.into_iter().for_each(|mv| report(Event::Answer { request, mv }));
        }));
    }

    pub(crate) fn stop(&mut self) {
        self.thought = None;
    }

    /// Waits for ever if nothing was asked. Dropping the future loses nothing.
    pub(crate) async fn answer(&mut self) -> Event {
        next_report(&mut self.thought).await
    }
}

fn clock(game: &Game) -> Option<Clock> {
    Some(Clock {
        remaining: game.time_left(game.running_clock()?)?,
        increment: Duration::from_secs(game.extras().time_control?.increment().into()),
        moves_to_go: None,
    })
}
