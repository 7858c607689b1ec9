//! The player behind one connection of a guest's page. It knows only the games with this guest, and
//! has no options, no library, no coach and no archive to reach.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use ataxx_game::{Game, Seat, Seats};
use ataxx_protocol::{
    Friend, Input, Invitee, Key, LinkId, LinkInfo, MatchId, Name, NetEvent, Proposal, Secret,
};
use jiff::tz::TimeZone;

use super::mirror::mirror;
use super::seats::game_with;
use crate::api::{
    Access, Action, ClockView, Dismissal, GameView, GuestNews, GuestRequest, NearbyView,
    OptionsView, PerColour, Refusal, RemoteView, State, Update,
};
use crate::archive::{NearbyFiles, Resumed};
use crate::context::Context;
use crate::door::Code;
use crate::nearby::Nearby;
use crate::network::{Command, Report, Status};
use crate::pgn::Writer;
use crate::play::Play;
use crate::records::{NearbyOptions, Options, Origin, Progress, Slot};
use crate::role::Role;
use crate::shell::Effect;
use crate::time::{Now, milliseconds};
use crate::updates::Updates;

/// Who has come in, and how.
pub(super) struct Visitor {
    pub(super) secret: Secret,
    pub(super) key: Key,
    pub(super) browser: Key,
    pub(super) code: Code,
    pub(super) link: LinkId,
    pub(super) address: SocketAddr,
}

pub(super) struct Visit {
    pub(super) visitor: Visitor,
    /// The page is still shown all that happened before.
    pub(super) dismissal: Option<Dismissal>,
    host: Key,
    /// The game that the guest may ask for, with the guest's colour.
    offer: Option<Proposal>,
    play: Play,
    cx: Context,
    updates: Updates,
    replies: Vec<GuestNews>,
}

/// The link as one end sees the other. Nobody can sit between them, so it has no safety code.
pub(super) fn linked(visitor: &Visitor, other: Key) -> Input {
    let info = LinkInfo { key: other, address: visitor.address, dialled: false, safety_code: 0 };
    Input::Net(NetEvent::Linked(visitor.link, info))
}

impl Visit {
    pub(super) fn new(
        visitor: Visitor,
        offer: Option<Proposal>,
        host: &Nearby,
        hosts_cx: &mut Context,
    ) -> Self {
        let mut cx = Context::new(hosts_cx.random(), hosts_cx.now);
        let name = host.node().friend(visitor.key).map(|friend| friend.name.clone());
        let role = Role::Nearby { computer: None, name, port: 0 };
        let files = files_for(&visitor, host);
        let mut nearby = Nearby::new(files, &role, &NearbyOptions::default(), &mut cx);
        nearby.open_sockets(&mut cx);
        let opened = Report::Opened { port: Ok(0), discovery: Ok(()), status: Status::default() };
        nearby.take_report(opened, &mut cx);
        nearby.handle(linked(&visitor, host.key()), &mut cx);

        let (options, progress) = (Options::default(), Progress::default());
        let mut play = Play::new(Resumed::StandIn, Duration::ZERO, &options, &progress, &mut cx);
        play.set_nearby(nearby);
        let (dismissal, updates, replies) = Default::default();
        Self { visitor, dismissal, host: host.key(), offer, play, cx, updates, replies }
    }

    pub(super) fn ask(&mut self, request: GuestRequest, now: Now) {
        self.cx.now = now;
        let refusal = self.serve(request).err();
        self.replies.push(GuestNews::Reply { refusal });
    }

