//! Joins the protocol's state machine to the sockets, the clock and the data folder.

mod join;
mod uptime;
mod view;

use std::collections::BTreeMap;
use std::future;
use std::net::IpAddr;
use std::time::Duration;

use ataxx_game::Seat;
use ataxx_lan::Network;
use ataxx_protocol::{
    DEFAULT_PORT, Effect, Input, MatchId, Name, NetEvent, Node, Profile, Salt, Table,
};
use join::Lookups;
use tokio::time::{self, Instant};
pub(crate) use uptime::{age, uptime};

use crate::Role;
use crate::api::{NearbyOptions, Refusal, Trouble};
use crate::files::{Files, GameId, Slot, Unsaved};

const TICK: Duration = Duration::from_millis(250);
const IDLE_TICK: Duration = Duration::from_secs(2);

pub(crate) struct Nearby {
    node: Node,
    network: Network,
    /// None for an onlooker, who neither listens, advertises nor dials.
    port: Option<u16>,
    slots: BTreeMap<MatchId, Slot>,
    unsaved: Unsaved,
    lookups: Lookups,
    hosts: Vec<IpAddr>,
    trouble: Option<Trouble>,
    /// Why multicast does not work. Unlike `trouble`, it can pass.
    deafness: Option<String>,
    last_tick: Instant,
}

/// Waits for ever unless Nearby is online, or a clock runs. Dropping the future loses nothing.
pub(crate) async fn next_input(nearby: &mut Option<Nearby>) -> Input {
    let is_active = |nearby: &&mut Nearby| nearby.is_online() || nearby.node.runs_a_clock();
    let Some(nearby) = nearby.as_mut().filter(is_active) else {
        return future::pending().await;
    };
    let tick = nearby.last_tick + if nearby.node.needs_ticks() { TICK } else { IDLE_TICK };
    tokio::select! {
        event = nearby.network.next() => Input::Net(match event {
            // An onlooker dials nobody, so it has only the cache to go by.
            NetEvent::Cached(advert, addresses) if nearby.port.is_none() => {
                NetEvent::Found(advert, addresses)
            }
            event => event,
        }),
        Some(input) = nearby.lookups.next() => input,
        () = time::sleep_until(tick) => {
            nearby.last_tick = Instant::now();
            Input::Tick
        }
    }
}

impl Nearby {
    /// Loads the key, the friends and the unsettled games. It opens no socket.
    pub(crate) fn load(
        role: &Role,
        options: &NearbyOptions,
        files: &mut Files,
    ) -> Result<Self, Refusal> {
        let (seat, name, port) = match role {
            Role::App | Role::Terminal => (Seat::Human, None, Some(DEFAULT_PORT)),
            Role::Guest { name, port } => (Seat::Human, name.clone(), Some(*port)),
            Role::Robot { level, name, port } => {
                (Seat::Computer { level: *level }, name.clone(), Some(*port))
            }
            Role::Onlooker => (Seat::Human, None, None),
        };
        let mut unsaved = Unsaved::default();
        let (secret, friends, tables) = if port.is_some() {
            // Without them the player would show under another name, or when they chose to hide.
            if files.options_are_unread() {
                return Err(Refusal::CantRead);
            }
            let secret = files.load_secret(&mut unsaved)?;
            // The computer never takes over a person's game, nor a person the computer's.
            let ours = |table: &Table| (table.terms().seat == Seat::Human) == (seat == Seat::Human);
            let shown = files.stored_screen().nearby;
            (secret, files.load_friends(), files.load_tables(shown.as_ref(), ours))
        } else {
            (ataxx_lan::new_secret(), BTreeMap::new(), Vec::new())
        };
        let key = secret.public_key();
        let name = name.or_else(|| Name::new(options.name.as_ref()?).ok());
        let profile = Profile { key, secret, name: name.unwrap_or(Name::generated(key)), seat };
        let (slots, tables) = tables.into_iter().map(|(s, t)| ((t.terms().id, s), t)).unzip();
        Ok(Self {
            node: Node::new(profile, friends, tables),
            network: Network::new(secret),
            port,
            slots,
            unsaved,
            lookups: Lookups::new(),
            hosts: Vec::new(),
            trouble: None,
            deafness: None,
            last_tick: Instant::now(),
        })
    }

