//! One player on the network. Each part keeps its own state, and [`Node`] routes between them.

mod dialling;
mod games;
mod inbox;
mod inviting;
mod io;
mod links;
mod lobby;
mod open_game;
mod queries;
mod roster;
mod seating;

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use ataxx_rules::Position;
use dialling::Dialler;
use games::Games;
use inbox::Inbox;
pub use inbox::Incoming;
pub use inviting::{Outgoing, Setback};
pub use io::{Audience, Effect, Input, Invitee, LinkId, LinkInfo, NetEvent, Profile, Proposal};
use links::{Links, Online, merged};
use lobby::{Invitation, Lobby};
pub use open_game::{Opponent, Whereabouts};
pub use roster::{Friend, LastGame, Player, Status};
use roster::{Roster, Sighting};

use crate::message::FEATURES;
use crate::{Advert, Fault, Key, MatchId, Message, PlayerId, Presence, Refusal, Table, Terms};

/// A new link first settles the games from before.
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);

pub struct Node {
    profile: Profile,
    knows_the_time: bool,
    lobby: Lobby,
    outgoing: Option<Outgoing>,
    inbox: Inbox,
    dialler: Dialler,
}

impl Node {
    /// `tables` are the games from before, the oldest first.
    pub fn new(profile: Profile, friends: BTreeMap<Key, Friend>, tables: Vec<Table>) -> Self {
        let (links, roster, games) = (Links::default(), Roster::new(friends), Games::new(tables));
        let lobby = Lobby {
            now: Duration::ZERO,
            looking_since: None,
            introduced: Default::default(),
            links,
            roster,
            games,
        };
        let (knows_the_time, outgoing, inbox, dialler) = Default::default();
        Self { profile, knows_the_time, lobby, outgoing, inbox, dialler }
    }