    fn serve(&mut self, request: GuestRequest) -> Result<(), Refusal> {
        let (Some(nearby), cx) = (self.play.nearby_mut(), &mut self.cx) else { return Ok(()) };
        match (request, nearby.node().watched().map(|table| table.terms().id)) {
            (GuestRequest::Join { name }, None) => {
                nearby.handle(Input::Rename(Name::new(&name)?), cx);
                if let Some(offer) = self.offer {
                    let proposal = Proposal { id: MatchId(cx.random()), ..offer };
                    nearby.handle(Input::Invite(Invitee::Friend(self.host), proposal), cx);
                }
            }
            (GuestRequest::Cancel, _) => nearby.handle(Input::Cancel, cx),
            (GuestRequest::Answer { invitation, accept }, _) => {
                let answer = if accept { Input::Accept } else { Input::Decline };
                invitation.parse().into_iter().for_each(|game| nearby.handle(answer(game), cx));
            }
            (GuestRequest::ClaimWin, Some(game)) => nearby.handle(Input::Claim(game), cx),
            (GuestRequest::Act { game, action }, Some(shown))
                if game == shown.to_string() && is_for_guests(&action) =>
            {
                self.play.act(&action, &mut Options::default(), &Progress::default(), cx)?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, event: NetEvent, now: Now) {
        self.cx.now = now;
        self.play
            .nearby_mut()
            .into_iter()
            .for_each(|it| it.handle(Input::Net(event.clone()), &mut self.cx));
    }

    /// What this player has its network do. It needs no saves: see [`mirror`].
    pub(super) fn take_commands(&mut self) -> impl Iterator<Item = Command> + use<> {
        self.cx.take_changes();
        self.play
            .nearby_mut()
            .into_iter()
            .for_each(|it| it.send(&Default::default(), &mut self.cx));
        self.cx.take_effects().into_iter().filter_map(Effect::into_command)
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.play.next_wake()
    }

    pub(super) fn wake(&mut self, now: Now) {
        self.cx.now = now;
        self.play.wake(&mut self.cx);
    }

    pub(super) fn take_news(&mut self, time_zone: fn() -> TimeZone) -> Vec<GuestNews> {
        let update = self.state().and_then(|state| self.updates.next(state, self.play.shown().1));
        let update = update.map(|update| self.with_record(update, time_zone));
        let dismissal = self.dismissal.map(|reason| GuestNews::Dismissed { reason });
        update.into_iter().chain(self.replies.drain(..)).chain(dismissal).collect()
    }

    fn state(&self) -> Option<State> {
        let nearby = self.play.nearby()?;
        let view = nearby.view(&NearbyOptions::default(), Access::Allowed);
        Some(State {
            profiles: Vec::new(),
            number: self.updates.number(),
            game: game_view(nearby).or_else(|| self.offered_game(nearby))?,
            nearby: Some(NearbyView { waiting: None, ended: None, ticking: None, ..view }),
            door: None,
            study: None,
            offers_tutorial: false,
            options: OptionsView::default(),
            notice: None,
            asks_to_quit: false,
            import: None,
            desktop: true,
            insets: None,
        })
    }

    fn offered_game(&self, nearby: &Nearby) -> Option<GameView> {
        let (Proposal { start, extras, side, .. }, host) =
            (self.offer?, nearby.node().friend(self.host)?);
        let seats = Seats::facing(side, Seat::Human, Seat::Remote);
        let game = Game::with_extras(start, seats, extras);
        Some(GameView {
            seats: PerColour::seats(&start, seats, &host.name.to_string()),
            clock: ClockView::new(&game, Duration::ZERO, true),
            targets: Vec::new(),
            can_resign: false,
            ..GameView::new("", &game)
        })
    }

    fn with_record(&self, update: Update, time_zone: fn() -> TimeZone) -> GuestNews {
        let nearby = self.play.nearby();
        // As it would be stored, which is without a link.
        let stored = nearby.and_then(|it| self.play.snapshot(&it.watched()?.0.id, &self.cx));
        let own_name = nearby.map(|nearby| nearby.node().name().to_string());
        let writer = Writer { time_zone: time_zone(), own_name };
        let pgn = stored.as_ref().map(|stored| format!("{}\n", writer.plain(stored)));
        let pause_left = match stored.map(|stored| stored.origin) {
            Some(Origin::Nearby { table, .. }) => table.pause_left().map(milliseconds),
            _ => None,
        };
        GuestNews::Update { update: update.into(), pgn, pause_left }
    }
}

/// What the guest's installation would hold, if there were one.
fn files_for(visitor: &Visitor, host: &Nearby) -> NearbyFiles {
    let node = host.node();
    let slot = |game| host.slot_of(game).cloned();
    let theirs = node.tables().filter(|table| table.terms().opponent == visitor.key);
    let tables = theirs.filter_map(|it| Some((slot(it.terms().id)?, mirror(it, host.key())?)));
    let shown = game_with(visitor.key, node).and_then(|table| slot(table.terms().id));
    let friend = Friend { name: node.name().clone(), addresses: Vec::new(), last: None };
    NearbyFiles {
        secret: visitor.secret,
        friends: BTreeMap::from([(host.key(), friend)]),
        tables: tables.collect(),
        shown: shown.map(|Slot { id, .. }| id),
        seats: Vec::new(),
    }
}

/// The game goes by its id in the protocol, which is the same at every visit.
fn game_view(nearby: &Nearby) -> Option<GameView> {
    let view = nearby.game_view()?;
    // A guest has no other game to play meanwhile.
    let remote = view.remote.map(|it| RemoteView { long_gone: false, ..it.of_guest_game() });
    Some(GameView { id: nearby.node().watched()?.terms().id.to_string(), remote, ..view })
}

fn is_for_guests(action: &Action) -> bool {
    matches!(
        action,
        Action::Move { .. }
            | Action::Undo
            | Action::Finish
            | Action::OfferDraw
            | Action::Answer { .. }
            | Action::Resign
            | Action::Abandon
            | Action::Rematch
    )
}
