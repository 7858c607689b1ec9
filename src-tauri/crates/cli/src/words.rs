//! The service's codes in words. A name is safe to print: the protocol lets no control character in.

use std::time::Duration;

use ataxx_session::api::{
    Access, Colour, ExtrasView, Fault, GameView, HeadStartView, HintView, IncomingView, MoveView,
    NearbyView, Offer, OfferNews, PerColour, PlayerStatus, PlayerView, Reason, RemoteView,
    ResultView, Seat, Setback, State, Trouble, Whereabouts,
};

use crate::notice::notice;

const REFUSED: &str =
    "The local network is forbidden: allow it in System Settings, under Privacy & Security";
pub(crate) const NOBODY: &str = "Nobody was found. Both devices must be on the same network, and the \
    other must have Nearby open or run `ataxx host`. Where a network or a firewall blocks \
    discovery, `ataxx join` takes a join code or an address.";

/// Whether the user wants no colours.
pub(crate) fn is_plain() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

pub(crate) fn player(player: &PlayerView) -> String {
    let status = match player.status {
        PlayerStatus::Free => "free",
        PlayerStatus::Busy => "busy",
        PlayerStatus::Older => "needs an update",
        PlayerStatus::Newer => "has a newer version",
        PlayerStatus::Absent => "absent",
    };
    format!("{}\t{}\t{status}", player.name, player.address.as_deref().unwrap_or_default())
}

pub(crate) fn hosting(nearby: &NearbyView) -> String {
    let (name, port) = (&nearby.name, nearby.port.unwrap_or_default());
    let code = nearby.join_code.iter().map(|code| format!("\nJoin code: {code}"));
    let addresses = nearby.addresses.iter().map(|address| format!("\nAddress: {address}"));
    let lines: String = code.chain(addresses).collect();
    format!("Waiting for an invitation as {name}, on port {port}{lines}")
}

pub(crate) fn whereabouts(remote: &RemoteView) -> String {
    let (name, code) = (&remote.name, remote.safety_code.as_deref().unwrap_or_default());
    match remote.whereabouts {
        Whereabouts::Here if remote.with_guest => format!("Playing {name}, who is in a browser"),
        Whereabouts::Here => format!("Playing {name}. Safety code: {code}"),
        Whereabouts::Elsewhere => format!("{name} has stepped away from the game"),
        Whereabouts::Away => format!("{name} has left the app. Reconnecting"),
        Whereabouts::Unreachable => format!("Reconnecting to {name}"),
        Whereabouts::WithoutTheGame => format!("{name}'s device does not have this game"),
    }
}

pub(crate) fn resumed(remote: &RemoteView) -> Option<String> {
    let name = &remote.name;
    remote.resumed.then(|| format!("This is your last game with {name}, which was left open"))
}

pub(crate) fn setback(setback: &Setback, name: &str) -> String {
    match setback {
        Setback::Declined => format!("{name} declined"),
        Setback::Busy => format!("{name} is busy"),
        Setback::NotLooking => format!("{name} must open Nearby first"),
        Setback::TooSoon => {
            format!("{name} can't be invited again so soon: wait a minute, or let them invite you")
        }
        Setback::Older => format!("{name} needs a newer version of Ataxx"),
        Setback::Newer => format!("{name} has a newer version of Ataxx: update this one"),
        Setback::NoHexagons => format!("{name} needs a newer version of Ataxx for hexagons"),
        Setback::NoAnswer => format!("{name} did not answer within 60 seconds"),
        Setback::Unreachable => format!("can't reach {name}: a firewall may be in the way"),
        Setback::NotFound => format!("no player, join code, address or machine answers to {name}"),
        Setback::Yourself => format!("{name} is this program itself: nobody else listens there"),
        Setback::Ambiguous { matches } => {
            let lines: String = matches.iter().map(|one| format!("\n{}", player(one))).collect();
            format!("{name} is ambiguous. Join one of these by address:{lines}")
        }
    }
}

pub(crate) fn stop(stop: Fault) -> &'static str {
    match stop {
        Fault::Illegal => "the game was stopped, because a move broke the rules",
        Fault::Conflict => "the game was stopped, because the two devices disagree about it",
        Fault::Unknown => "the game was stopped, because the other device no longer has it",
    }
}

pub(crate) fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::CantListen { cause } => format!("Can't listen for players: {cause}"),
        Trouble::CantDiscover { cause } => format!("Can't search for players: {cause}"),
    }
}

/// All that is wrong with the data folder and the network.
pub(crate) fn warnings(state: &State) -> impl Iterator<Item = String> {
    let nearby = state.nearby.as_ref();
    [
        state.notice.as_ref().map(notice),
        nearby.and_then(|nearby| nearby.trouble.as_ref()).map(trouble),
        nearby.filter(|nearby| nearby.access == Access::Refused).map(|_| REFUSED.into()),
    ]
    .into_iter()
    .flatten()
}

fn colour(colour: impl Into<Colour>) -> &'static str {
    ["Red", "Blue", "Green", "Yellow"][colour.into() as usize]
}

pub(crate) fn is_party(game: &GameView) -> bool {
    game.seats.green.is_some()
}

