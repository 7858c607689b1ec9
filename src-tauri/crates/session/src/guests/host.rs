//! Who may come in, who gets a seat, and when the door is open.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use ataxx_protocol::{Input, Key, LinkId, MatchId, NetEvent, Proposal, Secret, Whereabouts};
use jiff::tz::TimeZone;

use super::entrance::{Entrance, order};
use super::seats::{Seats, game_with};
use super::visit::{Visit, Visitor, linked};
use crate::api::{Dismissal, DoorRequest, DoorView, GuestNews};
use crate::archive::Task;
use crate::context::{Context, Halt};
use crate::door::{Code, Command, DEFAULT_PORT, Report, Ticket, VisitId};
use crate::nearby::{Nearby, proposal};
use crate::network;
use crate::records::{SeatRecord, Setup};

/// Links in memory are numbered from here, which a shell's count never reaches.
const FIRST_LINK: u64 = 1 << 63;

pub(crate) struct Guests {
    /// While the host shows an address.
    invitation: Option<Invitation>,
    seats: Seats,
    visits: BTreeMap<VisitId, Visit>,
    /// The visitors' keys, as the host's node was last told them.
    introduced: BTreeSet<Key>,
    entrance: Entrance,
    time_zone: fn() -> TimeZone,
}

struct Invitation {
    code: Code,
    purpose: Purpose,
    port: Option<u16>,
    /// The game on the host's screen. The invitation ends when another takes its place.
    beside: Option<MatchId>,
    view: DoorView,
}

enum Purpose {
    /// With the guest's colour.
    NewGame(Box<Proposal>),
    Reseat(Key),
}

fn watched(nearby: &Nearby) -> Option<MatchId> {
    nearby.node().watched().map(|table| table.terms().id)
}

impl Guests {
    pub(crate) fn new(time_zone: fn() -> TimeZone) -> Self {
        let (invitation, seats, visits, introduced, entrance) = Default::default();
        Self { invitation, seats, visits, introduced, entrance, time_zone }
    }

    pub(crate) fn restore(&mut self, seats: Vec<SeatRecord>) {
        self.seats = Seats::restore(seats);
    }

    pub(crate) fn serve(
        &mut self,
        request: &DoorRequest,
        nearby: Option<&mut Nearby>,
        setup: &Setup,
        cx: &mut Context,
    ) -> Result<(), Halt> {
        self.withdraw();
        let (nearby, purpose, port) = match (request, nearby) {
            (DoorRequest::Invite { .. }, None) => {
                return Err(Halt::Needs(Task::ReadNearby { spare: Secret(cx.random()) }));
            }
            (&DoorRequest::Invite { seed, port }, Some(nearby)) => {
                let ours = proposal(setup, seed, cx)?;
                // A game whose opponent has gone would keep the host busy.
                if nearby.node().opponent().is_some_and(|it| it.whereabouts != Whereabouts::Here) {
                    nearby.watch(None, cx);
                }
                (nearby, Purpose::NewGame(Box::new(Proposal { side: !ours.side, ..ours })), port)
            }
            (DoorRequest::Reseat, Some(nearby)) => match self.watched_guest(nearby) {
                Some(key) => (nearby, Purpose::Reseat(key), None),
                None => return Ok(()),
            },
            _ => return Ok(()),
        };
        let (code, beside) = (Code::new(cx.random()), watched(nearby));
        self.invitation = Some(Invitation { code, purpose, port, beside, view: DoorView::Opening });
        Ok(())
    }

    pub(crate) fn withdraw(&mut self) {
        self.invitation = None;
    }

    /// The guest of the game on the host's screen.
    pub(crate) fn watched_guest(&self, nearby: &Nearby) -> Option<Key> {
        let key = nearby.node().watched()?.terms().opponent;
        self.seats.get(key).map(|_| key)
    }

    pub(crate) fn view(&self) -> Option<DoorView> {
        self.invitation.as_ref().map(|invitation| invitation.view.clone())
    }

    pub(crate) fn is_inviting(&self) -> bool {
        self.invitation.is_some()
    }

    pub(crate) fn take_report(&mut self, report: Report, nearby: &mut Nearby, cx: &mut Context) {
        match report {
            Report::Opened(opened) => self.entrance.take_opening(opened),
            Report::Arrived { visit, code, ticket, from } => {
                if let Err(reason) = self.receive(visit, code, ticket, from, nearby, cx) {
                    let news = GuestNews::Dismissed { reason };
                    order(Command::Send(visit, news.into()), cx);
                    order(Command::HangUp(visit), cx);
                }
            }
            Report::Asked(id, request) => {
                self.visits.entry(id).and_modify(|visit| visit.ask(request, cx.now));
            }
            Report::Left(id) => {
                if let Some(Visit { visitor, .. }) = self.visits.remove(&id) {
                    nearby.handle(Input::Net(NetEvent::Closed(visitor.link)), cx);
                }
            }
        }
    }

