//! The service's one loop: it waits for whatever happens next, and has the session deal with it.

use std::future;

use ataxx_game::Event;
use ataxx_protocol::Input;
use tokio::sync::mpsc;
use tokio::time::{self, Instant};

use super::Session;
use crate::coach::{Hint, Reviewing, Study};
use crate::{Call, Config, nearby};

enum Happening {
    Call(Option<Call>),
    Answer(Event),
    Nearby(Box<Input>),
    SaveIsDue,
    /// The state may have changed by itself.
    News,
}

pub(crate) async fn serve(config: Config, mut inbox: mpsc::UnboundedReceiver<Call>) {
    let mut session = Session::open(config);
    loop {
        session.tell_phone_of_needs();
        session.let_study_think();
        let flag_falls = session.set_clock();
        let save_is_due = session.plan_save();
        let happening = tokio::select! {
            // A person's request goes before a computer's move that is ready at the same time.
            biased;
            call = inbox.recv() => Happening::Call(call),
            answer = session.computer.answer() => Happening::Answer(answer),
            () = until(flag_falls) => Happening::News,
            () = until(save_is_due) => Happening::SaveIsDue,
            () = Hint::found(&mut session.hint) => Happening::News,
            () = Study::advanced(&mut session.study) => Happening::News,
            () = Reviewing::advanced(&mut session.reviewing) => Happening::News,
            () = session.import.progress() => Happening::News,
            input = nearby::next_input(&mut session.nearby) => Happening::Nearby(Box::new(input)),
        };
        session.charge_clock();
        match happening {
            // The caller may have stopped waiting.
            Happening::Call(Some(Call::Ask(request, reply))) => {
                let answer = session.handle(request);
                // Whatever the request was, it may have met trouble in the data folder.
                session.show_any_new_trouble();
                _ = reply.send(answer);
            }
            Happening::Call(Some(Call::Import(source))) => session.import(source),
            Happening::Call(Some(Call::Stop) | None) => break,
            Happening::Answer(answer) => session.take_answer(answer),
            Happening::Nearby(input) => session.tell_nearby(*input),
            Happening::SaveIsDue => session.save_as_planned(),
            Happening::News => session.show_any_change(0),
        }
    }
    session.close().await;
}

async fn until(moment: Option<Instant>) {
    match moment {
        Some(moment) => time::sleep_until(moment).await,
        None => future::pending().await,
    }
}
