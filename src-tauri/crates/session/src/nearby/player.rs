//! This program as a player on the network.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;
use std::net::IpAddr;
use std::time::Duration;

use ataxx_game::Event;
use ataxx_protocol::{
    Act, Effect, Input, Key, MatchId, Name, NetEvent, Node, Offer, Profile, Proposal, Salt, Secret,
    Table, Whereabouts,
};
use ataxx_rules::Move;
use sha2::{Digest, Sha256};

use super::lookup::{Lookup, read_typed};
use super::sockets::Sockets;
use super::view::Viewer;
use crate::api::{Access, GameView, NearbyView, Refusal};
use crate::archive::{Change, NearbyFiles, Task};
use crate::context::Context;
use crate::network::{Command, Report, Visibility};
use crate::records::{GameId, GameRecord, NearbyOptions, Slot};
use crate::role::Role;
use crate::time::Now;

const TICK: Duration = Duration::from_millis(250);
const IDLE_TICK: Duration = Duration::from_secs(2);

pub(crate) struct Nearby {
    node: Node,
    secret: Secret,
    /// None for an onlooker.
    port: Option<u16>,
    slots: BTreeMap<MatchId, Slot>,
    /// The node's effects, until what came with them has been saved.
    held: Vec<Effect>,
    /// About games that others ask after, and that the node lacks.
    questions: VecDeque<Task>,
    sockets: Sockets,
    lookup: Option<Lookup>,
    last_tick: Duration,
}

impl Nearby {
    /// It comes back to the game that was on the screen, and opens no socket.
    pub(crate) fn new(
        files: NearbyFiles,
        role: &Role,
        options: &NearbyOptions,
        cx: &mut Context,
    ) -> Self {
        let NearbyFiles { secret, friends, tables, shown, .. } = files;
        let key = secret.public_key();
        let stored = options.name.as_ref().or(options.suggested_name.as_ref());
        let name = role.name().or_else(|| Name::new(stored?).ok());
        let profile =
            Profile { key, secret, name: name.unwrap_or(Name::generated(key)), seat: role.seat() };
        let (slots, tables) = tables.into_iter().map(|(s, t)| ((t.terms().id, s), t)).unzip();
        let mut nearby = Self {
            node: Node::new(profile, friends, tables),
            secret,
            port: role.port(),
            slots,
            held: Vec::new(),
            questions: VecDeque::new(),
            sockets: Sockets::default(),
            lookup: None,
            last_tick: cx.now.uptime,
        };
        nearby.watch(shown.as_ref(), cx);
        nearby
    }

    pub(crate) fn node(&self) -> &Node {
        &self.node
    }

    pub(crate) fn key(&self) -> Key {
        self.secret.public_key()
    }

    /// A private key for a guest, which is the same for the same ticket, and only on this installation.
    pub(crate) fn derive_secret(&self, ticket: &[u8]) -> Secret {
        Secret(Sha256::digest([b"ataxx guest key", &self.secret.0[..], ticket].concat()).into())
    }

    /// Where others may reach us, the likeliest first.
    pub(crate) fn hosts(&self) -> &[IpAddr] {
        &self.sockets.status.hosts
    }

    pub(crate) fn slot_of(&self, game: MatchId) -> Option<&Slot> {
        self.slots.get(&game)
    }

    /// The game on the screen.
    pub(crate) fn watched(&self) -> Option<(&Slot, &Table)> {
        let table = self.node.watched()?;
        Some((self.slots.get(&table.terms().id)?, table))
    }

