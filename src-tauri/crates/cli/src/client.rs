//! The terminal's face on the service.

use std::time::Duration;

use ataxx_service::{Config, Disk, Exported, Service, chosen_data_dir, usual_data_dir};
use ataxx_session::Role;
use ataxx_session::api::{Action, Export, NearbyRequest, Refusal, Reply, Request, State, Update};
use tokio::sync::mpsc;

use crate::notice::notice;
use crate::output::{Outcome, say};
use crate::words;

/// Long enough to see one's own move before the computer's lands.
const PACE: Duration = Duration::from_millis(300);

pub(crate) struct Client {
    service: Service,
    updates: mpsc::UnboundedReceiver<Update>,
    warnings: Vec<String>,
}

/// Runs `work` on a service. An interrupt ends it, with a goodbye to the players nearby.
pub(crate) fn run(role: Role, work: impl AsyncFnOnce(&mut Client) -> Outcome) -> Outcome {
    let disk = Disk::at(chosen_data_dir()?.map_or_else(usual_data_dir, Ok)?);
    let (sender, updates) = mpsc::unbounded_channel();
    let on_update = Box::new(move |update| drop(sender.send(update)));
    let pace = if matches!(role, Role::Terminal) { PACE } else { Duration::ZERO };
    let service = Service::start(Config { role, disk, pace, on_update, phone: None })?;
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
    use std::io::{IsTerminal, stderr, stdout};

    use tokio::signal::unix::{SignalKind, signal};
    let received = async |kind| signal(kind).ok()?.recv().await;
    // A handler would undo `nohup`, which ignores hang-ups and sends both outputs elsewhere.
    let on_a_terminal = stdout().is_terminal() || stderr().is_terminal();
    tokio::select! {
        Some(()) = received(SignalKind::terminate()) => Some(()),
        Some(()) = received(SignalKind::quit()) => Some(()),
        Some(()) = received(SignalKind::hangup()), if on_a_terminal => Some(()),
        else => None,
    }
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    None
}

impl Client {
    pub(crate) async fn send(&self, request: Request) -> Outcome<Reply> {
        let answer = self.service.request(request).await;
        if matches!(answer, Err(Refusal::CantRead))
            && let Ok(Reply::State { state }) = self.service.request(Request::State).await
            && let Some(cause) = &state.notice
        {
            return Err(notice(cause).into());
        }
        Ok(answer?)
    }

    /// If not, the state asks the player.
    pub(crate) async fn may_quit(&self) -> bool {
        !matches!(self.service.request(Request::Quit).await, Err(Refusal::CantSave))
    }

    pub(crate) async fn ask(&self, request: NearbyRequest) -> Outcome {
        self.send(Request::Nearby { request }).await.map(drop)
    }

    pub(crate) async fn act(&self, game: &str, action: Action) -> Outcome {
        self.send(Request::Act { game: game.into(), action }).await.map(drop)
    }

    pub(crate) async fn export(&self, what: Export) -> Outcome<Exported> {
        Ok(self.service.export(what).await?)
    }

    /// The same on both devices of a nearby game.
    pub(crate) async fn pgn(&self, game: &str) -> Outcome<String> {
        let exported = self.export(Export::Game { game: game.into(), plain: true }).await?;
        let text = String::from_utf8(exported.bytes)?;
        Ok(text.strip_suffix('\n').unwrap_or(&text).into())
    }

    /// The state now. Updates from before it are dropped.
    pub(crate) async fn state(&mut self) -> Outcome<State> {
        while self.updates.try_recv().is_ok() {}
        match self.send(Request::State).await? {
            Reply::State { state } => Ok(*state),
            _ => Err("the service gave no state".into()),
        }
    }

    pub(crate) async fn next_quietly(&mut self) -> Outcome<State> {
        Ok(self.updates.recv().await.ok_or("the service has stopped")?.state)
    }

    /// The next state. Any new trouble in it is reported.
    pub(crate) async fn next(&mut self) -> Outcome<State> {
        let state = self.next_quietly().await?;
        for warning in words::warnings(&state) {
            if !self.warnings.contains(&warning) {
                say(&warning);
                self.warnings.push(warning);
            }
        }
        Ok(state)
    }
}