    fn receive(
        &mut self,
        id: VisitId,
        code: Code,
        ticket: Ticket,
        from: IpAddr,
        nearby: &mut Nearby,
        cx: &mut Context,
    ) -> Result<(), Dismissal> {
        if !nearby.is_online() {
            return Err(Dismissal::Away);
        }
        // The same browser is the same player each time, so that the limits on invitations hold.
        let own_secret = nearby.derive_secret(&ticket.0);
        let browser = own_secret.public_key();
        let invitation = self.invitation.as_ref().filter(|invitation| invitation.code == code);
        let own_seat = self.seats.iter().find(|seat| seat.browser == browser);
        let (seat, offer) = match (invitation.map(|invitation| &invitation.purpose), own_seat) {
            (Some(&Purpose::Reseat(key)), _) => (self.seats.get(key), None),
            (Some(_), Some(seat)) => (Some(seat), None),
            (None, Some(seat)) if seat.code == code => (Some(seat), None),
            (Some(Purpose::NewGame(offer)), None) if self.seats.get(browser).is_none() => {
                (None, Some(**offer))
            }
            _ => return Err(Dismissal::Taken),
        };
        let secret = seat.map_or(own_secret, |seat| seat.secret);
        // Port 0 keeps the address out of those that the host dials.
        let (key, address) = (secret.public_key(), SocketAddr::new(from, 0));
        let link = LinkId(FIRST_LINK + u64::from(id.0));
        let visitor = Visitor { secret, key, browser, code, link, address };
        if invitation.is_some() && seat.is_some() {
            self.give_seat(self.record(&visitor, nearby).ok_or(Dismissal::Closed)?, nearby, cx);
        }

        let is_replaced = |other: &Visitor| match other.browser == browser {
            true => Some(Dismissal::Replaced),
            false => (other.key == key).then_some(Dismissal::Taken),
        };
        dismiss(&mut self.visits, is_replaced, nearby, cx);
        let host_links = linked(&visitor, key);
        self.visits.insert(id, Visit::new(visitor, offer, nearby, cx));
        self.introduce(nearby, cx);
        nearby.handle(host_links, cx);
        Ok(())
    }

    /// The seat of this visitor, if they have a game.
    fn record(&self, visitor: &Visitor, nearby: &Nearby) -> Option<SeatRecord> {
        let &Visitor { secret, key, browser, ref code, .. } = visitor;
        let (game, port) = (game_with(key, nearby.node())?.terms().id, self.entrance.last_port()?);
        Some(SeatRecord { secret, code: code.clone(), browser, port, game })
    }

    /// That uses up the invitation.
    fn give_seat(&mut self, seat: SeatRecord, nearby: &mut Nearby, cx: &mut Context) {
        nearby.handle(Input::Watch(Some(seat.game)), cx);
        self.seats.put(seat, cx);
        self.withdraw();
    }

    /// A visitor may ask for a game though the list is closed, which keeps the host's name off the air.
    fn introduce(&mut self, nearby: &mut Nearby, cx: &mut Context) {
        let keys: BTreeSet<_> = self.visits.values().map(|visit| visit.visitor.key).collect();
        if keys != self.introduced {
            self.introduced.clone_from(&keys);
            nearby.handle(Input::Introduce(keys), cx);
        }
    }

    /// Due whenever the host's player has sent. Gives whether that player has more to save or send.
    pub(crate) fn exchange(&mut self, nearby: &mut Nearby, cx: &mut Context) -> bool {
        // The seats first, so that no page sees a game to which it could not come back.
        let has_new_seats = self.review_seats(nearby, cx);
        self.carry_messages(nearby, cx) || has_new_seats || self.review_visits(nearby, cx)
    }

    fn review_seats(&mut self, nearby: &mut Nearby, cx: &mut Context) -> bool {
        let visitors = self.visits.values().filter(|visit| visit.dismissal.is_none());
        let mut unseated =
            visitors.map(|it| &it.visitor).filter(|it| self.seats.get(it.key).is_none());
        let accepted = unseated.find_map(|visitor| self.record(visitor, nearby));
        let has_accepted = accepted.map(|seat| self.give_seat(seat, nearby, cx)).is_some();
        let shown = watched(nearby);
        self.invitation.take_if(|invitation| shown.is_some() && shown != invitation.beside);
        self.seats.review(nearby.node(), cx) || has_accepted
    }