    pub(crate) fn is_in_step(&self) -> bool {
        self.node.opponent().is_some_and(|opponent| opponent.in_step)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &GameId> {
        self.slots.values().map(|slot| &slot.id)
    }

    pub(super) fn game_in(&self, id: &str) -> Option<MatchId> {
        self.slots.iter().find(|(_, slot)| slot.id.as_str() == id).map(|(&game, _)| game)
    }

    pub(crate) fn record(&self, id: &GameId, now: Now) -> Option<GameRecord> {
        let game = self.game_in(id.as_str())?;
        let table = self.node.table(game)?;
        let opponent = self.node.opponents_name(table).to_string();
        Some(GameRecord::nearby(self.slots.get(&game)?, table, &opponent, now))
    }

    /// Any id but a nearby game's clears the screen for the local one.
    pub(crate) fn watch(&mut self, id: Option<&GameId>, cx: &mut Context) {
        self.handle(Input::Watch(id.and_then(|id| self.game_in(id.as_str()))), cx);
    }

    /// Lets go of a settled game.
    pub(crate) fn forget(&mut self, id: &GameId, cx: &mut Context) {
        let Some(game) = self.game_in(id.as_str()) else { return };
        if self.watched().is_some_and(|(slot, _)| slot.id == *id) {
            self.watch(None, cx);
        }
        self.handle(Input::Forget(game), cx);
    }

    /// Writes an event of the game on the screen to its log, or asks the opponent for it.
    pub(crate) fn submit(&mut self, event: Event, cx: &mut Context) {
        let (Some(table), Some(opponent)) = (self.node.watched(), self.node.opponent()) else {
            return;
        };
        let acts = match event {
            Event::Answer { mv, .. } => vec![Act::Move(mv)],
            Event::Finish => {
                let moves = table.game().finishing_moves().into_iter().flatten();
                moves.filter(|&mv| mv != Move::Pass).map(Act::Move).collect()
            }
            Event::Undo => vec![Act::Offer(Offer::Takeback)],
            Event::Resign(_) if opponent.whereabouts.is_linked() => vec![Act::Resign],
            Event::Resign(_) => vec![Act::Abandon],
            Event::Abandon if opponent.whereabouts != Whereabouts::Here => vec![Act::Abandon],
            _ => return,
        };
        self.handle(Input::Act(acts), cx);
    }

    pub(crate) fn offer_draw(&mut self, cx: &mut Context) {
        self.handle(Input::Act(vec![Act::Offer(Offer::Draw)]), cx);
    }

    pub(crate) fn answer(&mut self, offer: Offer, accept: bool, cx: &mut Context) {
        self.handle(
            Input::Act(vec![if accept { Act::Accept(offer) } else { Act::Decline(offer) }]),
            cx,
        );
    }

    pub(crate) fn ask_for_rematch(&mut self, cx: &mut Context) {
        self.handle(Input::Rematch(MatchId(cx.random())), cx);
    }

    /// Invites whoever the typed text stands for.
    pub(super) fn join(
        &mut self,
        text: &str,
        proposal: Proposal,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let interfaces = &self.sockets.status.interfaces;
        let (whom, lookup) = read_typed(text, interfaces, proposal.id, cx.now.uptime)?;
        self.lookup = lookup;
        self.handle(Input::Invite(whom, proposal), cx);
        Ok(())
    }

    pub(crate) fn handle(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Tick | Input::Look(_)) {
            self.sockets.order(Command::Survey, cx);
        }
        for effect in self.node.handle(input, cx.now.uptime) {
            let change = match effect {
                Effect::SaveFriend(key) => {
                    self.node.friend(key).map(|it| Change::Friend(key, it.clone()))
                }
                Effect::SaveTable(game) => {
                    let id = self.slots.entry(game).or_insert_with(|| cx.new_slot()).id.clone();
                    self.record(&id, cx.now).map(Box::new).map(Change::Game)
                }
                effect => {
                    self.held.push(effect);
                    continue;
                }
            };
            change.into_iter().for_each(|change| cx.save(change));
        }
        self.slots.retain(|&game, _| self.node.table(game).is_some());
    }

    /// Due once the saves have been tried. It sends nothing that would confirm an `unsaved` game.
    pub(crate) fn send(&mut self, unsaved: &BTreeSet<GameId>, cx: &mut Context) {
        let unsaved = self.slots.iter().filter(|(_, slot)| unsaved.contains(&slot.id));
        let unsaved = unsaved.map(|(&game, _)| game).collect();
        let effects = self.node.after_saving(&unsaved, mem::take(&mut self.held));
        let advert = self.node.advert().filter(|_| self.port.is_some());
        let (audience, opponents) = (self.node.audience(), self.node.opponents_hosts());
        self.sockets.show(Visibility { advert, audience, opponents }, cx);
        for effect in effects {
            self.command(effect).into_iter().for_each(|command| self.sockets.order(command, cx));
        }
        let lookup = self.lookup.take_if(|lookup| lookup.is_due(cx.now.uptime));
        if let Some(command) = lookup.and_then(|lookup| lookup.command(self.node.outgoing())) {
            self.sockets.order(command, cx);
        }
        if !self.is_online() {
            self.sockets.close(cx);
        }
    }

