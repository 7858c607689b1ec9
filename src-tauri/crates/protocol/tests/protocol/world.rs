//! Devices on a simulated network, under virtual time. Every message passes through JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use ataxx_game::Seat;
use ataxx_protocol::{
    Act, Effect, Friend, Input, Invitee, Key, LinkId, LinkInfo, MatchId, Message, Name, NetEvent,
    Node, PlayerId, Profile, Proposal, Salt, Secret, Table, TableRecord,
};
use ataxx_rules::{Position, Side, Size};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const TICK: Duration = Duration::from_millis(250);
pub(crate) const PORT: u16 = 28299;

#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub(crate) tables: BTreeMap<MatchId, TableRecord>,
    friends: BTreeMap<Key, Friend>,
    watching: Option<MatchId>,
    saved_at: BTreeMap<MatchId, Duration>,
}

pub(crate) struct Device {
    pub(crate) node: Node,
    pub(crate) disk: Disk,
    pub(crate) key: Key,
    pub(crate) name: &'static str,
    pub(crate) addresses: Vec<SocketAddr>,
    pub(crate) hears_multicast: bool,
    /// Like Bonjour, it goes on reporting those who have been cut off.
    pub(crate) has_cache: bool,
    pub(crate) takes_calls: bool,
    pub(crate) has_room: bool,
    unsaved: BTreeSet<MatchId>,
    /// It gets no input at all.
    pub(crate) frozen: bool,
    /// It tells of no feature but `clock`.
    pub(crate) plain: bool,
    /// Rises with each start, so that nothing reaches a later process.
    life: u32,
}

struct Wire {
    ends: [usize; 2],
    /// When the latest thing that was sent to each end arrives: nothing overtakes it.
    arrivals: [Duration; 2],
}

pub(crate) struct World {
    pub(crate) devices: Vec<Device>,
    pub(crate) rng: Pcg64Mcg,
    pub(crate) now: Duration,
    pub(crate) longest_delay_ms: u64,
    /// The chance that a process dies before each effect.
    pub(crate) frailty: f64,
    /// Every message that was sent, with its sender.
    pub(crate) sent: Vec<(usize, Message)>,
    cut: bool,
    wires: BTreeMap<LinkId, Wire>,
    queue: BTreeMap<(Duration, u64), (usize, u32, NetEvent)>,
    serial: u64,
}

pub(crate) fn address(host: u8) -> SocketAddr {
    ([192, 168, 1, host], PORT).into()
}

pub(crate) fn moves(text: &str) -> Input {
    Input::Act(text.split(' ').map(|act| act.parse().unwrap()).collect())
}