    fn carry_messages(&mut self, nearby: &mut Nearby, cx: &mut Context) -> bool {
        let (mut has_carried, mut broken) = (false, BTreeSet::new());
        for command in
            cx.take_commands(|command| link_of(command).is_some_and(|it| it.0 >= FIRST_LINK))
        {
            match command {
                network::Command::Send(link, message) => {
                    let visit = self.visits.values_mut().find(|visit| visit.visitor.link == link);
                    if let Some(visit) = visit {
                        visit.hear(NetEvent::Received(link, message), cx.now);
                    }
                }
                network::Command::HangUp(link) => _ = broken.insert(link),
                _ => {}
            }
        }
        for command in self.visits.values_mut().flat_map(Visit::take_commands) {
            match command {
                network::Command::Send(link, message) => {
                    has_carried = true;
                    nearby.handle(Input::Net(NetEvent::Received(link, message)), cx);
                }
                network::Command::HangUp(link) => _ = broken.insert(link),
                _ => {}
            }
        }
        // The page calls again, and gets a new player.
        let is_cut_off = |it: &Visitor| broken.contains(&it.link).then_some(Dismissal::Away);
        dismiss(&mut self.visits, is_cut_off, nearby, cx) || has_carried
    }

    fn review_visits(&mut self, nearby: &mut Nearby, cx: &mut Context) -> bool {
        let Self { invitation, seats, visits, .. } = self;
        let has_no_place = |Visitor { key, code, .. }: &Visitor| {
            let is_invited = invitation.as_ref().is_some_and(|it| it.code == *code);
            let is_taken = seats.codes().any(|used| used == *code);
            (!is_invited && seats.get(*key).is_none()).then_some(if is_taken {
                Dismissal::Taken
            } else {
                Dismissal::Closed
            })
        };
        let has_dismissed = dismiss(visits, has_no_place, nearby, cx);
        self.introduce(nearby, cx);
        has_dismissed
    }

    /// Due once all is saved and sent.
    pub(crate) fn show(&mut self, nearby: &Nearby, cx: &mut Context) {
        for (&id, visit) in &mut self.visits {
            let news = visit.take_news(self.time_zone);
            news.into_iter().for_each(|news| order(Command::Send(id, news.into()), cx));
        }
        let dismissed = self.visits.extract_if(.., |_, visit| visit.dismissal.is_some());
        dismissed.for_each(|(id, _)| order(Command::HangUp(id), cx));

        let is_open = nearby.is_online() && (self.is_inviting() || self.seats.any_is_unfinished());
        let invited = self.invitation.iter().map(|invitation| invitation.code.clone());
        let codes = invited.chain(self.seats.codes()).filter(|_| is_open).collect();
        let chosen = self.invitation.as_ref().and_then(|invitation| invitation.port);
        let known = self.seats.iter().next().map(|seat| seat.port).or(self.entrance.last_port());
        self.entrance.admit(codes, chosen.or(known).unwrap_or(DEFAULT_PORT), cx);
        if let Some(Invitation { view, code, .. }) = &mut self.invitation {
            self.entrance.refresh(view, code, nearby.hosts());
        }
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.visits.values().filter_map(Visit::next_wake).min()
    }

    pub(crate) fn wake(&mut self, cx: &Context) {
        self.visits.values_mut().for_each(|visit| visit.wake(cx.now));
    }
}

/// Gives whether there was anyone new to dismiss.
fn dismiss(
    visits: &mut BTreeMap<VisitId, Visit>,
    reason: impl Fn(&Visitor) -> Option<Dismissal>,
    nearby: &mut Nearby,
    cx: &mut Context,
) -> bool {
    let mut has_dismissed = false;
    for visit in visits.values_mut().filter(|visit| visit.dismissal.is_none()) {
        visit.dismissal = reason(&visit.visitor);
        if visit.dismissal.is_some() {
            has_dismissed = true;
            nearby.handle(Input::Net(NetEvent::Closed(visit.visitor.link)), cx);
        }
    }
    has_dismissed
}

fn link_of(command: &network::Command) -> Option<LinkId> {
    use network::Command::{HangUp, Keep, Send};
    if let Send(link, _) | Keep(link) | HangUp(link) = command { Some(*link) } else { None }
}