    fn command(&mut self, effect: Effect) -> Option<Command> {
        match effect {
            Effect::Send(link, message) => Some(Command::Send(link, message)),
            Effect::Close(link) => Some(Command::HangUp(link)),
            Effect::Keep(link) => Some(Command::Keep(link)),
            Effect::Dial(address) => self
                .port
                .map(|_| Command::Dial { address, expected: self.node.expected_at(address) }),
            Effect::Search => Some(Command::Search),
            Effect::UnknownGame(player, game) => {
                self.questions.push_back(Task::FindGame(player, game));
                None
            }
            Effect::SaveFriend(_) | Effect::SaveTable(_) => None,
        }
    }

    pub(crate) fn take_question(&mut self) -> Option<Task> {
        self.questions.pop_front()
    }

    pub(crate) fn is_online(&self) -> bool {
        self.node.advert().is_some()
    }

    /// A hidden player is on the network only for the list, or for a game.
    pub(crate) fn wants_network(&self, options: &NearbyOptions) -> bool {
        !options.hidden || self.node.is_looking() || self.watched().is_some()
    }

    /// It is online once the shell has answered.
    pub(crate) fn open_sockets(&mut self, cx: &mut Context) {
        self.sockets.open(self.secret, self.port, cx);
    }

    pub(crate) fn take_report(&mut self, report: Report, cx: &mut Context) {
        match report {
            _ if !self.sockets.is_open() => {}
            Report::Door(_) => {}
            Report::Opened { port, discovery, status } => {
                self.sockets.status = status;
                discovery.unwrap_or_else(|cause| self.sockets.cant_discover(cause));
                let port = port.map_err(|cause| self.sockets.cant_listen(cause)).unwrap_or(0);
                self.handle(Input::GoOnline { salt: Salt(cx.random()), port }, cx);
            }
            Report::Status(status) => self.sockets.status = status,
            Report::DiscoveryFailed(cause) => self.sockets.cant_discover(cause),
            // An onlooker dials nobody, so it has only the cache to go by.
            Report::Event(NetEvent::Cached(advert, addresses)) if self.port.is_none() => {
                self.handle(Input::Net(NetEvent::Found(advert, addresses)), cx);
            }
            Report::Event(event) => self.handle(Input::Net(event), cx),
            Report::Resolved { invitation, addresses } => {
                self.handle(Input::AlsoTry(invitation, addresses), cx);
            }
        }
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let pause = if self.node.needs_ticks() { TICK } else { IDLE_TICK };
        (self.is_online() || self.node.runs_a_clock()).then_some(self.last_tick + pause)
    }

    pub(crate) fn wake(&mut self, cx: &mut Context) {
        if self.next_tick().is_some_and(|tick| tick <= cx.now.uptime) {
            self.last_tick = cx.now.uptime;
            self.handle(Input::Tick, cx);
        }
    }

    /// Whether someone is likely to be looking at the list, or at a game that goes on.
    pub(crate) fn is_in_use(&self) -> bool {
        let node = &self.node;
        let is_linked = node.opponent().is_some_and(|opponent| opponent.whereabouts.is_linked());
        let goes_on = node.watched().is_some_and(Table::is_running);
        node.is_looking() || goes_on && (is_linked || node.runs_a_clock())
    }

    pub(crate) fn view(&self, options: &NearbyOptions, access: Access) -> NearbyView {
        self.viewer().nearby(&self.sockets, options, access)
    }

    /// The game on the screen.
    pub(crate) fn game_view(&self) -> Option<GameView> {
        self.viewer().game()
    }

    fn viewer(&self) -> Viewer<'_> {
        Viewer { node: &self.node, slots: &self.slots }
    }
}