impl World {
    /// Everyone is online, and nobody has the list open.
    pub(crate) fn new(seed: u64, names: &[&'static str]) -> Self {
        let device = |(number, &name): (u8, _)| Device {
            node: Node::new(profile(Key([number; 32]), name), BTreeMap::new(), Vec::new()),
            disk: Disk::default(),
            key: Key([number; 32]),
            name,
            addresses: vec![address(number)],
            hears_multicast: true,
            has_cache: false,
            takes_calls: true,
            has_room: true,
            unsaved: BTreeSet::new(),
            frozen: false,
            plain: false,
            life: 0,
        };
        let mut world = Self {
            devices: (1..).zip(names).map(device).collect(),
            rng: Pcg64Mcg::seed_from_u64(seed),
            now: Duration::ZERO,
            longest_delay_ms: 5,
            frailty: 0.0,
            sent: Vec::new(),
            cut: false,
            wires: BTreeMap::new(),
            queue: BTreeMap::new(),
            serial: 0,
        };
        (0..names.len()).for_each(|device| world.go_online(device));
        world
    }

    /// Everyone has the list open, and has seen the others.
    pub(crate) fn looking(names: &[&'static str]) -> Self {
        let mut world = Self::new(1, names);
        (0..names.len()).for_each(|device| world.tell(device, Input::Look(true)));
        world.wait(1.5);
        world
    }

    /// Device 0 is red in a game against device 1.
    pub(crate) fn playing(names: &[&'static str], start: &str) -> Self {
        let mut world = Self::looking(names);
        let proposal = Proposal { start: start.parse().unwrap(), ..world.proposal() };
        world.say(0, Input::Invite(Invitee::Player(world.id(1)), proposal));
        world.accept(1);
        world
    }

    pub(crate) fn node(&self, device: usize) -> &Node {
        &self.devices[device].node
    }

    pub(crate) fn table(&self, device: usize) -> &Table {
        self.node(device).watched().unwrap()
    }

    pub(crate) fn id(&self, device: usize) -> PlayerId {
        self.node(device).advert().unwrap().id
    }

    pub(crate) fn log(&self, device: usize) -> String {
        let entries = self.table(device).record().entries;
        entries.iter().map(|entry| entry.act.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn proposal(&mut self) -> Proposal {
        let start = Position::start(Size::STANDARD);
        Proposal {
            id: MatchId(self.rng.random()),
            start,
            extras: Default::default(),
            side: Side::Red,
        }
    }

    pub(crate) fn invitation(&mut self, to: usize) -> Input {
        Input::Invite(Invitee::Player(self.id(to)), self.proposal())
    }

    pub(crate) fn invite(&mut self, from: usize, to: usize) {
        let invitation = self.invitation(to);
        self.say(from, invitation);
    }

    pub(crate) fn accept(&mut self, device: usize) {
        self.say(device, Input::Accept(self.node(device).incoming().unwrap().proposal.id));
    }

    /// Both devices do something before either hears of the other.
    pub(crate) fn cross(&mut self, first: &str, second: &str) {
        self.tell(0, moves(first));
        self.say(1, moves(second));
    }

    /// Gives an input, and lets its messages arrive.
    pub(crate) fn say(&mut self, device: usize, input: Input) {
        self.tell(device, input);
        self.wait(0.1);
    }

    pub(crate) fn tell(&mut self, device: usize, input: Input) {
        if self.devices[device].frozen {
            return;
        }
        let advert = self.node(device).advert();
        let Device { node, unsaved, has_room, .. } = &mut self.devices[device];
        let mut effects = node.handle(input, self.now);
        if *has_room {
            effects.splice(..0, std::mem::take(unsaved).into_iter().map(Effect::SaveTable));
        } else {
            effects.retain(|effect| match effect {
                Effect::SaveTable(game) => {
                    unsaved.insert(*game);
                    false
                }
                _ => true,
            });
        }
        for effect in node.after_saving(unsaved, effects) {
            if self.frailty > 0.0 && self.rng.random_bool(self.frailty) {
                return self.restart(device);
            }
            self.carry_out(device, effect);
        }
        let Device { node, disk, .. } = &mut self.devices[device];
        disk.watching = node.watched().map(|table| table.terms().id);
        if node.advert() != advert {
            (0..self.devices.len()).for_each(|other| self.discover(other, device));
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            let tick = TICK * (self.now.as_millis() / TICK.as_millis() + 1) as u32;
            let until = end.min(tick);
            while let Some(next) = self.queue.first_entry().filter(|next| next.key().0 <= until) {
                let ((time, _), (device, life, event)) = next.remove_entry();
                self.now = time;
                if self.devices[device].life == life {
                    self.tell(device, Input::Net(event));
                }
            }
            self.now = until;
            if until == tick {
                (0..self.devices.len()).for_each(|device| self.tell(device, Input::Tick));
            }
        }
    }

    /// Packets stop, or pass again. Each end notices within five seconds.
    pub(crate) fn set_cut(&mut self, cut: bool) {
        self.cut = cut;
        if cut {
            self.break_wires(|_| true);
        }
    }

    pub(crate) fn go_online(&mut self, device: usize) {
        let salt = Salt(self.rng.random());
        self.tell(device, Input::GoOnline { salt, port: PORT });
    }

    pub(crate) fn go_offline(&mut self, device: usize) {
        self.tell(device, Input::GoOffline);
        self.devices[device].life += 1;
        self.break_wires(|wire| wire.ends.contains(&device));
    }

    /// The process stops without a word, and its links fall silent.
    pub(crate) fn freeze(&mut self, device: usize) {
        self.devices[device].frozen = true;
        self.break_wires(|wire| wire.ends.contains(&device));
    }

    /// The process is killed, and starts again from what it had saved.
    pub(crate) fn restart(&mut self, device: usize) {
        let Device { node, disk, key, name, life, unsaved, frozen, .. } = &mut self.devices[device];
        (*unsaved, *frozen) = Default::default();
        let watching = disk.watching;
        let open =
            disk.tables.values().filter(|t| !t.settled || t.unseen || watching == Some(t.terms.id));
        let load = |record: &TableRecord| {
            let mut table = Table::replay(record).unwrap();
            table.miss_time(self.now - disk.saved_at[&record.terms.id]);
            table
        };
        let tables = open.map(load).collect();
        *node = Node::new(profile(*key, name), disk.friends.clone(), tables);
        *life += 1;
        self.break_wires(|wire| wire.ends.contains(&device));
        self.tell(device, Input::Watch(watching));
        self.go_online(device);
    }

    /// Sends anything at all on the link between two devices.
    pub(crate) fn forge(&mut self, from: usize, to: usize, message: Message) {
        let between = |wire: &Wire| wire.ends.contains(&from) && wire.ends.contains(&to);
        let (&link, _) = self.wires.iter().rfind(|(_, wire)| between(wire)).unwrap();
        self.carry_out(from, Effect::Send(link, message));
        self.wait(0.1);
    }

    pub(crate) fn open_links(&self) -> usize {
        self.wires.len()
    }

    fn carry_out(&mut self, device: usize, effect: Effect) {
        let Device { node, disk, plain, .. } = &mut self.devices[device];
        match effect {
            Effect::SaveFriend(key) => {
                _ = disk.friends.insert(key, node.friend(key).unwrap().clone())
            }
            Effect::SaveTable(game) => {
                disk.tables.insert(game, node.table(game).unwrap().record());
                disk.saved_at.insert(game, self.now);
            }
            Effect::Send(link, mut message) => {
                if let (true, Message::Hello(hello)) = (*plain, &mut message) {
                    hello.features.truncate(1);
                }
                let json = serde_json::to_vec(&message).unwrap();
                assert!(json.len() <= 65_517, "too long for a frame");
                self.pass_on(
                    device,
                    link,
                    NetEvent::Received(link, Message::from_json(&json).unwrap()),
                );
                self.sent.push((device, message));
            }
            Effect::Close(link) => {
                self.pass_on(device, link, NetEvent::Closed(link));
                self.wires.remove(&link);
            }
            Effect::Keep(_) => {}
            Effect::Dial(address) => self.dial(device, address),
            Effect::Search => {
                (0..self.devices.len()).for_each(|other| self.discover(device, other))
            }
            Effect::UnknownGame(player, game) => {
                if disk.tables.get(&game).is_none_or(|table| table.settled) {
                    self.tell(device, Input::DenyGame(player, game));
                }
            }
        }
    }

    fn discover(&mut self, seeker: usize, found: usize) {
        let Device { node, addresses, .. } = &self.devices[found];
        let Device { has_cache, hears_multicast, .. } = self.devices[seeker];
        if let Some(mut advert) =
            node.advert().filter(|_| has_cache || (!self.cut && hears_multicast))
        {
            if advert.name.is_none() {
                if seeker == found {
                    return;
                }
                advert.id.0.reverse();
            }
            let event = if has_cache { NetEvent::Cached } else { NetEvent::Found };
            let event = event(advert, addresses.clone());
            let time = self.now + self.delay();
            self.deliver(time, seeker, event);
        }
    }

    fn dial(&mut self, from: usize, address: SocketAddr) {
        let answers = |device: &Device| {
            device.takes_calls
                && !device.frozen
                && device.node.advert().is_some()
                && device.addresses.contains(&address)
        };
        // Addresses in 10.0.0.0/8 lead nowhere.
        let dead = address.ip().to_string().starts_with("10.");
        let Some(to) = self.devices.iter().position(answers).filter(|_| !self.cut && !dead) else {
            return self.deliver(
                self.now + Duration::from_secs(2),
                from,
                NetEvent::DialFailed(address),
            );
        };
        let (caller, called) = (&self.devices[from], &self.devices[to]);
        let (theirs, knocks) =
            (called.node.audience(), caller.node.expected_at(address).contains(&called.key));
        let opens = theirs.anyone || (knocks && theirs.admits(caller.key));
        if !opens || !caller.node.audience().admits(called.key) {
            let time = self.now + self.delay();
            return self.deliver(time, from, NetEvent::Stranger(address));
        }
        self.serial += 1;
        let (link, safety_code) = (LinkId(self.serial), self.rng.random_range(0..1_000_000));
        let arrivals = [self.now + self.delay(), self.now + self.delay()];
        self.wires.insert(link, Wire { ends: [from, to], arrivals });
        let mut caller = *self.devices[from].addresses.last().unwrap();
        caller.set_port(50_000);
        let info = LinkInfo { key: self.devices[to].key, address, dialled: true, safety_code };
        self.deliver(arrivals[0], from, NetEvent::Linked(link, info));
        let info =
            LinkInfo { key: self.devices[from].key, address: caller, dialled: false, ..info };
        if from != to {
            self.deliver(arrivals[1], to, NetEvent::Linked(link, info));
        }
    }

    fn pass_on(&mut self, from: usize, link: LinkId, event: NetEvent) {
        let time = self.now + self.delay();
        if let Some(wire) = self.wires.get_mut(&link) {
            let end = usize::from(wire.ends[0] == from);
            wire.arrivals[end] = wire.arrivals[end].max(time);
            let (time, to) = (wire.arrivals[end], wire.ends[end]);
            self.deliver(time, to, event);
        }
    }

    /// What is on its way is lost from some point on.
    fn break_wires(&mut self, which: impl Fn(&Wire) -> bool) {
        for (link, wire) in self.wires.extract_if(.., |_, wire| which(wire)).collect::<Vec<_>>() {
            let lost_after = self.now + self.delay();
            let on_it =
                |event: &NetEvent| matches!(event, NetEvent::Received(id, _) if *id == link);
            self.queue.retain(|&(time, _), (.., e)| time <= lost_after || !on_it(e));
            for (device, arrival) in wire.ends.into_iter().zip(wire.arrivals) {
                let noticed = self.now + Duration::from_millis(self.rng.random_range(4000..5000));
                self.deliver(noticed.max(arrival), device, NetEvent::Closed(link));
            }
        }
    }

    fn deliver(&mut self, time: Duration, to: usize, event: NetEvent) {
        self.serial += 1;
        self.queue.insert((time, self.serial), (to, self.devices[to].life, event));
    }

    fn delay(&mut self) -> Duration {
        Duration::from_millis(self.rng.random_range(1..=self.longest_delay_ms))
    }

    /// A random legal move, if it is this device's turn.
    pub(crate) fn random_move(&mut self, device: usize) -> Option<Act> {
        let table = self.devices[device].node.watched()?;
        let legal = table.game().position().legal_moves();
        let act = Act::Move(*legal.get(self.rng.random_range(0..legal.len().max(1)))?);
        table.may(act).then_some(act)
    }
}

fn profile(key: Key, name: &str) -> Profile {
    Profile {
        key,
        secret: Secret(key.0.map(|byte| !byte)),
        name: Name::new(name).unwrap(),
        seat: Seat::Human,
    }
}
