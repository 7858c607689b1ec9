//! The node, in the terms of the API.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV4};

use ataxx_protocol::{
    self as protocol, Act, MatchId, Mismatch, Name, Node, Offer, Player, Status, Table, Whereabouts,
};

use super::sockets::Sockets;
use crate::api::{
    Access, BoardView, ClockView, GameView, IncomingView, NearbyView, OfferNews, OtherGameView,
    OutgoingView, PerColour, PlayerStatus, PlayerView, RemoteView, Setback, TickingView,
};
use crate::records::{NearbyOptions, Slot};
use crate::time::milliseconds;

const TAG_LENGTH: usize = 4;

pub(super) struct Viewer<'a> {
    pub(super) node: &'a Node,
    pub(super) slots: &'a BTreeMap<MatchId, Slot>,
}

impl Viewer<'_> {
    pub(super) fn nearby(
        &self,
        sockets: &Sockets,
        options: &NearbyOptions,
        access: Access,
    ) -> NearbyView {
        let (node, advert) = (self.node, self.node.advert());
        let players = if node.is_looking() { node.players() } else { Vec::new() };
        let port = advert.as_ref().map(|advert| advert.port).filter(|&port| port != 0);
        let hosts = sockets.status.hosts.iter().filter(|_| node.is_looking());
        let addresses: Vec<_> = hosts.filter_map(|&h| Some(SocketAddr::new(h, port?))).collect();
        let has_namesake = players.iter().any(|player| player.name.is_like(node.name()));
        NearbyView {
            name: node.name().to_string(),
            name_draws: options.name.is_none().then(|| Name::draws(node.key())),
            tag: advert.filter(|_| has_namesake).map(|advert| tag(&advert.id.to_string())),
            hidden: options.hidden,
            looking: node.is_looking(),
            access: if sockets.status.is_forbidden { Access::Refused } else { access },
            players: self.player_views(&players),
            friend_here: node.is_a_friend_here(),
            outgoing: node.outgoing().map(|outgoing| OutgoingView {
                name: outgoing.name.as_ref().map(Name::to_string),
                board: BoardView::new(&outgoing.proposal.start, None),
                side: outgoing.proposal.side,
                extras: outgoing.proposal.extras.into(),
                sent: outgoing.is_sent(),
                setback: outgoing.setback.as_ref().map(|setback| self.setback(setback)),
            }),
            incoming: node.incoming().map(|incoming| IncomingView {
                id: incoming.proposal.id.to_string(),
                name: incoming.name.to_string(),
                friend: incoming.friend,
                rematch: incoming.after.is_some(),
                board: BoardView::new(&incoming.proposal.start, None),
                side: incoming.proposal.side,
                extras: incoming.proposal.extras.into(),
            }),
            waiting: node.awaited().and_then(|table| self.other_game(table)),
            ended: node.ended_meanwhile().and_then(|table| self.other_game(table)),
            ticking: node.ticking().and_then(|table| self.ticking(table)),
            join_code: addresses.first().and_then(|first| match first.ip() {
                IpAddr::V4(host) => Some(protocol::join_code(SocketAddrV4::new(host, port?))),
                IpAddr::V6(_) => None,
            }),
            addresses: addresses.iter().map(SocketAddr::to_string).collect(),
            port,
            trouble: sockets.trouble(),
        }
    }

    /// The game on the screen.
    pub(super) fn game(&self) -> Option<GameView> {
        let (table, remote) = (self.node.watched()?, self.remote_view()?);
        let game = table.game();
        Some(GameView {
            seats: PerColour::seats(game.start(), game.seats(), &remote.name),
            clock: clock(table),
            remote: Some(remote),
            ..GameView::new(&self.id_of(table.terms().id)?, game)
        })
    }

    fn remote_view(&self) -> Option<RemoteView> {
        let (table, opponent) = (self.node.watched()?, self.node.opponent()?);
        let here = opponent.whereabouts == Whereabouts::Here;
        let may_offer = |offer| here && table.may(Act::Offer(offer));
        Some(RemoteView {
            name: opponent.name.to_string(),
            whereabouts: opponent.whereabouts,
            long_gone: opponent.long_gone,
            safety_code: opponent.safety_code.map(|n| format!("{:03} {:03}", n / 1000, n % 1000)),
            address: opponent.address.map(|address| address.to_string()),
            their_offer: table.their_offer(),
            our_offer: table.our_offer(),
            declined: table.declined_offer(),
            offer_news: table.offer_news().map(OfferNews::from),
            resumed: opponent.resumed,
            can_claim: table.may_claim(),
            can_offer_draw: may_offer(Offer::Draw),
            can_ask_takeback: may_offer(Offer::Takeback),
            score: table.score(),
            stop: table.fault(),
            settled: table.is_settled(),
            with_guest: false,
        })
    }

    fn id_of(&self, game: MatchId) -> Option<String> {
        self.slots.get(&game).map(|slot| slot.id.as_str().into())
    }

    fn other_game(&self, table: &Table) -> Option<OtherGameView> {
        let game = self.id_of(table.terms().id)?;
        Some(OtherGameView { game, name: self.node.opponents_name(table).to_string() })
    }

    fn ticking(&self, table: &Table) -> Option<TickingView> {
        let (OtherGameView { game, name }, turn) =
            (self.other_game(table)?, table.game().position().mover().side()?);
        let (our_turn, can_claim) = (turn == table.terms().side, table.may_claim());
        Some(TickingView { game, name, clock: clock(table)?, turn, our_turn, can_claim })
    }

    fn player_views(&self, players: &[Player]) -> Vec<PlayerView> {
        let view = |player: &Player| {
            let key = || player.friend.map(|key| key.to_string()).unwrap_or_default();
            let id = player.id.map_or_else(key, |id| id.to_string());
            let names = players.iter().map(|other| &other.name).chain([self.node.name()]);
            let shared = names.filter(|name| name.is_like(&player.name)).count() > 1;
            PlayerView {
                tag: shared.then(|| tag(&id)),
                id,
                name: player.name.to_string(),
                friend: player.friend.is_some(),
                status: match player.status {
                    Status::Free => PlayerStatus::Free,
                    Status::Busy => PlayerStatus::Busy,
                    Status::Mismatch(Mismatch::TheyAreOlder) => PlayerStatus::Older,
                    Status::Mismatch(Mismatch::TheyAreNewer) => PlayerStatus::Newer,
                    Status::Absent => PlayerStatus::Absent,
                },
                unfinished: player.unfinished.and_then(|g| self.id_of(g)),
                address: player.address.map(|address| address.to_string()),
            }
        };
        players.iter().map(view).collect()
    }

    fn setback(&self, setback: &protocol::Setback) -> Setback {
        use protocol::Refusal::{Busy, Declined, NotLooking, TooSoon, Unsupported};
        use protocol::Setback as Why;
        match setback {
            Why::Refused(Declined) => Setback::Declined,
            Why::Refused(Busy) => Setback::Busy,
            Why::Refused(NotLooking) => Setback::NotLooking,
            Why::Refused(TooSoon) => Setback::TooSoon,
            Why::Refused(Unsupported) | Why::Mismatch(Mismatch::TheyAreOlder) => Setback::Older,
            Why::Mismatch(Mismatch::TheyAreNewer) => Setback::Newer,
            Why::NoHexagons => Setback::NoHexagons,
            Why::NoAnswer => Setback::NoAnswer,
            Why::Unreachable => Setback::Unreachable,
            Why::NotFound => Setback::NotFound,
            Why::Yourself => Setback::Yourself,
            Why::Ambiguous(players) => Setback::Ambiguous { matches: self.player_views(players) },
        }
    }
}

fn clock(table: &Table) -> Option<ClockView> {
    let pause_left = table.pause_left().map(milliseconds);
    let clock = ClockView::new(table.game(), table.thinking(), pause_left.is_some())?;
    Some(ClockView { pause_left, corrections: table.corrections(), ..clock })
}

fn tag(id: &str) -> String {
    id.chars().take(TAG_LENGTH).collect::<String>().to_uppercase()
}

impl From<protocol::OfferNews> for OfferNews {
    fn from(news: protocol::OfferNews) -> Self {
        match news {
            protocol::OfferNews::PassedOver(Offer::Draw) => Self::DrawPassedOver,
            protocol::OfferNews::PassedOver(Offer::Takeback) => Self::TakebackPassedOver,
            protocol::OfferNews::Withdrawn => Self::Withdrawn,
            protocol::OfferNews::TakenBack => Self::TakenBack,
        }
    }
}
