//! The file of everyone's progress. Someone who plays alone has only the first profile.

use std::iter;

use ataxx_protocol::Name;
use ataxx_storage::Format;
use serde::{Deserialize, Serialize};

use super::is_default;
use super::options::Setup;
use super::progress::{ProfileId, Progress, Step};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Household {
    #[serde(flatten)]
    first: Progress,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Progress>,
    #[serde(default, skip_serializing_if = "is_default")]
    current: ProfileId,
}

/// What happens to one profile. Making an edit again changes nothing.
pub(crate) enum Edit {
    Step(Step),
    /// It adds the profile if there is none.
    Name(Name),
    /// It becomes the current one, and the one before keeps this setup for its return.
    TakeOver(Box<Setup>),
    Remove,
}

impl Format for Household {}

impl Household {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Progress> {
        iter::once(&self.first).chain(&self.others)
    }

    pub(crate) fn find(&self, id: ProfileId) -> Option<&Progress> {
        self.all().find(|profile| profile.id == id)
    }

    fn find_mut(&mut self, id: ProfileId) -> Option<&mut Progress> {
        iter::once(&mut self.first).chain(&mut self.others).find(|profile| profile.id == id)
    }

    pub(crate) fn current(&self) -> &Progress {
        self.find(self.current).unwrap_or(&self.first)
    }

    pub(crate) fn is_shared(&self) -> bool {
        !self.others.is_empty()
    }

    /// Gives whether it changed anything.
    pub(crate) fn edit(&mut self, id: ProfileId, edit: &Edit) -> bool {
        let (before, current) = (self.clone(), self.current().id);
        match (edit, self.find_mut(id)) {
            (Edit::Step(step), Some(profile)) => profile.take(step),
            (Edit::Name(name), Some(profile)) => profile.name = Some(name.clone()),
            (Edit::Name(name), None) => self.others.push(Progress::new(id, name.clone())),
            (Edit::TakeOver(setup), Some(profile)) if id != current => {
                profile.setup = None;
                self.find_mut(current).into_iter().for_each(|it| it.setup = Some(*setup.clone()));
                self.current = id;
            }
            (Edit::Remove, _) => self.others.retain(|profile| profile.id != id),
            (Edit::Step(_) | Edit::TakeOver(_), _) => {}
        }
        *self != before
    }
}
