//! The page's line to the service.

use std::sync::{Mutex, MutexGuard, PoisonError};

use ataxx_service::Service;
use ataxx_session::api::{Refusal, Reply, Request, Update};
use tauri::State;
use tauri::ipc::Channel;

/// The page that gets the updates. A reloaded page takes the old one's place.
#[derive(Default)]
pub(crate) struct Subscriber(Mutex<Option<Channel<Update>>>);

impl Subscriber {
    pub(crate) fn send(&self, update: Update) {
        if let Some(channel) = &*self.channel() {
            // A page that has gone asks for the whole state when it is back.
            let _ = channel.send(update);
        }
    }

    fn channel(&self) -> MutexGuard<'_, Option<Channel<Update>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives the state from which the updates go on.
#[tauri::command]
pub(crate) async fn subscribe(
    service: State<'_, Service>,
    subscriber: State<'_, Subscriber>,
    channel: Channel<Update>,
) -> Result<Reply, Refusal> {
    *subscriber.channel() = Some(channel);
    service.request(Request::State).await
}

#[tauri::command]
pub(crate) async fn request(
    service: State<'_, Service>,
    request: Request,
) -> Result<Reply, Refusal> {
    service.request(request).await
}
