//! A study's game. All seats are human: the study itself makes any replies.

use ataxx_game::{Event, Game, Seats};
use ataxx_rules::{AnyPosition, Move, Side};

use crate::api::{GameView, PlyView, Stage, StudyView, TaskView};
use crate::context::Context;

pub(super) struct Board {
    pub(super) id: String,
    game: Game,
    /// Names the state. The game's own count would begin again with each restart.
    request: u32,
    /// The plies up to which the front end has nothing to animate.
    shown_plies: usize,
}

impl Board {
    pub(super) fn new(start: impl Into<AnyPosition>, cx: &mut Context) -> Self {
        let id = format!("study-{:08x}", cx.random::<u32>());
        Self { id, game: Game::new(start, Seats::PEOPLE), request: 0, shown_plies: 0 }
    }

    pub(super) fn restart(&mut self, start: AnyPosition) {
        (self.game, self.shown_plies) = (Game::new(start, Seats::PEOPLE), 0);
        self.request = self.request.wrapping_add(1);
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn request(&self) -> u32 {
        self.request
    }

    pub(super) fn position(&self) -> &AnyPosition {
        self.game.position()
    }

    /// Only what is played from now on is animated.
    pub(super) fn mark_as_shown(&mut self) {
        self.shown_plies = self.game.plies().len();
    }

    pub(super) fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        for mv in moves {
            self.handle(Event::Answer { request: self.game.request(), mv });
        }
    }

    pub(super) fn handle(&mut self, event: Event) {
        let handled = self.game.handle(event);
        debug_assert!(handled.is_ok(), "only legal moves are played");
        self.request = self.request.wrapping_add(1);
    }

    pub(super) fn view(&self, task: TaskView, side: Side, stage: Stage) -> StudyView {
        let new_plies = self.game.plies().len().saturating_sub(self.shown_plies);
        let game = GameView { request: self.request, ..GameView::new(&self.id, &self.game) };
        StudyView { game, plies: PlyView::last(&self.game, new_plies), task, side, stage }
    }
}
