//! The requests of the list of players, and of invitations.

use ataxx_protocol::{Input, Invitee, MatchId, Name, Proposal, Secret};

use super::player::Nearby;
use crate::api::{NearbyRequest, Refusal};
use crate::archive::Task;
use crate::context::{Context, Halt};
use crate::records::{Options, Setup};

/// `nearby` is there once the list has been opened.
pub(crate) fn serve(
    request: &NearbyRequest,
    nearby: Option<&mut Nearby>,
    options: &mut Options,
    cx: &mut Context,
) -> Result<(), Halt> {
    let game_in = |id: &str| nearby.as_ref()?.game_in(id);
    let input = match *request {
        NearbyRequest::Look { looking: true } if nearby.is_none() => {
            return Err(Halt::Needs(Task::ReadNearby { spare: Secret(cx.random()) }));
        }
        NearbyRequest::Look { looking } => Some(Input::Look(looking)),
        NearbyRequest::Rename { ref name } => {
            let name = Name::new(name).map_err(Refusal::from)?;
            options.nearby.name = Some(name.to_string());
            Some(Input::Rename(name))
        }
        NearbyRequest::SuggestName { .. } if options.nearby.name.is_some() => None,
        NearbyRequest::SuggestName { ref name } => {
            let name = Name::new(name).map_err(Refusal::from)?;
            options.nearby.suggested_name = Some(name.to_string());
            Some(Input::Rename(name))
        }
        NearbyRequest::SetHidden { hidden } => {
            options.nearby.hidden = hidden;
            None
        }
        NearbyRequest::SetBoard { ref setup } => {
            setup.check()?;
            options.setup = setup.clone();
            None
        }
        NearbyRequest::Invite { ref player, seed } => {
            let proposal = proposal(&options.setup, seed, cx)?;
            player.parse().ok().map(|player| Input::Invite(Invitee::Player(player), proposal))
        }
        NearbyRequest::Join { ref text, seed } => {
            let proposal = proposal(&options.setup, seed, cx)?;
            return Ok(nearby.map_or(Ok(()), |nearby| nearby.join(text, proposal, cx))?);
        }
        NearbyRequest::Cancel => Some(Input::Cancel),
        NearbyRequest::Answer { ref invitation, accept } => {
            invitation.parse().ok().map(if accept { Input::Accept } else { Input::Decline })
        }
        NearbyRequest::Continue { ref game } => game_in(game).map(Some).map(Input::Watch),
        NearbyRequest::ClaimWin { ref game } => game_in(game).map(Input::Claim),
        NearbyRequest::DismissEnded { ref game } => game_in(game).map(Input::Seen),
    };
    if let Some((nearby, input)) = nearby.zip(input) {
        nearby.handle(input, cx);
    }
    Ok(())
}

pub(crate) fn proposal(setup: &Setup, seed: u32, cx: &mut Context) -> Result<Proposal, Refusal> {
    let (start, extras) = setup.start(seed, true)?;
    Ok(Proposal { id: MatchId(cx.random()), start, extras, side: setup.side(seed) })
}
