//! The members of a family who share the device.

use std::mem;

use ataxx_protocol::Name;

use crate::api::{ProfileRequest, ProfileView, Refusal};
use crate::archive::Change;
use crate::context::Context;
use crate::play::Play;
use crate::records::{Edit, Household, Options, ProfileId, Progress};

pub(crate) fn serve(
    request: &ProfileRequest,
    household: &Household,
    play: &mut Play,
    options: &mut Options,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let find = |id| household.find(id).ok_or(Refusal::UnknownProfile);
    let current = household.current().id;
    match *request {
        ProfileRequest::Add { ref name } => {
            let (id, name) = (ProfileId(cx.random::<u32>().max(1)), Name::new(name)?);
            cx.save(Change::Profile(id, Edit::Name(name.clone())));
            switch(&Progress::new(id, name), play, options, cx);
        }
        ProfileRequest::Rename { id, ref name } => {
            cx.save(Change::Profile(find(id)?.id, Edit::Name(Name::new(name)?)));
        }
        ProfileRequest::Switch { id } if id == current => {}
        ProfileRequest::Switch { id } => switch(find(id)?, play, options, cx),
        ProfileRequest::Remove { id } if id == ProfileId::default() => {}
        ProfileRequest::Remove { id } => {
            if id == current {
                switch(find(ProfileId::default())?, play, options, cx);
            }
            cx.save(Change::Profile(id, Edit::Remove));
        }
    }
    Ok(())
}

/// The game on the screen is the other player's, and waits for them in My games.
fn switch(to: &Progress, play: &mut Play, options: &mut Options, cx: &mut Context) {
    let setup = to.setup.clone().filter(|setup| setup.check().is_ok()).unwrap_or_default();
    let left_behind = mem::replace(&mut options.setup, setup);
    cx.save(Change::Profile(to.id, Edit::TakeOver(Box::new(left_behind))));
    play.begin_afresh(options, to, cx);
}

pub(crate) fn views(household: &Household) -> Vec<ProfileView> {
    let view = |profile: &Progress| ProfileView {
        id: profile.id,
        name: profile.name.as_ref().map(Name::to_string),
        is_current: profile.id == household.current().id,
    };
    household.all().map(view).collect()
}
