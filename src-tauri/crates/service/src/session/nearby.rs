//! The requests of nearby play, and the nearby game when it is on the screen.

use ataxx_game::RequestId;
use ataxx_protocol::{Act, Input, MatchId, Name, Offer, Proposal, Whereabouts, Whom};
use ataxx_rules::Move;

use super::Session;
use crate::Role;
use crate::api::{Access, Action, NearbyRequest, Opponent, Refusal, Setup, chosen_move};
use crate::files::against_computer;
use crate::nearby::Nearby;

/// How far the nearby game on the screen has come.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Headway {
    game: MatchId,
    request: RequestId,
    plies: usize,
    in_step: bool,
}

impl Session {
    pub(super) fn is_due_to_resume_nearby(&self) -> bool {
        matches!(self.role, Role::App) && self.options.nearby.opened && self.nearby.is_none()
    }

    /// Goes back on the network, and to the nearby game that was on the screen.
    pub(super) fn resume_nearby(&mut self) {
        // The notice says what can't be read, and it is tried again.
        let Ok(mut nearby) = Nearby::load(&self.role, &self.options.nearby, &mut self.files) else {
            return;
        };
        let shown = self.files.stored_screen().nearby.and_then(|id| nearby.game_in(id.as_str()));
        nearby.handle(Input::Watch(shown), &mut self.files);
        self.nearby = Some(nearby);
    }

    pub(super) fn open_nearby(&mut self) -> Result<&Nearby, Refusal> {
        let load = || Nearby::load(&self.role, &self.options.nearby, &mut self.files);
        let nearby = self.nearby.take().map_or_else(load, Ok)?;
        self.options.nearby.opened = true;
        Ok(self.nearby.insert(nearby))
    }

    pub(super) fn handle_nearby(&mut self, request: NearbyRequest) -> Result<(), Refusal> {
        let options = self.options.clone();
        let input = match request {
            NearbyRequest::Look { looking } => {
                if looking {
                    self.open_nearby()?;
                }
                Some(Input::Look(looking))
            }
            NearbyRequest::Rename { name } => {
                let name = Name::new(&name)?;
                self.options.nearby.name = Some(name.to_string());
                Some(Input::Rename(name))
            }
            NearbyRequest::SetHidden { hidden } => {
                self.options.nearby.hidden = hidden;
                None
            }
            NearbyRequest::SetBoard { setup } => {
                setup.check()?;
                self.options.setup = setup;
                None
            }
            NearbyRequest::Invite { player, seed } => {
                let proposal = self.proposal(seed)?;
                player.parse().ok().map(|player| Input::Invite(Whom::Player(player), proposal))
            }
            NearbyRequest::Join { text, seed } => {
                let proposal = self.proposal(seed)?;
                self.nearby.as_mut().map(|nearby| nearby.join(&text, proposal)).transpose()?
            }
            NearbyRequest::Cancel => Some(Input::Cancel),
            NearbyRequest::Answer { invitation, accept } => {
                invitation.parse().ok().map(if accept { Input::Accept } else { Input::Decline })
            }
            NearbyRequest::Continue { game } => self.nearby_game(&game).map(Some).map(Input::Watch),
            NearbyRequest::ClaimWin { game } => self.nearby_game(&game).map(Input::Claim),
            NearbyRequest::DismissEnded { game } => self.nearby_game(&game).map(Input::Seen),
        };
        if self.options != options {
            self.save();
        }
        self.tell_nearby(input.unwrap_or(Input::Tick));
        Ok(())
    }

    fn nearby_game(&self, id: &str) -> Option<MatchId> {
        self.nearby.as_ref()?.game_in(id)
    }

    fn proposal(&self, seed: u32) -> Result<Proposal, Refusal> {
        let setup = &self.options.setup;
        let (start, extras) = setup.start(seed, true)?;
        Ok(Proposal { id: MatchId(rand::random()), start, extras, side: setup.side(seed) })
    }

    pub(super) fn act_nearby(&mut self, action: Action) -> Result<(), Refusal> {
        let opponent = self.nearby.as_ref().and_then(|nearby| nearby.node().opponent());
        let whereabouts = opponent.map_or(Whereabouts::Unreachable, |them| them.whereabouts);
        let acts = |act| Input::Act(vec![act]);
        let input = match action {
            Action::Move { request, from, to } => {
                let mv = chosen_move(self.shown().1, request, &from, &to)?;
                Input::Act(mv.map(Act::Move).into_iter().collect())
            }
            Action::Finish => {
                let moves = self.shown().1.finishing_moves().into_iter().flatten();
                Input::Act(moves.filter(|&mv| mv != Move::Pass).map(Act::Move).collect())
            }
            Action::Undo => acts(Act::Offer(Offer::Takeback)),
            Action::OfferDraw => acts(Act::Offer(Offer::Draw)),
            Action::Answer { offer, accept: true } => acts(Act::Accept(offer.into())),
            Action::Answer { offer, accept: false } => acts(Act::Decline(offer.into())),
            Action::Resign if whereabouts.is_linked() => acts(Act::Resign),
            Action::Abandon if whereabouts == Whereabouts::Here => return Ok(()),
            Action::Resign | Action::Abandon => acts(Act::Abandon),
            Action::Rematch | Action::PlayAgain => Input::Rematch(MatchId(rand::random())),
            Action::Meanwhile if !self.local_game_is_against_computer() => {
                let setup = Setup { opponent: Opponent::Computer, ..self.options.setup.clone() };
                let open = self.new_game(&setup, rand::random())?;
                self.switch_to(open);
                return Ok(());
            }
            Action::Leave | Action::Meanwhile => Input::Watch(None),
            Action::Redo
            | Action::Hint
            | Action::SetPaused { .. }
            | Action::NextLevel
            | Action::EasierLevel => return Ok(()),
        };
        self.tell_nearby(input);
        Ok(())
    }

    fn local_game_is_against_computer(&self) -> bool {
        self.local.game.verdict().is_none() && against_computer(&self.local.game).is_some()
    }

    pub(super) fn tell_nearby(&mut self, input: Input) {
        let before = self.headway();
        let may_be_online = self.in_front && self.access() == Access::Allowed;
        let Some(nearby) = &mut self.nearby else { return };
        nearby.handle(input, &mut self.files);
        let in_use = nearby.node().is_looking() || nearby.watched().is_some();
        nearby
            .set_online(may_be_online && (in_use || !self.options.nearby.hidden), &mut self.files);

        let Some(now) = self.headway() else {
            return match before {
                Some(_) => self.carry_out(self.local.game.open()),
                None => self.show_any_change(0),
            };
        };
        let same_game = before.filter(|before| before.game == now.game);
        if same_game.is_none() || (before != Some(now) && self.files.last_save_failed()) {
            self.save();
        }
        self.show_any_change(same_game.map_or(0, |before| now.plies.saturating_sub(before.plies)));
        if before != Some(now) {
            self.computer.stop();
            // After a restart the opponent may have moves of ours that we have lost.
            if let Some(seat) = self.shown().1.asked().filter(|_| now.in_step) {
                self.ask(seat);
            }
        }
    }

    fn headway(&self) -> Option<Headway> {
        let node = self.nearby.as_ref()?.node();
        let (table, in_step) = (node.watched()?, node.opponent()?.in_step);
        let (request, plies) = (table.game().request(), table.game().plies().len());
        Some(Headway { game: table.terms().id, request, plies, in_step })
    }
}
