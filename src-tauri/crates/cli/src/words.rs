//! The service's codes in words. A name is safe to print: the protocol lets no control character in.

use ataxx_service::api::{
    NearbyView, Notice, PlayerStatus, PlayerView, RemoteView, SaveFault, Setback, Stop, Trouble,
    Whereabouts,
};

pub(crate) const REFUSED: &str =
    "The local network is forbidden: allow it in System Settings, under Privacy & Security";
pub(crate) const NOBODY: &str = "Nobody was found. Both devices must be on the same network, and the \
    other must have Nearby open or run `ataxx host`. Where a network or a firewall blocks \
    discovery, `ataxx join` takes a join code or an address.";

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
        Whereabouts::Here => format!("Playing {name}. Safety code: {code}"),
        Whereabouts::Elsewhere => format!("{name} has stepped away from the game"),
        Whereabouts::Away => format!("{name} has left the app. Reconnecting"),
        Whereabouts::Unreachable => format!("Reconnecting to {name}"),
    }
}

pub(crate) fn setback(setback: &Setback, name: &str) -> String {
    match setback {
        Setback::Declined => format!("{name} declined"),
        Setback::Busy => format!("{name} is busy"),
        Setback::NotLooking => format!("{name} must open Nearby first"),
        Setback::Older => format!("{name} needs a newer version of Ataxx"),
        Setback::Newer => format!("{name} has a newer version of Ataxx: update this one"),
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

pub(crate) fn stop(stop: Stop) -> &'static str {
    match stop {
        Stop::Illegal => "the game was stopped, because a move broke the rules",
        Stop::Conflict => "the game was stopped, because the two devices disagree about it",
        Stop::Unknown => "the game was stopped, because the other device no longer has it",
    }
}

pub(crate) fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::CantListen { cause } => format!("Can't listen for players: {cause}"),
        Trouble::CantDiscover { cause } => format!("Can't search for players: {cause}"),
    }
}

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::CantSave { cause } => {
            let cause = match cause {
                SaveFault::Full => "is full",
                SaveFault::ReadOnly => "is read-only",
                SaveFault::Other => "can't be written to",
            };
            format!("The game is not saved: the data folder {cause}")
        }
        Notice::Damaged { folder } => format!("A damaged file was set aside in {folder:?}"),
        Notice::NewerVersion => "A file from a newer version was left alone".into(),
        Notice::OpenElsewhere => "The last game is open in another program".into(),
    }
}
