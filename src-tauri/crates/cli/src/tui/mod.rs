//! A game in the terminal, on the same service as the window.

mod board;
mod draw;
mod input;
mod screen;

use std::time::{Duration, Instant};

use ataxx_session::api::{NearbyRequest, Request, State, Trouble};
use input::{Input, Wish};
use ratatui::crossterm::event::{Event, KeyEventKind};
use screen::Screen;
pub(crate) use screen::require_terminal;
use tokio::time::{sleep, sleep_until};

use crate::arguments::Play;
use crate::client::Client;
use crate::output::Outcome;
use crate::words;

const CLOCK_REDRAW: Duration = Duration::from_millis(200);

pub(crate) async fn play(client: &mut Client, flags: &Play) -> Outcome {
    let game = client.state().await?.game;
    let goes_on = game.result.is_none() && game.can_undo;
    if flags.asks_for_a_new_game() || !(goes_on || flags.resume) {
        client.send(Request::NewGame { setup: flags.setup(), seed: rand::random() }).await?;
    }
    run(client, false).await
}

/// Until the player quits. With `nearby`, there is no board before a nearby game begins.
pub(crate) async fn run(client: &mut Client, nearby: bool) -> Outcome {
    let (mut state, mut input) = (client.state().await?, Input::default());
    let (mut screen, mut received) = (Screen::open()?, Instant::now());
    loop {
        let waiting = nearby && state.game.remote.is_none();
        if waiting {
            go_back_to_a_waiting_friend(client, &state).await?;
        }
        screen
            .terminal
            .draw(|frame| draw::draw(frame, &state, &input, waiting, received.elapsed()))?;
        let ticking = state.game.clock.is_some_and(|clock| clock.running.is_some());
        let quit_at = input.quit_at;
        let wish = tokio::select! {
            // A key acts on the newest state, even if it was typed ahead.
            biased;
            next = client.next_quietly() => {
                let next = next?;
                if next.game.id != state.game.id {
                    input.forget_the_game();
                } else if next.game.request != state.game.request {
                    (input.selected, input.complaint) = (None, None);
                }
                (state, received) = (next, Instant::now());
                None
            }
            event = screen.next_event() => match event.ok_or("the terminal is gone")? {
                Event::Key(key) if key.kind != KeyEventKind::Release => input.press(key, &state),
                _ => None,
            },
            () = sleep(CLOCK_REDRAW), if ticking => None,
            () = sleep_until(quit_at.unwrap_or(received).into()), if quit_at.is_some() => {
                Some(input.quit())
            }
        };
        if state.asks_to_quit && matches!(wish, Some(Wish::Act(_))) {
            client.send(Request::Stay).await?;
        }
        match wish {
            Some(Wish::Quit) if client.may_quit().await => return Ok(()),
            Some(Wish::Act(action)) if !waiting => client.act(&state.game.id, action).await?,
            Some(Wish::Nearby(request)) => client.ask(request).await?,
            Some(Wish::Quit | Wish::Act(_)) | None => {}
        }
    }
}

async fn go_back_to_a_waiting_friend(client: &Client, state: &State) -> Outcome {
    let Some(nearby) = &state.nearby else { return Ok(()) };
    match (&nearby.trouble, &nearby.waiting) {
        (Some(trouble @ Trouble::CantListen { .. }), _) => Err(words::trouble(trouble).into()),
        (_, Some(waiting)) => {
            client.ask(NearbyRequest::Continue { game: waiting.game.clone() }).await
        }
        _ => Ok(()),
    }
}
