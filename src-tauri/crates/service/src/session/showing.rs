//! The state that the front end is shown.

use super::Session;
use crate::api::{GameView, PlyView, State, Update};
use crate::coach::{Hint, Reviewing, Study};
use crate::nearby::Nearby;

impl Session {
    pub(super) fn show(&mut self, new_plies: usize) {
        self.publish(self.state(), new_plies);
    }

    /// Most of what happens on the network changes nothing that is shown.
    pub(super) fn show_any_change(&mut self, new_plies: usize) {
        let state = self.state();
        if self.last_shown.as_ref() != Some(&state) {
            self.publish(state, new_plies);
        }
    }

    pub(super) fn show_any_new_trouble(&mut self) {
        let shown = self.last_shown.as_ref().map(|it| (&it.notice, it.asks_to_quit));
        if shown != Some((&self.files.notice(), self.asks_to_quit)) {
            self.show(0);
        }
    }

    fn publish(&mut self, mut state: State, new_plies: usize) {
        state.number += 1;
        self.last_shown = Some(state.clone());
        let plies = PlyView::last(self.shown().1, new_plies);
        (self.on_update)(Update { state, plies });
    }

    pub(super) fn state(&self) -> State {
        let nearby = self.nearby.as_ref();
        let game = nearby.and_then(Nearby::game_view).unwrap_or_else(|| {
            let (next_level, easier_level) = self.offered_levels();
            GameView {
                next_level,
                easier_level,
                on_auto: self.local.on_auto,
                clock: self.local_clock(),
                hint: self.hint.as_ref().and_then(Hint::view),
                ..GameView::new(self.local.slot.id.as_str(), &self.local.game)
            }
        });
        State {
            number: self.last_shown.as_ref().map_or(0, |state| state.number),
            game,
            study: self.study.as_ref().map(Study::view),
            review: self.reviewing.as_ref().map(Reviewing::progress),
            offers_tutorial: self.offers_tutorial,
            nearby: nearby.map(|nearby| nearby.view(&self.options.nearby, self.access())),
            options: self.options.clone(),
            notice: self.files.notice(),
            asks_to_quit: self.asks_to_quit,
            import: self.import.view(),
            desktop: self.phone.is_none(),
            insets: self.phone.as_ref().and_then(|phone| phone.insets),
        }
    }
}