pub(crate) fn name(game: &GameView, side: Colour) -> String {
    let people = game.seats.iter().filter(|(_, seat)| **seat == Seat::Human).count();
    match (game.seats.get(side), game.cast.names.get(side)) {
        (Some(Seat::Computer { level }), _) if is_party(game) => {
            format!("{} (level {level})", colour(side))
        }
        (Some(Seat::Computer { level }), _) => format!("Level {level}"),
        (Some(Seat::Remote { name }), _) => name.clone(),
        (_, Some(Some(name))) if is_party(game) || people > 1 => name.clone(),
        _ if is_party(game) || people > 1 => colour(side).into(),
        _ => "You".into(),
    }
}

pub(crate) fn status(game: &GameView) -> String {
    if let Some(result) = game.result {
        return ending(game, result);
    }
    let passed = game.passed.map(|side| format!("{} had to pass. ", name(game, side.into())));
    let out = game.knocked_out.iter().map(|&it| format!("{} is out. ", name(game, it)));
    let skipped = game.skipped.iter().map(|&it| format!("{} was skipped. ", name(game, it)));
    let news: String = passed.into_iter().chain(out).chain(skipped).collect();
    let turn = match name(game, game.board.turn) {
        _ if game.targets.is_empty() => format!("Waiting for {}", name(game, game.board.turn)),
        name if name == "You" => "Your turn".into(),
        name => format!("{name} to move"),
    };
    let link = game.remote.as_ref().map(|remote| format!(". {}", whereabouts(remote)));
    format!("{news}{turn}{}", link.unwrap_or_default())
}

fn ending(game: &GameView, result: ResultView) -> String {
    let verdict = match result.winner.map(|side| (game.seats.get(side), name(game, side.into()))) {
        _ if result.places.is_some() => places(game, result),
        Some((Some(Seat::Human), name)) if name == "You" => "You win".into(),
        Some((_, name)) => format!("{name} wins"),
        None if result.reason == Reason::Abandoned => "No result".into(),
        None => "Draw".into(),
    };
    let reason = match result.reason {
        Reason::WipeOut if is_party(game) => "one colour is left",
        Reason::WipeOut => "one side ran out of pieces",
        Reason::BoardFull => "the board is full",
        Reason::NoMoves => "nobody can move",
        Reason::NoClones => "100 turns without a clone",
        Reason::Resigned => "by resignation",
        Reason::OutOfTime => "on time",
        Reason::DrawAgreed => "you both agreed",
        Reason::Abandoned => "the game was ended early",
    };
    format!(
        "Game over. {verdict}: {}",
        game.remote.as_ref().and_then(|remote| remote.stop).map_or(reason, stop)
    )
}

fn places(game: &GameView, result: ResultView) -> String {
    let mut places: Vec<_> = result.places.iter().flat_map(PerColour::iter).collect();
    places.sort_by_key(|&(_, place)| place);
    let entry = |&(colour, place): &_| format!("{place}. {}", name(game, colour));
    places.iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// An invitation or an offer, ours or theirs.
pub(crate) fn question(state: &State) -> Option<String> {
    let (nearby, remote) = (state.nearby.as_ref()?, state.game.remote.as_ref());
    let wording = |offer| if offer == Offer::Draw { "a draw" } else { "a takeback" };
    if let Some(IncomingView { name, board, side, extras: terms, .. }) = &nearby.incoming {
        let (size, colour) = (board.size, colour(*side));
        return Some(format!(
            "{name} invites you to play {colour} on {size}{}. Type yes or no",
            extras(*terms)
        ));
    }
    let remote = remote?;
    let name = &remote.name;
    if let Some(outgoing) = &nearby.outgoing {
        let waiting = || format!("Waiting for {name} to accept");
        return Some(outgoing.setback.as_ref().map_or_else(waiting, |why| setback(why, name)));
    }
    if remote.can_claim {
        return Some(format!("{name} is out of time. Type claim to take the win"));
    }
    let news = |news| match news {
        OfferNews::DrawPassedOver => format!("{name} played on: no draw"),
        OfferNews::TakebackPassedOver => format!("{name} played on: no takeback"),
        OfferNews::Withdrawn => "That move withdrew the request for a takeback".into(),
        OfferNews::TakenBack => "The move was taken back".into(),
    };
    (remote.their_offer.map(|offer| format!("{name} asks for {}. Type yes or no", wording(offer))))
        .or(remote.our_offer.map(|offer| format!("You have asked for {}", wording(offer))))
        .or(remote.declined.map(|offer| format!("{name} declined {}", wording(offer))))
        .or(resumed(remote))
        .or(remote.offer_news.map(news))
}

fn extras(extras: ExtrasView) -> String {
    let head_start = extras
        .head_start
        .map(|HeadStartView { side, pieces }| format!(", {} +{pieces}", colour(side)));
    let control = extras.time_control.map(|it| {
        format!(
            ", with {} and {} s a move",
            time(Duration::from_secs(it.seconds.into())),
            it.increment
        )
    });
    head_start.into_iter().chain(control).collect()
}

pub(crate) fn time(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn notation(mv: &MoveView) -> String {
    format!("{}{}", if mv.jump { &mv.from } else { "" }, mv.to)
}

pub(crate) fn hint(hint: &HintView) -> String {
    match hint {
        HintView::Piece { from } => format!("Try the piece on {from}"),
        HintView::Move { hinted } => format!("Try {}", notation(hinted)),
    }
}
