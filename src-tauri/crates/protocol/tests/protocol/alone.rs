//! One node on its own, so that a test sees each of its effects, and plays every peer by hand.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use ataxx_game::Seat;
use ataxx_protocol::*;
use ataxx_rules::Side;

use crate::playing::START;
use crate::world::{PORT, address};

const SALT: Salt = Salt([0; 16]);

pub(crate) struct Alone {
    pub(crate) node: Node,
    now: Duration,
}

/// Players, their keys and their addresses go by one number. Ours is 1.
pub(crate) fn id(player: u8) -> PlayerId {
    PlayerId::new(Key([player; 32]), SALT)
}

pub(crate) fn game(number: u8) -> MatchId {
    MatchId([number; 16])
}

pub(crate) fn presence(player: u8) -> Presence {
    Presence {
        name: Name::new(&format!("P{player}")).unwrap(),
        looking: true,
        busy: false,
        watching: None,
    }
}

pub(crate) fn hello(player: u8) -> Hello {
    Hello {
        versions: Versions::OURS,
        features: Vec::new(),
        salt: SALT,
        port: PORT,
        presence: presence(player),
    }
}

pub(crate) fn advert(player: u8) -> Advert {
    Advert {
        id: id(player),
        name: Some(presence(player).name),
        versions: Versions::OURS,
        busy: false,
        port: PORT,
    }
}

/// The sender is red.
pub(crate) fn invite(number: u8) -> Message {
    let (game, fen, extras) = (game(number), START.into(), RawExtras::default());
    Message::Invite { game, fen, side: Side::Red, needs: Vec::new(), after: None, extras }
}

pub(crate) fn proposal(number: u8) -> Proposal {
    Proposal {
        id: game(number),
        start: START.parse().unwrap(),
        extras: Default::default(),
        side: Side::Red,
    }
}

pub(crate) fn dials(effects: &[Effect]) -> Vec<SocketAddr> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Dial(to) = it { Some(*to) } else { None })
        .collect()
}

pub(crate) fn sent(effects: &[Effect]) -> Vec<Message> {
    let message =
        |it: &Effect| if let Effect::Send(_, message) = it { Some(message.clone()) } else { None };
    effects.iter().filter_map(message).filter(|it| !matches!(it, Message::Presence(_))).collect()
}

impl Alone {
    pub(crate) fn offline(friends: &[u8]) -> Self {
        let (key, secret) = (Key([1; 32]), Secret([9; 32]));
        let profile = Profile { key, secret, name: presence(1).name, seat: Seat::Human };
        let friend = |&n: &u8| {
            (
                Key([n; 32]),
                Friend { name: presence(n).name, addresses: vec![address(n)], last: None },
            )
        };
        let node = Node::new(profile, BTreeMap::from_iter(friends.iter().map(friend)), Vec::new());
        Self { node, now: Duration::from_secs(100) }
    }

    pub(crate) fn idle() -> Self {
        let mut alone = Self::offline(&[]);
        alone.go_online();
        alone
    }

    pub(crate) fn looking() -> Self {
        let mut alone = Self::idle();
        alone.tell(Input::Look(true));
        alone
    }

    /// Blue in game 1, against player 2 on link 2.
    pub(crate) fn playing() -> Self {
        let mut alone = Self::looking();
        alone.meet(2);
        alone.accept(2, 1);
        alone
    }

    pub(crate) fn go_online(&mut self) -> Vec<Effect> {
        self.tell(Input::GoOnline { salt: SALT, port: PORT })
    }

    pub(crate) fn tell(&mut self, input: Input) -> Vec<Effect> {
        self.node.handle(input, self.now)
    }

    pub(crate) fn net(&mut self, event: NetEvent) -> Vec<Effect> {
        self.tell(Input::Net(event))
    }

    pub(crate) fn wait(&mut self, milliseconds: u64) -> Vec<Effect> {
        self.now += Duration::from_millis(milliseconds);
        self.tell(Input::Tick)
    }

    pub(crate) fn find(&mut self, player: u8) -> Vec<Effect> {
        self.net(NetEvent::Found(advert(player), vec![address(player)]))
    }

    pub(crate) fn hear(&mut self, link: u8, message: Message) -> Vec<Effect> {
        self.net(NetEvent::Received(LinkId(link.into()), message))
    }

    /// The player calls us, and has not said hello yet.
    pub(crate) fn link(&mut self, link: u8, player: u8, from: SocketAddr) -> Vec<Effect> {
        let info =
            LinkInfo { key: Key([player; 32]), address: from, dialled: false, safety_code: 0 };
        self.net(NetEvent::Linked(LinkId(link.into()), info))
    }

    pub(crate) fn meet_on(&mut self, link: u8, player: u8) -> Vec<Effect> {
        self.link(link, player, SocketAddr::new(address(player).ip(), 50_000));
        self.hear(link, Message::Hello(hello(player)))
    }

    /// On the link of the same number.
    pub(crate) fn meet(&mut self, player: u8) -> Vec<Effect> {
        self.meet_on(player, player)
    }

    pub(crate) fn lose(&mut self, link: u8) -> Vec<Effect> {
        self.net(NetEvent::Closed(LinkId(link.into())))
    }

    pub(crate) fn accept(&mut self, link: u8, number: u8) -> Vec<Effect> {
        self.hear(link, invite(number));
        self.tell(Input::Accept(game(number)))
    }

    /// What a peer says who has just begun that game.
    pub(crate) fn sync(&mut self, link: u8, number: u8) -> Vec<Effect> {
        let check = crate::wire::check(&format!("{} {START}", game(number)));
        self.hear(link, Message::Sync { game: game(number), length: 0, check, unsaved: false })
    }
}