    /// `now` counts from any fixed moment. An input that does not apply any more is dropped.
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        let Lobby { links, games, now: before, .. } = &mut self.lobby;
        if self.knows_the_time && games.runs_a_clock() {
            games.run_clocks(links, now.saturating_sub(*before), &self.profile.secret);
        }
        (self.knows_the_time, self.lobby.now) = (true, now);
        self.take_input(input);
        self.review();
        let Lobby { links, roster, games, .. } = &mut self.lobby;
        let table_saves = games.take_saves(roster);
        [roster.take_saves(), table_saves, links.take_effects()].into_iter().flatten().collect()
    }

    /// Due after each [`Self::handle`], once its saves have been tried. `unsaved` are the games that
    /// are still not stored. Play goes on, but the opponent keeps the game until we can confirm it.
    pub fn after_saving(
        &mut self,
        unsaved: &BTreeSet<MatchId>,
        mut effects: Vec<Effect>,
    ) -> Vec<Effect> {
        self.lobby.games.after_saving(&mut self.lobby.links, unsaved, &mut effects);
        effects
    }

    fn take_input(&mut self, input: Input) {
        let Lobby { links, roster, games, looking_since, now, .. } = &mut self.lobby;
        match input {
            Input::Net(event) if links.online().is_some() => self.take_net_event(event),
            Input::Net(_) | Input::Tick => {}
            Input::GoOnline { salt, port } => {
                links.go_online(Online { id: PlayerId::new(self.profile.key, salt), salt, port });
            }
            Input::GoOffline => {
                roster.go_offline();
                self.cancel();
                self.lobby.links.go_offline();
                self.dialler = Dialler::default();
            }
            Input::Look(false) => *looking_since = None,
            Input::Look(true) if looking_since.is_some() => {}
            Input::Look(true) => {
                *looking_since = Some(*now);
                self.dialler.start_afresh();
            }
            Input::Introduce(keys) => self.lobby.introduced = keys,
            Input::Rename(name) => self.profile.name = name,
            Input::Watch(game) => self.watch(game, false),
            Input::Invite(invitee, proposal) => self.invite(invitee, proposal, None),
            Input::AlsoTry(game, more) => {
                let Some(outgoing) = &mut self.outgoing else { return };
                outgoing.also_try(game, more);
            }
            Input::Rematch(game) => self.rematch(game),
            Input::Cancel => self.cancel(),
            Input::Accept(game) => self.accept(game),
            Input::Decline(game) => self.inbox.decline(&mut self.lobby, game),
            Input::Act(acts) => {
                let Some(game) = games.iter_mut().find(|game| game.is_watched()) else { return };
                game.act(links, &acts, &self.profile.secret);
            }
            Input::Claim(game) => games.update(game, Table::claim),
            Input::Seen(game) => games.update(game, |table| table.set_unseen(false)),
            Input::Forget(game) => games.forget(game),
            Input::DenyGame(player, game) => {
                links.send(player, Message::Stop { game, reason: Fault::Unknown });
            }
        }
    }

    fn take_net_event(&mut self, event: NetEvent) {
        let Lobby { links, roster, now, .. } = &mut self.lobby;
        match event {
            NetEvent::Found(advert, addresses) => self.take_sighting(advert, &addresses, true),
            NetEvent::Cached(advert, addresses) => self.take_sighting(advert, &addresses, false),
            NetEvent::Lost(player) => roster.lose_sight_of(player),
            NetEvent::Linked(link, info) => self.open_link(link, info),
            NetEvent::DialFailed(address) => self.dialler.ended(address),
            NetEvent::Stranger(address) => {
                self.dialler.take_stranger(address);
                let Some(outgoing) = pending(&mut self.outgoing) else { return };
                outgoing.take_stranger(&self.lobby, address);
            }
            NetEvent::Received(link, Message::Hello(hello)) => {
                let Some(arrival) = links.take_hello(link, hello, *now) else { return };
                roster.take_arrival(links, arrival);
                self.repeat_everything(arrival.player);
            }
            NetEvent::Received(link, message) => {
                let Some(player) = links.player_on(link) else { return };
                self.take_message(player, message);
            }
            NetEvent::Closed(link) => {
                let Some(player) = links.drop_link(link) else { return };
                self.repeat_everything(player);
            }
        }
    }

    fn take_sighting(&mut self, advert: Advert, addresses: &[SocketAddr], fresh: bool) {
        let Lobby { links, roster, now, .. } = &mut self.lobby;
        if links.online().is_some_and(|online| online.id == advert.id) {
            return;
        }
        let addresses = merged(addresses, &[]);
        if !roster.sightings().contains_key(&advert.id) {
            self.dialler.hurry(&addresses);
        }
        roster.take_sighting(links, Sighting { advert, addresses, at: *now, fresh });
    }

    fn open_link(&mut self, link: LinkId, info: LinkInfo) {
        if info.dialled {
            self.dialler.ended(info.address);
        }
        // The list may have closed during the handshake.
        if !self.audience().admits(info.key) {
            return self.lobby.links.emit(Effect::Close(link));
        }
        let presence = self.presence()(info.key);
        self.lobby.links.greet(link, info, presence, self.lobby.now);
    }

    /// What was sent on another link may be lost. Every message is safe to hear twice.
    fn repeat_everything(&mut self, to: PlayerId) {
        let Lobby { links, games, .. } = &mut self.lobby;
        let Some(key) = links.key_to_play_with(to) else { return };
        if games.iter().any(|game| game.seats(to)) {
            links.keep(to);
        }
        games.tables_with(key).for_each(|table| links.send(to, table.sync()));
        if let Some(outgoing) = self.outgoing.as_mut().filter(|it| it.sent_to(to).is_some()) {
            outgoing.send(&mut self.lobby, to);
        }
    }

    fn take_message(&mut self, from: PlayerId, message: Message) {
        let Lobby { links, roster, games, .. } = &mut self.lobby;
        if message == Message::Bye {
            games.iter_mut().for_each(|game| game.take_bye(from));
            roster.lose_sight_of(from);
            return links.close_peer(from);
        }
        let Some(key) = links.key_to_play_with(from) else { return };
        let ours = self.outgoing.as_ref().and_then(|outgoing| outgoing.sent_to(from));
        let answered = |game| ours.filter(|ours| ours.proposal.id == game);
        match message {
            Message::Presence(presence) => {
                links.take_presence(from, presence);
                roster.refresh_friend(links, from);
            }
            Message::Invite { game, .. } | Message::UnreadableInvite { game } => {
                self.take_invitation(from, game, read_invitation(from, message), ours);
            }
            Message::Cancel { game } => self.inbox.take_cancel(from, game),
            Message::Decline { game, reason } => {
                let Some(outgoing) = answered(game).and(self.outgoing.as_mut()) else { return };
                outgoing.fail(links, Setback::Refused(reason));
            }
            Message::Sync { game, .. }
            | Message::Entries { game, .. }
            | Message::Wish { game, .. }
            | Message::Clock { game, .. }
            | Message::Stop { game, .. } => {
                let is_sync = matches!(message, Message::Sync { .. });
                if let Some(accepted) = answered(game).filter(|_| is_sync) {
                    self.outgoing = None;
                    self.begin(accepted);
                }
                let Lobby { links, games, .. } = &mut self.lobby;
                // To anyone but its opponent, a game does not exist.
                match games.get_mut(game).filter(|game| game.table().terms().opponent == key) {
                    Some(game) => game.receive(links, from, &message, &self.profile.secret),
                    None if is_sync => links.emit(Effect::UnknownGame(from, game)),
                    None => {}
                }
            }
            Message::Bye | Message::Hello(_) | Message::Error { .. } | Message::Unknown => {}
        }
    }

    /// `theirs` is none if we can't play what is asked.
    fn take_invitation(
        &mut self,
        from: PlayerId,
        game: MatchId,
        theirs: Option<Invitation>,
        ours: Option<Invitation>,
    ) {
        let shown = self.inbox.incoming().is_some_and(|shown| shown.is(from, game));
        if shown || self.lobby.games.table(game).is_some() {
            return;
        }
        let Some(theirs) = theirs else {
            let reason = Refusal::Unsupported;
            return self.lobby.links.send(from, Message::Decline { game, reason });
        };
        if self.pending().and_then(|outgoing| outgoing.linked_invitee(&self.lobby.links))
            != Some(from)
        {
            let asking_another = self.pending().is_some_and(Outgoing::is_sent);
            self.inbox.receive(&mut self.lobby, theirs, asking_another);
        } else if ours.is_none_or(|ours| game < ours.proposal.id) {
            // Two invitations that cross make one game: the one with the lower id.
            self.begin(theirs);
        }
    }

    fn invite(&mut self, invitee: Invitee, proposal: Proposal, after: Option<MatchId>) {
        self.cancel();
        let Lobby { links, now, .. } = &self.lobby;
        self.outgoing = links.online().map(|_| Outgoing::new(invitee, proposal, after, *now));
    }

    fn rematch(&mut self, id: MatchId) {
        let ended = self.lobby.games.watched().filter(|game| !game.table().is_running());
        let Some(game) = ended else { return };
        let terms = *game.table().terms();
        let invitee = game.peer().map_or(Invitee::Friend(terms.opponent), Invitee::Player);
        let (start, extras) = terms.extras.for_rematch(terms.start);
        self.invite(invitee, Proposal { id, start, extras, side: !terms.side }, Some(terms.id));
    }

    fn cancel(&mut self) {
        if let Some(outgoing) = self.outgoing.take().filter(|it| it.setback.is_none()) {
            outgoing.withdraw(&mut self.lobby.links);
        }
    }

    /// Our invitee is linked. An open game with them, or their own invitation, comes before ours.
    fn ask(&mut self, player: PlayerId) {
        let Lobby { links, games, now, .. } = &self.lobby;
        let Some(peer) = links.peers().get(&player) else { return };
        let settling = *now < peer.since + TIME_TO_SETTLE && games.has_unsettled_with(peer.key);
        if let Some(game) = games.to_resume(links, player) {
            self.watch(Some(game), true);
        } else if let Some(incoming) = self.inbox.incoming().filter(|it| it.from == player) {
            self.accept(incoming.proposal.id);
        } else if let Some(outgoing) = self.outgoing.as_mut().filter(|_| !settling) {
            self.inbox.forgive(peer.key);
            outgoing.send(&mut self.lobby, player);
        }
    }

    fn accept(&mut self, game: MatchId) {
        let Some(invitation) = self.inbox.accept(&self.lobby, game) else { return };
        self.begin(invitation);
    }

    fn begin(&mut self, Invitation { with, proposal, after }: Invitation) {
        let lobby = &mut self.lobby;
        let Some(opponent) = lobby.links.key_to_play_with(with) else { return };
        let (Proposal { id, start, extras, side }, seat) = (proposal, self.profile.seat);
        let score = after.and_then(|game| lobby.score_after(opponent, game)).unwrap_or_default();
        let table = Table::new(Terms { id, start, extras, opponent, side, seat, score });
        lobby.games.add(table).seat(&mut lobby.links, with);
        lobby.roster.befriend(&lobby.links, with);
        self.watch(Some(id), false);
    }

    fn watch(&mut self, game: Option<MatchId>, resumed: bool) {
        self.lobby.games.iter_mut().for_each(|game| game.hide());
        if let Some(game) = game.and_then(|game| self.lobby.games.get_mut(game)) {
            game.show(resumed);
            self.lobby.looking_since = None;
            self.cancel();
        }
    }

    /// Whatever has fallen due, through the input or through time.
    fn review(&mut self) {
        let (now, audience) = (self.lobby.now, self.audience());
        let inviter = self.inbox.incoming().map(|incoming| incoming.from);
        self.lobby.links.review(now, |player, key| audience.admits(key) || inviter == Some(player));
        self.lobby.roster.review(now);
        if let Some(player) = pending(&mut self.outgoing).and_then(|it| it.review(&mut self.lobby))
        {
            self.ask(player);
        }
        self.inbox.review(&self.lobby);
        self.lobby.games.review(&self.lobby.links, now);
        self.lobby.links.tell_presence(self.presence());
        if self.lobby.links.online().is_some() {
            let invitee = self.pending().map(|it| it.addresses(&self.lobby)).unwrap_or_default();
            let searching = self.is_searching();
            self.dialler.run(&mut self.lobby, searching, invitee);
        }
    }

    /// What we tell the owner of each key of ourselves.
    fn presence(&self) -> impl Fn(Key) -> Presence + use<> {
        let name = self.profile.name.clone();
        let (looking, busy) = (self.lobby.is_looking(), self.lobby.is_busy());
        let watched = self.lobby.games.watched().map(|game| *game.table().terms());
        move |key| {
            let watching = watched.filter(|terms| terms.opponent == key).map(|terms| terms.id);
            Presence { name: name.clone(), looking, busy, watching }
        }
    }

    /// Our invitation, unless it has failed.
    fn pending(&self) -> Option<&Outgoing> {
        self.outgoing.as_ref().filter(|outgoing| outgoing.setback.is_none())
    }

    /// Who may learn who we are: anyone while we look or invite, and otherwise only friends.
    pub fn audience(&self) -> Audience {
        let Lobby { roster, games, introduced, .. } = &self.lobby;
        // An opponent's key is in the game too, should the friend's file be lost.
        let opponents = games.iter().map(|game| game.table().terms().opponent);
        let invitee = self.pending().and_then(|outgoing| outgoing.invitees_key(&self.lobby));
        let known = roster.friends().keys().chain(introduced).copied();
        let known = known.chain(opponents).chain(invitee).collect();
        Audience { anyone: self.meets_strangers(), known }
    }

    fn meets_strangers(&self) -> bool {
        self.lobby.is_looking() || self.pending().is_some_and(|outgoing| !outgoing.is_rematch())
    }

    /// Whether someone is waiting for discovery to find a player.
    pub fn is_searching(&self) -> bool {
        let missed = self.lobby.games.iter().any(|game| game.misses_opponent(&self.lobby.links));
        self.lobby.is_looking() || self.pending().is_some() || missed
    }
}

fn pending(outgoing: &mut Option<Outgoing>) -> Option<&mut Outgoing> {
    outgoing.as_mut().filter(|outgoing| outgoing.setback.is_none())
}

/// `None` if it needs a feature that we lack, or is no game that can be played.
fn read_invitation(with: PlayerId, message: Message) -> Option<Invitation> {
    let Message::Invite { game, fen, side, needs, after, extras } = message else { return None };
    let understood = needs.iter().all(|need| FEATURES.contains(&need.as_str()));
    let start: Position = fen.parse().ok().filter(|_| understood)?;
    let proposal = Proposal { id: game, start, extras: extras.check(&start)?, side: !side };
    start.outcome().is_none().then_some(Invitation { with, proposal, after })
}
