//! What one front end was last shown.

use ataxx_game::Game;

use crate::api::{PlyView, State, Update};

#[derive(Default)]
pub(crate) struct Updates(Option<Shown>);

struct Shown {
    state: State,
    plies: usize,
}

impl Updates {
    /// That of the latest update.
    pub(crate) fn number(&self) -> u32 {
        self.0.as_ref().map_or(0, |shown| shown.state.number)
    }

    /// Most inputs change nothing that is shown. `game` is the one in `state`.
    pub(crate) fn next(&mut self, mut state: State, game: &Game) -> Option<Update> {
        if self.0.as_ref().is_some_and(|shown| shown.state == state) {
            return None;
        }
        let same_game = self.0.as_ref().filter(|shown| shown.state.game.id == state.game.id);
        let new_plies = same_game.map_or(0, |shown| game.plies().len().saturating_sub(shown.plies));
        state.number += 1;
        self.0 = Some(Shown { state: state.clone(), plies: game.plies().len() });
        Some(Update { state, plies: PlyView::last(game, new_plies) })
    }
}