    pub(crate) fn node(&self) -> &Node {
        &self.node
    }

    /// The game on the screen.
    pub(crate) fn watched(&self) -> Option<(&Slot, &Table)> {
        let table = self.node.watched()?;
        Some((self.slots.get(&table.terms().id)?, table))
    }

    pub(crate) fn game_in(&self, id: &str) -> Option<MatchId> {
        self.slots.iter().find(|(_, slot)| slot.id.as_str() == id).map(|(&game, _)| game)
    }

    fn id_of(&self, game: MatchId) -> Option<&GameId> {
        self.slots.get(&game).map(|slot| &slot.id)
    }

    pub(crate) fn is_online(&self) -> bool {
        self.node.advert().is_some()
    }

    pub(crate) fn set_online(&mut self, online: bool, files: &mut Files) {
        if online == self.is_online() {
            return;
        }
        self.trouble = None;
        if online {
            if let Err(error) = self.network.start_discovery() {
                self.trouble = Some(Trouble::CantDiscover { cause: error.to_string() });
            }
            let port = self.port.map_or(Ok(0), |port| self.network.listen(port));
            if let Err(error) = &port {
                self.trouble = Some(Trouble::CantListen { cause: error.to_string() });
            }
            let (salt, port) = (Salt(rand::random()), port.unwrap_or(0));
            self.handle(Input::GoOnline { salt, port }, files);
        } else {
            self.handle(Input::GoOffline, files);
            self.network.close_all();
        }
    }

    pub(crate) async fn close(mut self, files: &mut Files) {
        self.set_online(false, files);
        self.network.flush().await;
    }

    pub(crate) fn handle(&mut self, input: Input, files: &mut Files) {
        let addresses_may_be_stale =
            matches!(input, Input::Tick | Input::Look(_) | Input::GoOnline { .. });
        let effects = self.node.handle(input, uptime());
        self.save(&effects, files);
        let effects = self.node.after_saving(&self.unsaved.tables, effects);
        self.network.show_to(self.node.audience());
        for effect in effects {
            self.carry_out(effect, files);
        }
        self.slots.retain(|&game, _| self.node.table(game).is_some());
        self.network.expect(self.node.opponents_hosts());
        self.lookups.start_if_due(self.node.outgoing());
        if addresses_may_be_stale && self.is_online() {
            self.hosts = ataxx_lan::local_hosts();
        }
        if let Some(advert) = self.node.advert().filter(|_| self.port.is_some()) {
            let advertised = self.network.advertise(advert, &self.hosts);
            self.note(advertised);
        }
        self.deafness = self.network.discovery_fault();
    }

    fn save(&mut self, effects: &[Effect], files: &mut Files) {
        let mut changed = false;
        for effect in effects {
            match *effect {
                Effect::SaveFriend(key) => _ = self.unsaved.friends.insert(key),
                Effect::SaveTable(game) => {
                    self.slots.entry(game).or_insert_with(|| files.new_slot());
                    self.unsaved.tables.insert(game);
                }
                _ => continue,
            }
            changed = true;
        }
        if changed {
            self.save_unsaved(files);
        }
    }

    pub(crate) fn save_unsaved(&mut self, files: &mut Files) {
        files.save_nearby(&mut self.unsaved, &self.node, &self.slots);
    }

    fn carry_out(&mut self, effect: Effect, files: &mut Files) {
        match effect {
            Effect::SaveFriend(_) | Effect::SaveTable(_) => {}
            Effect::Send(link, message) => self.network.send(link, message),
            Effect::Close(link) => self.network.close(link),
            Effect::Keep(link) => self.network.keep(link),
            Effect::Dial(address) if self.port.is_some() => {
                self.network.dial(address, self.node.expected_at(address))
            }
            Effect::Dial(_) => {}
            Effect::Search => {
                let searched = self.network.search();
                self.note(searched);
            }
            Effect::Stray(player, game) if !files.has_unsettled(game) => {
                self.handle(Input::Disown(player, game), files);
            }
            Effect::Stray(..) => {}
        }
    }

    fn note(&mut self, discovery: std::io::Result<()>) {
        if let Err(error) = discovery {
            self.trouble.get_or_insert(Trouble::CantDiscover { cause: error.to_string() });
        }
    }
}
