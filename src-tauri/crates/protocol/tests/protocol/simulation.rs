//! Whole games under every kind of trouble at once.

use std::collections::BTreeMap;

use ataxx_game::{Extras, TimeControl, Verdict};
use ataxx_protocol::{Act, Fault, Input, Invitee, MatchId, Offer, Proposal, Table};
use ataxx_rules::{Density, Side, Size};
use rand::RngExt;

use crate::world::{World, address};

/// The moves that each device's table took: the game, the entry's number, and the move.
type Made = Vec<(MatchId, usize, Act)>;

fn invite(world: &mut World, device: usize) {
    let size = Size::new(world.rng.random_range(5..7), 5).unwrap();
    let start = Density::new(30).unwrap().start(size, world.rng.random());
    let side = Side::BOTH[world.rng.random_range(0..2)];
    let time_control = TimeControl::new(3, 0).filter(|_| world.rng.random_ratio(1, 4));
    let extras = Extras { time_control, head_start: None };
    let proposal = Proposal { start, extras, side, ..world.proposal() };
    let addresses = world.devices[1 - device].addresses.clone();
    world.tell(device, Input::Invite(Invitee::Sought { names: Vec::new(), addresses }, proposal));
}

fn meet(world: &mut World, device: usize) {
    world.tell(device, Input::Look(true));
    let incoming = world.node(device).incoming().map(|incoming| incoming.proposal.id);
    let inviting = world.node(device).outgoing().is_some_and(|ours| ours.setback.is_none());
    match (world.rng.random_range(0..10), incoming) {
        (0, _) => world.tell(device, Input::Cancel),
        (_, Some(game)) => world.tell(device, Input::Accept(game)),
        _ if !inviting => invite(world, device),
        _ => {}
    }
}

fn play(world: &mut World, device: usize, made: &mut Made) {
    let offer = [Offer::Draw, Offer::Takeback, Offer::Takeback][world.rng.random_range(0..3)];
    let act = match (world.rng.random_range(0..1000), world.table(device).their_offer()) {
        (0..2, _) => Act::Resign,
        (2..4, _) => Act::Abandon,
        (4..80, _) => Act::Offer(offer),
        (80..120, Some(offer)) | (120..300, Some(offer @ Offer::Takeback)) => Act::Accept(offer),
        (120..500, Some(offer)) => Act::Decline(offer),
        _ if world.table(device).may_claim() => {
            return world.tell(device, Input::Claim(world.table(device).terms().id));
        }
        _ => match world.random_move(device) {
            Some(act) => act,
            None => return,
        },
    };
    let game = world.table(device).terms().id;
    let number = world.table(device).record().entries.len();
    world.tell(device, Input::Act(vec![act]));
    // A move counts once it is saved. A kill may have come first.
    let saved = &world.devices[device].disk.tables[&game].entries;
    let written = saved.iter().enumerate().skip(number).find(|(_, entry)| entry.act == act);
    made.extend(written.filter(|_| matches!(act, Act::Move(_))).map(|(at, _)| (game, at, act)));
}

fn make_trouble(world: &mut World, device: usize) {
    match world.rng.random_range(0..200) {
        0..3 => world.set_cut(true),
        3..30 => world.set_cut(false),
        30..32 => world.restart(device),
        32 => {
            world.restart(0);
            world.restart(1);
        }
        33 => {
            world.go_offline(device);
            let seconds = world.rng.random_range(0.0..8.0);
            world.wait(seconds);
            world.go_online(device);
        }
        34 => {
            world.set_cut(true);
            let host = 10 + 100 * device as u8 + world.rng.random_range(0..100);
            world.devices[device].addresses = vec![address(host)];
        }
        _ => {}
    }
}

fn tables_in_common(world: &World) -> impl Iterator<Item = MatchId> {
    let [ours, theirs] = [0, 1].map(|device| &world.devices[device].disk.tables);
    ours.keys().filter(|game| theirs.contains_key(game)).copied()
}

