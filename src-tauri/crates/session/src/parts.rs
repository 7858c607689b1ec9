//! The parts of a session: which of them gets which request, and what they show together.

use crate::api::{
    BoardView, JourneyRequest, Needs, OptionsView, RemoteView, Reply, Request, State,
};
use crate::archive::{Answer, Startup, Task};
use crate::coach::{self, Coach};
use crate::context::{Context, Halt, have_done};
use crate::device::Device;
use crate::guests::Guests;
use crate::library::{self, Library, position_reply};
use crate::play::Play;
use crate::records::{Household, Options};
use crate::saving::Saving;
use crate::setup::parse_fen;
use crate::shell::Config;
use crate::{journey, layouts, nearby, profiles};

pub(crate) struct Parts {
    pub(crate) play: Play,
    pub(crate) coach: Coach,
    pub(crate) library: Library,
    pub(crate) guests: Guests,
    pub(crate) saving: Saving,
    pub(crate) device: Device,
    pub(crate) options: Options,
    /// It changes only through the archive, which merges it with what other programs have added.
    pub(crate) household: Household,
}

impl Parts {
    pub(crate) fn new(config: &Config, startup: Startup, cx: &mut Context) -> Self {
        let Startup { options, household, game, offers_tutorial, health } = startup;
        let mut play = Play::new(game, config.pace, &options, household.current(), cx);
        play.offers_tutorial = offers_tutorial;
        Self {
            play,
            coach: Coach::default(),
            library: Library::new(config.time_zone),
            guests: Guests::new(config.time_zone),
            saving: Saving::new(health),
            device: Device::new(config.is_phone),
            options,
            household,
        }
    }

    /// `number` is that of the latest update.
    pub(crate) fn serve(
        &mut self,
        request: &Request,
        answer: Answer,
        number: u32,
        cx: &mut Context,
    ) -> Result<Reply, Halt> {
        let Self { play, coach, library, guests, saving, device, options, household } = self;
        let progress = household.current();
        match *request {
            Request::State => return Ok(Reply::State { state: Box::new(self.state(number)) }),
            Request::About => {
                return Ok(Reply::About { version: env!("CARGO_PKG_VERSION").into() });
            }
            Request::Layouts => return layouts::list(answer),
            Request::SaveLayout { ref fen, ref name } => {
                layouts::save(name, fen, answer, &mut options.setup)?
            }
            Request::DeleteLayout { ref fen } => {
                have_done(Task::DeleteLayout(parse_fen(fen)?), &answer)?
            }
            Request::Examine { ref drawing } => {
                return Ok(position_reply(&drawing.position()?.into()));
            }
            Request::Preview { ref setup, seed, invitation } => {
                let start = setup.preview(seed, invitation)?;
                return Ok(Reply::Preview { board: BoardView::new(&start, None) });
            }
            Request::NewGame { ref setup, seed } => {
                setup.check()?;
                let (game, occasion) = setup.game(seed, progress, options.engine.as_ref())?;
                play.begin(game, occasion, cx);
                options.setup = setup.clone();
            }
            Request::Act { ref game, ref action } if coach.has_study(game) => {
                coach.act(action, cx)?
            }
            Request::Act { ref game, ref action } if game == play.shown().0.id.as_str() => {
                play.act(action, options, progress, cx)?;
            }
            // The game was replaced while the request was on its way.
            Request::Act { .. } => {}
            Request::Library { ref request } => {
                let tools =
                    library::Tools { play, options, progress, unsaved: saving.unsaved_games() };
                return library.serve(request, answer, tools, cx);
            }
            Request::Coach { ref request } => {
                return coach.serve(request, answer, coach::Tools { play, options, progress }, cx);
            }
            Request::Journey { request: JourneyRequest::Map { today } } => {
                return Ok(Reply::Journey {
                    view: Box::new(journey::map(today, &progress.journey)),
                });
            }
            Request::Journey { request: JourneyRequest::Play { ref stage, head_start } } => {
                let (game, occasion) = journey::game(stage, head_start, progress)?;
                play.begin(game, occasion, cx);
            }
            Request::Profile { ref request } => {
                profiles::serve(request, household, play, options, cx)?
            }
            Request::Nearby { ref request } => {
                nearby::serve(request, play.nearby_mut(), options, cx)?
            }
            Request::Door { ref request } => {
                guests.serve(request, play.nearby_mut(), &options.setup, cx)?
            }
            Request::SetPreferences { ref preferences } => {
                options.preferences = preferences.clone()
            }
            Request::ForgetEngine => options.forget_engine(),
            Request::DismissNotice => have_done(Task::DismissNotice, &answer)?,
            Request::Quit => {
                have_done(Task::Save(Vec::new()), &answer)?;
                saving.quit()?;
            }
            Request::Stay => saving.stay(),
            Request::SetInFront { front } => {
                device.in_front = front;
                // In the background the app may be killed.
                saving.retry();
            }
            Request::SetCovered { covered } => {
                device.covered = covered;
                if !covered {
                    // The page may have been reloaded, and have forgotten what it had open.
                    coach.close();
                    guests.withdraw();
                }
            }
            Request::Phone { order } => device.order(order, cx),
            Request::SetAccess { access } => device.set_access(access),
            Request::SetInsets { insets } => device.set_insets(insets),
        }
        Ok(Reply::Done)
    }

    /// Starts the searches that are due, and stops the jobs that no part wants any more.
    pub(crate) fn think(&mut self, cx: &mut Context) {
        self.play.think(&self.device, &self.options, cx);
        let may_coach = self.device.in_front && !self.play.is_playing_nearby();
        self.coach.think(may_coach, self.options.engine.as_ref(), cx);
        cx.stop_jobs_but(
            &[&self.play.jobs()[..], &self.coach.jobs(), &[self.library.job()]].concat(),
        );
    }

    pub(crate) fn needs(&self) -> Needs {
        let online = self.play.nearby().filter(|nearby| nearby.is_online());
        Needs {
            wifi: online.is_some(),
            multicast: online.is_some_and(|nearby| nearby.node().is_searching()),
            screen_on: self.play.runs_by_itself(&self.device)
                || online.is_some_and(|nearby| nearby.is_in_use() || self.guests.is_inviting()),
            theme: self.options.preferences.theme,
        }
    }

    pub(crate) fn state(&self, number: u32) -> State {
        let Options { setup, preferences, nearby: choices, engine } = &self.options;
        let mut game = self.play.view(&self.household);
        if self.play.nearby().is_some_and(|it| self.guests.watched_guest(it).is_some()) {
            game.remote = game.remote.map(RemoteView::of_guest_game);
        }
        State {
            number,
            game,
            door: self.guests.view(),
            study: self.coach.study_view(),
            offers_tutorial: self.play.offers_tutorial,
            nearby: self.play.nearby().map(|it| it.view(choices, self.device.access())),
            options: OptionsView {
                setup: setup.clone(),
                preferences: preferences.clone(),
                engine: engine.as_ref().map(|it| it.name.clone()),
            },
            profiles: profiles::views(&self.household),
            notice: self.saving.notice(),
            asks_to_quit: self.saving.asks_to_quit(),
            import: self.library.import_view(),
            desktop: !self.device.is_phone(),
            insets: self.device.insets(),
        }
    }
}
