//! `ataxx nearby`, `ataxx host` and `ataxx join`.

use std::collections::HashSet;
use std::time::Duration;

use ataxx_session::api::{
    Action, NearbyRequest, OutgoingView, RemoteView, State, Trouble, Whereabouts,
};
use tokio::time::timeout;

use crate::client::Client;
use crate::output::{Outcome, print, say};
use crate::{guest, tui, words};

/// How long we stay after the game, for an opponent who has not heard its end yet.
const TIME_TO_SETTLE: Duration = Duration::from_secs(15);

const LOOK: NearbyRequest = NearbyRequest::Look { looking: true };

pub(crate) async fn list(client: &mut Client, time: Duration) -> Outcome {
    client.ask(LOOK).await?;
    let mut printed = HashSet::new();
    let print_each_once = async {
        loop {
            for player in client.next().await?.nearby.into_iter().flat_map(|view| view.players) {
                if printed.insert(player.id.clone()) {
                    print(&words::player(&player))?;
                }
            }
        }
    };
    let outcome = timeout(time, print_each_once).await.unwrap_or(Ok(()));
    if printed.is_empty() {
        say(words::NOBODY);
    }
    outcome
}

pub(crate) async fn host(client: &mut Client, auto: bool) -> Outcome {
    client.ask(LOOK).await?;
    if auto { accept_and_play(client).await } else { tui::run(client, true).await }
}

/// The list stays closed, so that no name goes over the network in the clear.
pub(crate) async fn host_guest(client: &mut Client, port: Option<u16>, auto: bool) -> Outcome {
    guest::invite(client, port).await?;
    if auto { accept_and_play(client).await } else { tui::run(client, true).await }
}

async fn accept_and_play(client: &mut Client) -> Outcome {
    let mut announced = String::new();
    loop {
        let state = client.next().await?;
        if state.game.remote.is_some() {
            return play(client, state).await;
        }
        let Some(nearby) = state.nearby else { continue };
        if let Some(trouble @ Trouble::CantListen { .. }) = &nearby.trouble {
            return Err(words::trouble(trouble).into());
        }
        let announcement = words::hosting(&nearby);
        if nearby.looking && announcement != announced {
            say(&announcement);
            announced = announcement;
        }
        if let Some(waiting) = nearby.waiting {
            client.ask(NearbyRequest::Continue { game: waiting.game }).await?;
        } else if let Some(incoming) = nearby.incoming {
            client.ask(NearbyRequest::Answer { invitation: incoming.id, accept: true }).await?;
        }
    }
}

pub(crate) async fn join(client: &mut Client, whom: String, auto: bool) -> Outcome {
    client.ask(LOOK).await?;
    client.ask(NearbyRequest::Join { text: whom.clone(), seed: rand::random() }).await?;
    let mut invited = false;
    loop {
        let state = client.next().await?;
        if let Some(remote) = &state.game.remote {
            words::resumed(remote).filter(|_| auto).inspect(|why| say(why));
            return if auto { play(client, state).await } else { tui::run(client, true).await };
        }
        match state.nearby.and_then(|nearby| nearby.outgoing) {
            Some(OutgoingView { name, setback: Some(setback), .. }) => {
                let name = name.unwrap_or_else(|| format!("{:?}", whom.trim()));
                return Err(words::setback(&setback, &name).into());
            }
            Some(OutgoingView { name: Some(name), sent: true, .. }) if !invited => {
                say(&format!("Waiting for {name} to accept"));
                invited = true;
            }
            _ => {}
        }
    }
}

/// The service's computer makes the moves. It grants no draw and no takeback, claims a
/// win on time, and ends a game that the opponent has lost track of.
async fn play(client: &mut Client, mut state: State) -> Outcome {
    let mut told = None;
    while let (Some(remote), None) = (&state.game.remote, state.game.result) {
        if told.replace(remote.whereabouts) != Some(remote.whereabouts) {
            say(&words::whereabouts(remote));
        }
        if let Some(offer) = remote.their_offer {
            client.act(&state.game.id, Action::Answer { offer, accept: false }).await?;
        }
        if remote.can_claim {
            client.ask(NearbyRequest::ClaimWin { game: state.game.id.clone() }).await?;
        } else if remote.long_gone && remote.whereabouts == Whereabouts::WithoutTheGame {
            client.act(&state.game.id, Action::Abandon).await?;
        }
        state = client.next().await?;
    }
    print(&client.pgn(&state.game.id).await?)?;

    let stop = state.game.remote.as_ref().and_then(|remote| remote.stop);
    let settle = async {
        while matches!(state.game.remote, Some(RemoteView { settled: false, .. })) {
            state = client.next().await?;
        }
        Outcome::Ok(())
    };
    timeout(TIME_TO_SETTLE, settle).await.unwrap_or(Ok(()))?;
    stop.map_or(Ok(()), |stop| Err(words::stop(stop).into()))
}
