//! The computer's seat: it thinks on another thread, and answers no sooner than a set pace.

use std::future;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ataxx_engine::{Engine, Level};
use ataxx_game::{Event, RequestId};
use ataxx_rules::{Move, Position};
use tokio::task::{self, JoinHandle};
use tokio::time::{self, Instant};

#[derive(Default)]
pub(crate) struct Computer {
    engine: Arc<Engine>,
    thought: Option<Thought>,
}

/// Dropping it stops the search.
struct Thought {
    request: RequestId,
    not_before: Instant,
    search: JoinHandle<Option<Move>>,
    stop: Arc<AtomicBool>,
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Computer {
    pub(crate) fn ask(
        &mut self,
        request: RequestId,
        position: Position,
        level: u8,
        pace: Duration,
    ) {
        let level = Level::new(level).unwrap_or(Level::MAX);
        let stop = Arc::new(AtomicBool::new(false));
        let (engine, stopped) = (Arc::clone(&self.engine), Arc::clone(&stop));
        let search =
            task::spawn_blocking(move || engine.play(&position, level, rand::random(), &stopped));
        self.thought = Some(Thought { request, not_before: Instant::now() + pace, search, stop });
    }

    pub(crate) fn stop(&mut self) {
        self.thought = None;
    }

    /// Waits for ever if nothing was asked. Dropping the future loses nothing.
    pub(crate) async fn answer(&mut self) -> Event {
        if let Some(thought) = &mut self.thought {
            time::sleep_until(thought.not_before).await;
            let (request, answer) = (thought.request, (&mut thought.search).await);
            self.thought = None;
            if let Ok(Some(mv)) = answer {
                return Event::Answer { request, mv };
            }
        }
        future::pending().await
    }
}

#[cfg(test)]
mod tests {
    use ataxx_rules::Size;

    use super::*;

    #[tokio::test]
    async fn a_new_question_or_stop_ends_the_search() {
        let mut computer = Computer::default();
        let mut ask = || {
            computer.ask(RequestId(0), Position::start(Size::STANDARD), 12, Duration::ZERO);
            Arc::clone(&computer.thought.as_ref().unwrap().stop)
        };
        let (first, second) = (ask(), ask());
        assert!(first.load(Ordering::Relaxed) && !second.load(Ordering::Relaxed));
        computer.stop();
        assert!(second.load(Ordering::Relaxed));
    }
}
