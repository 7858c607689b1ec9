//! Where to find a stage.

use std::sync::LazyLock;

use super::stage::Stage;
use super::{daily, table};

impl Stage {
    /// The journey, in its order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Stage>> =
            LazyLock::new(|| table::stages(include_str!("stages.txt")));
        &ALL
    }

    /// The challenge of a day, counted from 1970.
    pub fn of_the_day(day: u32) -> Self {
        daily::challenge(day)
    }

    /// One of the journey's, or a day's.
    pub fn find(id: &str) -> Option<Self> {
        match id.strip_prefix(daily::ID_PREFIX) {
            Some(day) => day.parse().ok().map(Self::of_the_day),
            None => Self::all().iter().find(|stage| stage.id == id).cloned(),
        }
    }

    /// Its place in the journey. A day's has none.
    pub fn index(&self) -> Option<usize> {
        Self::all().iter().position(|stage| stage.id == self.id)
    }
}