/// Plays until a game that both sides began has ended for both, and returns how.
fn simulate(seed: u64) -> Verdict {
    let mut world = World::new(seed, &["Ann", "Bob"]);
    world.longest_delay_ms = [5, 80, 600][seed as usize % 3];
    world.frailty = 0.001;
    world.devices[0].takes_calls = !seed.is_multiple_of(7);
    world.devices[1].addresses.push(address(250));
    let mut made = Made::new();
    let is_over = |world: &World, game| (0..2).all(|d| world.devices[d].disk.tables[&game].settled);
    while !tables_in_common(&world).any(|game| is_over(&world, game)) {
        assert!(world.now.as_secs() < 20_000, "seed {seed}: no end");
        let device = world.rng.random_range(0..2);
        let node = world.node(device);
        let unfinished = node.tables().find(|table| table.is_running()).map(|t| t.terms().id);
        if node.watched().is_some_and(Table::is_running) {
            play(&mut world, device, &mut made);
        } else if unfinished.is_some() {
            world.tell(device, Input::Watch(unfinished));
        } else if node.tables().all(Table::is_settled) {
            meet(&mut world, device);
        } else {
            world.tell(device, Input::Look(true));
        }
        make_trouble(&mut world, device);
        let seconds = [0.0, 0.003, 0.05, 0.4][world.rng.random_range(0..4)];
        world.wait(seconds);
        assert_no_fork(&world, seed);
    }

    let game = tables_in_common(&world).find(|&game| is_over(&world, game)).unwrap();
    let [ours, theirs] = [0, 1].map(|device| &world.devices[device].disk.tables[&game]);
    assert_eq!(ours.entries, theirs.entries, "seed {seed}");
    assert_eq!((ours.terms.start, ours.terms.side), (theirs.terms.start, !theirs.terms.side));
    made.retain(|&(id, ..)| id == game);
    let logged = ours.entries.iter().enumerate().map(|(number, entry)| (game, number, entry.act));
    let logged: Made = logged.filter(|(.., act)| matches!(act, Act::Move(_))).collect();
    assert_eq!(logged, made, "seed {seed}: a move was lost, or played twice");

    let verdicts = [ours, theirs].map(|record| Table::replay(record).unwrap().game().verdict());
    assert_eq!(verdicts[0], verdicts[1], "seed {seed}");
    verdicts[0].unwrap()
}

/// Also checks that the only fault is that of an acceptance which came too late.
fn assert_no_fork(world: &World, seed: u64) {
    for device in 0..2 {
        for (game, ours) in &world.devices[device].disk.tables {
            let Some(theirs) = world.devices[1 - device].disk.tables.get(game) else {
                assert!(matches!(ours.fault, None | Some(Fault::Unknown)), "seed {seed}");
                continue;
            };
            assert_eq!(ours.fault, None, "seed {seed}");
            assert!(ours.entries.iter().zip(&theirs.entries).all(|(a, b)| a == b), "seed {seed}");
        }
    }
}

#[test]
fn both_sides_end_on_the_same_game() {
    simulate_many(1000);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn both_sides_always_end_on_the_same_game() {
    simulate_many(10_000);
}

fn simulate_many(games: u64) {
    let mut endings = BTreeMap::new();
    for seed in 0..games {
        let ending = match simulate(seed) {
            Verdict::Played(_) | Verdict::Placed(_) => "played out",
            Verdict::Resigned(_) => "resigned",
            Verdict::OutOfTime(_) => "out of time",
            Verdict::DrawAgreed => "agreed",
            Verdict::Abandoned => "abandoned",
        };
        *endings.entry(ending).or_insert(0) += 1;
    }
    println!("{endings:?}");
    assert!(endings.len() == 5 && endings.values().all(|&count| count > games / 20), "{endings:?}");
}
