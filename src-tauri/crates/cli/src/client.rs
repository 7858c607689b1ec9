//! The terminal's face on the service.

use std::time::Duration;

use ataxx_service::api::{Access, Action, NearbyRequest, Reply, Request, State, Update};
use ataxx_service::{AtomicFile, Config, Role, Service, chosen_data_dir, usual_data_dir};
use tokio::sync::mpsc;

use crate::{Outcome, say, words};

pub(crate) struct Client {
    service: Service,
    updates: mpsc::UnboundedReceiver<Update>,
    warnings: Vec<String>,
}

/// Runs `work` on a service. An interrupt ends it, with a goodbye to the players nearby.
pub(crate) fn run(role: Role, work: impl AsyncFnOnce(&mut Client) -> Outcome) -> Outcome {
    let data_dir = chosen_data_dir()?.map_or_else(usual_data_dir, Ok)?;
    let (sender, updates) = mpsc::unbounded_channel();
    let on_update = Box::new(move |update| drop(sender.send(update)));
    let (options_store, pace, phone) = (Box::new(AtomicFile), Duration::ZERO, None);
    let service = Service::start(Config { role, data_dir, options_store, pace, on_update, phone })?;
    let mut client = Client { service, updates, warnings: Vec::new() };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        tokio::select! {
            biased;
            Ok(()) = tokio::signal::ctrl_c() => Err("interrupted".into()),
            Some(()) = terminated() => Err("terminated".into()),
            outcome = work(&mut client) => outcome,
        }
    })
}

#[cfg(unix)]
async fn terminated() -> Option<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    None
}

impl Client {
    pub(crate) async fn ask(&self, request: NearbyRequest) -> Outcome {
        self.service.request(Request::Nearby { request }).await?;
        Ok(())
    }

    pub(crate) async fn act(&self, game: &str, action: Action) -> Outcome {
        self.service.request(Request::Act { game: game.into(), action }).await?;
        Ok(())
    }

    pub(crate) async fn pgn(&self) -> Outcome<String> {
        match self.service.request(Request::Pgn).await? {
            Reply::Pgn { text } => Ok(text),
            _ => Err("the service gave no PGN".into()),
        }
    }

    /// The next state. Any new trouble in it is reported.
    pub(crate) async fn next(&mut self) -> Outcome<State> {
        let state = self.updates.recv().await.ok_or("the service has stopped")?.state;
        let nearby = state.nearby.as_ref();
        let warnings = [
            state.notice.as_ref().map(words::notice),
            nearby.and_then(|nearby| nearby.trouble.as_ref()).map(words::trouble),
            nearby.filter(|nearby| nearby.access == Access::Refused).map(|_| words::REFUSED.into()),
        ];
        for warning in warnings.into_iter().flatten() {
            if !self.warnings.contains(&warning) {
                say(&warning);
                self.warnings.push(warning);
            }
        }
        Ok(state)
    }
}
