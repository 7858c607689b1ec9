//! One player on the network: who is there, who invites whom, and the games.

mod audience;
mod dialling;
mod games;
mod guests;
mod inviting;
mod io;
mod links;
mod roster;

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use ataxx_game::Seat;
pub use audience::Audience;
use dialling::Dialler;
use games::Sitting;
pub use games::{Opponent, Whereabouts};
use guests::Guests;
pub use guests::Incoming;
pub use inviting::{Outgoing, Setback};
pub use io::{Effect, Input, LinkId, LinkInfo, NetEvent, Proposal, Whom};
use links::{Greeting, Peer};
use roster::Sighting;
pub use roster::{Friend, LastGame, Player, Status};

use crate::extras::CLOCK;
use crate::{Key, MatchId, Message, Name, PlayerId, Salt, Secret, Table};

pub struct Profile {
    pub key: Key,
    pub secret: Secret,
    pub name: Name,
    /// Who moves for us in new games.
    pub seat: Seat,
}

#[derive(Clone, Copy)]
struct Online {
    id: PlayerId,
    salt: Salt,
    port: u16,
}

pub struct Node {
    profile: Profile,
    now: Duration,
    knows_the_time: bool,
    effects: Vec<Effect>,
    online: Option<Online>,
    looking_since: Option<Duration>,
    watching: Option<MatchId>,
    greetings: BTreeMap<LinkId, Greeting>,
    peers: BTreeMap<PlayerId, Peer>,
    sightings: BTreeMap<PlayerId, Sighting>,
    friends: BTreeMap<Key, Friend>,
    sittings: BTreeMap<MatchId, Sitting>,
    outgoing: Option<Outgoing>,
    guests: Guests,
    dialler: Dialler,
}

impl Node {
    /// `tables` are the games from before, the oldest first.
    pub fn new(profile: Profile, friends: BTreeMap<Key, Friend>, tables: Vec<Table>) -> Self {
        let sit = |(age, table): (_, Table)| (table.terms().id, Sitting::new(table, age));
        Self {
            profile,
            now: Duration::ZERO,
            knows_the_time: false,
            effects: Vec::new(),
            online: None,
            looking_since: None,
            watching: None,
            greetings: BTreeMap::new(),
            peers: BTreeMap::new(),
            sightings: BTreeMap::new(),
            friends,
            sittings: (0..).zip(tables).map(sit).collect(),
            outgoing: None,
            guests: Guests::default(),
            dialler: Dialler::default(),
        }
    }

    /// `now` counts from any fixed moment. An input that does not apply any more is dropped.
    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        let passed = now.saturating_sub(mem::replace(&mut self.now, now));
        if mem::replace(&mut self.knows_the_time, true) {
            self.run_clocks(passed);
        }
        match input {
            Input::Net(event) if self.online.is_some() => self.take_net_event(event),
            Input::Net(_) | Input::Tick => {}
            Input::GoOnline { salt, port } => {
                self.online =
                    Some(Online { id: PlayerId::new(self.profile.key, salt), salt, port });
            }
            Input::GoOffline => self.go_offline(),
            Input::Look(looking) => self.look(looking),
            Input::Rename(name) => self.profile.name = name,
            Input::Watch(game) => self.watch(game),
            Input::Invite(whom, proposal) => self.invite(whom, proposal, None),
            Input::AlsoTry(game, addresses) => self.also_try(game, addresses),
            Input::Rematch(game) => self.rematch(game),
            Input::Cancel => self.cancel(),
            Input::Accept(game) => self.accept(game),
            Input::Decline(game) => self.decline(game),
            Input::Act(acts) => self.act(&acts),
            Input::Claim(game) => self.change(game, Table::claim),
            Input::Seen(game) => self.note_seen(game),
            Input::Forget(game) => {
                let watched = self.watching == Some(game);
                if self.table(game).is_some_and(Table::is_settled) && !watched {
                    self.sittings.remove(&game);
                }
            }
            Input::Disown(player, game) => self.disown(player, game),
        }
        self.review_links();
        self.review_sightings();
        self.review_outgoing();
        self.review_incoming();
        self.review_games();
        self.tell_presence();
        self.search_and_dial();

        let mut effects = mem::take(&mut self.effects);
        effects.sort_by_key(|effect| match effect {
            Effect::SaveFriend(_) => 0,
            Effect::SaveTable(_) => 1,
            _ => 2,
        });
        effects
    }

    fn take_net_event(&mut self, event: NetEvent) {
        match event {
            NetEvent::Found(advert, addresses) => self.take_sighting(advert, addresses, true),
            NetEvent::Cached(advert, addresses) => self.take_sighting(advert, addresses, false),
            NetEvent::Lost(player) => drop(self.sightings.remove(&player)),
            NetEvent::Linked(link, info) => self.open_link(link, info),
            NetEvent::DialFailed(address) => self.dialler.ended(address),
            NetEvent::Stranger(address) => self.take_stranger(address),
            NetEvent::Received(link, Message::Hello(hello)) => self.take_hello(link, hello),
            NetEvent::Received(link, message) => {
                if let Some(player) = self.player_on(link) {
                    self.take_message(player, message);
                }
            }
            NetEvent::Closed(link) => self.drop_link(link),
        }
    }

    fn take_message(&mut self, from: PlayerId, message: Message) {
        match message {
            Message::Bye => self.take_bye(from),
            _ if self.peers.get(&from).is_none_or(|peer| peer.mismatch.is_some()) => {}
            Message::Presence(presence) => self.take_presence(from, presence),
            Message::Invite { game, fen, side, needs, after, extras } => {
                let understood = needs.iter().all(|need| need == CLOCK);
                let proposal = fen.parse().ok().filter(|_| understood).and_then(|start| {
                    Some(Proposal { id: game, start, extras: extras.check(&start)?, side: !side })
                });
                self.take_invitation(from, game, proposal, after);
            }
            Message::OddInvite { game } => self.take_invitation(from, game, None, None),
            Message::Cancel { game } => self.take_cancel(from, game),
            Message::Decline { game, reason } => self.take_decline(from, game, reason),
            Message::Sync { game, .. }
            | Message::Entries { game, .. }
            | Message::Wish { game, .. }
            | Message::Clock { game, .. }
            | Message::Stop { game, .. } => self.take_game_message(from, game, &message),
            Message::Hello(_) | Message::Error { .. } | Message::Unknown => {}
        }
    }

    fn look(&mut self, looking: bool) {
        if looking && self.looking_since.is_none() {
            self.dialler.start_afresh();
        }
        self.looking_since = looking.then(|| self.looking_since.unwrap_or(self.now));
    }

    fn go_offline(&mut self) {
        self.cancel();
        self.say_bye();
        self.online = None;
        self.sightings.clear();
        self.dialler = Dialler::default();
    }

    pub fn name(&self) -> &Name {
        &self.profile.name
    }

    pub fn is_looking(&self) -> bool {
        self.looking_since.is_some()
    }

    /// Whether something can fall due within a second. Otherwise a tick every few is enough.
    pub fn needs_ticks(&self) -> bool {
        self.is_searching()
            || self.guests.incoming.is_some()
            || !self.greetings.is_empty()
            || self.runs_a_clock()
    }
}
