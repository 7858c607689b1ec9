//! The game on this device: what a person does in it, and its clocks.

use std::time::Duration;

use ataxx_game::{Event, Game, RequestId, Seat, Verdict};
use tokio::time::Instant;

use super::Session;
use super::saving::BETWEEN_SAVES;
use crate::api::{Action, ClockView, Refusal, Setup, chosen_move, next_level};
use crate::files::OpenGame;

/// While a clock runs the session wakes for every save. After this long it must have been frozen.
const LONGEST_WAIT: Duration = BETWEEN_SAVES.saturating_mul(3);

impl Session {
    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let game = &self.local.game;
        let event = match action {
            Action::Move { request, from, to } => match chosen_move(game, request, &from, &to)? {
                Some(mv) => Event::Answer { request: RequestId(request), mv },
                None => return Ok(()),
            },
            Action::Undo => {
                self.progress.withdraw_resignation(&self.local);
                Event::Undo
            }
            Action::Redo => Event::Redo,
            Action::Finish => Event::Finish,
            Action::SetPaused { paused } => Event::SetPaused(paused),
            Action::Resign => match game.resigner() {
                Some(side) => Event::Resign(side),
                None => return Ok(()),
            },
            Action::Hint => {
                self.give_hint();
                return Ok(());
            }
            Action::PlayAgain | Action::Rematch | Action::NextLevel | Action::EasierLevel => {
                self.play_again(&action);
                return Ok(());
            }
            Action::OfferDraw
            | Action::Answer { .. }
            | Action::Abandon
            | Action::Leave
            | Action::Meanwhile => return Ok(()),
        };
        let effects = self.local.game.handle(event).map_err(|_| Refusal::IllegalMove)?;
        self.carry_out(effects);
        Ok(())
    }

    pub(super) fn new_game(&mut self, setup: &Setup, seed: u32) -> Result<OpenGame, Refusal> {
        let game = setup.game(seed, self.progress.results.auto())?;
        Ok(self.files.adopt(game, setup.is_on_auto()))
    }

    /// Starts over on the same board.
    fn play_again(&mut self, action: &Action) {
        let OpenGame { ref game, on_auto, .. } = self.local;
        let (mut start, mut seats, mut extras) = (*game.start(), game.seats(), game.extras());
        if matches!(action, Action::Rematch) {
            ((start, extras), seats) = (extras.for_rematch(start), seats.swapped());
        }
        let level = match (action, self.offered_levels()) {
            (Action::NextLevel, (Some(level), _)) | (Action::EasierLevel, (_, Some(level))) => {
                self.options.setup.level = level;
                Some(level)
            }
            (Action::NextLevel | Action::EasierLevel, _) => return,
            _ => on_auto.then(|| self.progress.results.auto().level()),
        };
        for seat in [&mut seats.red, &mut seats.blue] {
            if let (Seat::Computer { .. }, Some(level)) = (*seat, level) {
                *seat = Seat::Computer { level };
            }
        }
        let open = self.files.adopt(Game::with_extras(start, seats, extras), on_auto);
        self.switch_to(open);
    }

    /// The harder and the easier one. Auto needs neither.
    pub(super) fn offered_levels(&self) -> (Option<u8>, Option<u8>) {
        let OpenGame { slot, game, on_auto, .. } = &self.local;
        if *on_auto || game.verdict().is_none() {
            return (None, None);
        }
        // The results may hold an earlier end of this game.
        let has_lost = game
            .verdict()
            .and_then(Verdict::winner)
            .is_some_and(|winner| game.seats()[winner] != Seat::Human);
        (
            next_level(game),
            self.progress.results.easier_after(slot.id.as_str()).filter(|_| has_lost),
        )
    }

    fn is_in_sight(&self) -> bool {
        self.in_front && !self.covered && !self.shows_nearby_game()
    }

    /// The clocks wait while nobody can see the board.
    fn clock_runs(&self) -> bool {
        self.is_in_sight() && self.local.game.running_clock().is_some()
    }

    /// Whether the local game goes on even if nobody touches the screen.
    pub(super) fn runs_by_itself(&self) -> bool {
        let is_played_out = self.is_watched() && self.local.game.asked().is_some();
        self.clock_runs() || self.is_in_sight() && is_played_out
    }

    /// Due before anything that can change the game, so that the right side pays.
    pub(super) fn charge_clock(&mut self) {
        let Some(since) = self.clock_since.take() else { return };
        let now = Instant::now();
        self.clock_since = Some(now);
        let was_frozen = now - since > LONGEST_WAIT;
        let spent = if was_frozen { BETWEEN_SAVES } else { now - since };
        let effects = self.local.game.handle(Event::Spend(spent));
        self.carry_out(effects.unwrap_or_default());
        if was_frozen {
            // The page has gone on counting down.
            self.show(0);
        }
    }

    /// Starts or stops the clock, as is due. Gives when a person's time will run out.
    pub(super) fn set_clock(&mut self) -> Option<Instant> {
        self.clock_since = self.clock_runs().then(|| self.clock_since.unwrap_or_else(Instant::now));
        let game = &self.local.game;
        let left =
            game.time_left(game.running_clock()?).filter(|_| game.asked() == Some(Seat::Human));
        self.clock_since?.checked_add(left?)
    }

    pub(super) fn local_clock(&self) -> Option<ClockView> {
        ClockView::new(&self.local.game, Duration::ZERO, !self.clock_runs())
    }
}
