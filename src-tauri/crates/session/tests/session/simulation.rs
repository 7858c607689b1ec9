//! Two phones on one Wi-Fi. People tap at random, while saves are late or fail, searches are late,
//! links break and programs are killed, also between two files of one save.

use std::mem;
use std::time::Duration;

use ataxx_session::Input;
use ataxx_session::api::*;
use ataxx_storage::Store;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::device::{Device, any_move};
use crate::files::Files;
use crate::wifi::Wifi;
use crate::witness::Witness;

const SEEDS: u64 = 24;
const STEPS: usize = 6000;

struct Phone {
    device: Device,
    witness: Witness,
    /// The requests that have no reply yet.
    asked: Vec<Request>,
    /// From the latest list.
    games: Vec<String>,
}

struct World {
    phones: Vec<Phone>,
    wifi: Wifi,
    rng: Pcg64Mcg,
    /// Only then can a kill lose a move that the opponent already has.
    saves_can_fail: bool,
    nearby_plies: usize,
    kills: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut phone = || {
            let device = Device::start(Files::default(), Duration::ZERO, rng.random());
            Phone { device, witness: Witness::default(), asked: Vec::new(), games: Vec::new() }
        };
        let (phones, saves_can_fail) = (vec![phone(), phone()], seed.is_multiple_of(2));
        Self { phones, wifi: Wifi::default(), rng, saves_can_fail, nearby_plies: 0, kills: 0 }
    }

    fn step(&mut self) {
        let who = self.rng.random_range(0..2);
        let device = &mut self.phones[who].device;
        match self.rng.random_range(0..1000) {
            0..3 => self.kill(who),
            3..5 => self.wifi.break_links(),
            5..8 => device.files.is_full.set(self.saves_can_fail),
            8..25 => device.files.is_full.set(false),
            25..35 => {
                let late =
                    device.stopped.pop().and_then(|(job, it)| Some((job, any_move(&it, 0)?)));
                late.into_iter()
                    .for_each(|(job, finding)| self.tell(who, Input::Found(job, finding)));
            }
            35..135 => {
                let time = Duration::from_millis(self.rng.random_range(1..400));
                self.pass(time);
            }
            135..260 => self.tap(who),
            _ => _ = self.carry_out_one(who),
        }
    }

    fn tell(&mut self, who: usize, input: Input) {
        let Phone { device, witness, asked, games } = &mut self.phones[who];
        device.tell(input);
        // Until a deletion is done, the computer's move can show that game once more.
        let forget_deleted = |witness: &mut Witness| {
            for request in &*asked {
                if let Request::Library { request: LibraryRequest::Delete { game } } = request {
                    witness.forget(game);
                }
            }
        };
        forget_deleted(witness);
        for update in mem::take(&mut device.updates) {
            if let Some(remote) = &update.state.game.remote {
                // A kill can come between an invitation's acceptance and the game's first file.
                let may_stop = self.saves_can_fail || remote.stop == Some(Fault::Unknown);
                assert!(remote.stop.is_none_or(|fault| may_stop && fault != Fault::Illegal));
                self.nearby_plies += update.plies.len();
            }
            witness.see(update, &device.files);
            forget_deleted(witness);
        }
        for reply in mem::take(&mut device.replies) {
            asked.remove(0);
            if let Ok(Reply::Games { games: listed, .. }) = reply {
                *games = listed.into_iter().map(|game| game.id).collect();
            }
        }
        device.commands.drain(..).for_each(|command| self.wifi.carry_out(who, command));
    }

    /// Gives whether there was anything to do.
    fn carry_out_one(&mut self, who: usize) -> bool {
        let (device, choice) = (&mut self.phones[who].device, self.rng.random_range(0..1000));
        // Now and then the network overtakes the disk.
        let early = if choice % 8 == 0 { self.wifi.receive(who) } else { None };
        let input = early.map(Input::Network).or_else(|| device.perform_task());
        let input = input.or_else(|| self.wifi.receive(who).map(Input::Network));
        let input = input.or_else(|| {
            device.next_wake().filter(|&due| due <= device.uptime).map(|_| Input::Wake)
        });
        let input = input.or_else(|| {
            let (job, search) = device.searches.pop_first()?;
            Some(Input::Found(job, any_move(&search, choice)?))
        });
        input.map(|input| self.tell(who, input)).is_some()
    }

    fn pass(&mut self, time: Duration) {
        self.phones.iter_mut().for_each(|phone| phone.device.uptime += time);
    }

    fn kill(&mut self, who: usize) {
        let Phone { mut device, mut witness, asked, games } = self.phones.remove(who);
        let (files, uptime) = (device.files.clone(), device.uptime);
        files.changes_to_live.set(Some(self.rng.random_range(0..3)));
        device.perform_task();
        files.changes_to_live.set(None);
        drop(device);
        self.wifi.leave(who);
        let is_undo = |it: &Request| matches!(it, Request::Act { action: Action::Undo, .. });
        witness.note_kill(asked.iter().any(is_undo));
        witness.assert_nothing_is_lost(&files);
        let device = Device::start(files, uptime, self.rng.random());
        self.phones.insert(who, Phone { device, witness, asked: Vec::new(), games });
        self.kills += 1;
    }

    fn ask(&mut self, who: usize, request: Request) {
        self.phones[who].asked.push(request.clone());
        self.tell(who, Input::Request(request));
    }

    /// On what was last shown, which may be out of date.
    fn tap(&mut self, who: usize) {
        let Phone { witness, games, asked, .. } = &mut self.phones[who];
        let Some(state) = witness.state.as_ref().filter(|_| asked.len() < 3) else { return };
        let request = any_request(state, games, &mut self.rng);
        self.ask(who, request);
    }

    /// With nothing going wrong any more.
    fn run_for(&mut self, seconds: u32) {
        for _ in 0..4 * seconds {
            while self.carry_out_one(0) | self.carry_out_one(1) {}
            self.pass(Duration::from_millis(250));
        }
    }
}

fn any_request(
    State { game, nearby, options, study, .. }: &State,
    games: &[String],
    rng: &mut Pcg64Mcg,
) -> Request {
    let act = |action| Request::Act { game: game.id.clone(), action };
    let (meet, library) =
        (|request| Request::Nearby { request }, |request| Request::Library { request });
    let (stored, seed): (_, u32) = (games.choose(rng).cloned().unwrap_or_default(), rng.random());
    let setup = Setup {
        opponent: *[Opponent::Computer, Opponent::Friend, Opponent::Watch, Opponent::Party]
            .choose(rng)
            .unwrap(),
        clock: rng.random_bool(0.3).then_some(TimeControl { seconds: 20, increment: 1 }),
        width: 5,
        height: 5,
        tiling: if seed % 4 == 0 { Tiling::Hexagons } else { Tiling::Squares },
        hexagons: HexagonSetup { side: 3, barriers: Barriers::Random, ..HexagonSetup::default() },
        party: PartySetup {
            players: 3 + u8::from(seed % 2 == 0),
            width: 6,
            ..PartySetup::default()
        },
        ..Setup::default()
    };
    let their_offer = game.remote.as_ref().and_then(|remote| remote.their_offer);
    let mut prompts = Vec::from_iter(
        their_offer.map(|offer| act(Action::Answer { offer, accept: rng.random() })),
    );
    if let Some(NearbyView { incoming, waiting, players, .. }) = nearby.clone() {
        prompts.extend(
            incoming.map(|it| meet(NearbyRequest::Answer { invitation: it.id, accept: true })),
        );
        prompts.extend(waiting.map(|it| meet(NearbyRequest::Continue { game: it.game })));
        prompts.extend(
            players.into_iter().map(|it| meet(NearbyRequest::Invite { player: it.id, seed })),
        );
    }
    match (rng.random_range(0..100), game.targets.choose(rng)) {
        (0..2, _) => Request::NewGame { setup, seed },
        (2, _) => meet(NearbyRequest::SetBoard { setup }),
        (3..6, _) => act(Action::Undo),
        (6, _) => {
            act([Action::Resign, Action::OfferDraw, Action::Leave].choose(rng).unwrap().clone())
        }
        (7..9, _) => act([Action::Redo, Action::Hint, Action::Finish].choose(rng).unwrap().clone()),
        (9..12, _) => Request::SetInFront { front: rng.random_bool(0.8) },
        (12, _) => Request::SetCovered { covered: rng.random_bool(0.3) },
        (13, _) => Request::SetPreferences {
            preferences: Preferences { sound: rng.random(), ..options.preferences.clone() },
        },
        (14..16, _) => library(LibraryRequest::List { from: None, searching: false }),
        (16..18, _) => library(LibraryRequest::Continue { game: stored }),
        (18, _) => library(LibraryRequest::Delete { game: stored }),
        (19 | 20, _) => Request::Coach {
            request: match study {
                Some(StudyView { game, .. }) if rng.random_bool(0.7) => {
                    let annotate =
                        StudyRequest::Annotate { node: 1, comment: "Hm".into(), mark: None };
                    let request = [StudyRequest::PlayOn, StudyRequest::Review, annotate]
                        .choose(rng)
                        .unwrap()
                        .clone();
                    CoachRequest::Study { study: game.id.clone(), request }
                }
                _ => CoachRequest::Open { subject: Subject::Game { game: stored, plies: Some(3) } },
            },
        },
        (21..50, _) if !prompts.is_empty() => prompts.remove(0),
        (50..56, _) if game.remote.is_none() => meet(NearbyRequest::Look { looking: true }),
        (_, Some(Target { to, clone_from, jump_from, .. })) => {
            let from = clone_from.iter().chain(jump_from).next().unwrap().clone();
            act(Action::Move { request: game.request, from, to: to.clone() })
        }
        (56..66, None) if game.result.is_some() => act(Action::Rematch),
        _ => Request::State,
    }
}

/// Every game that both have begun, by its id in the protocol.
fn logs(files: &Files) -> Vec<(String, String)> {
    let games =
        files.list("games").unwrap().into_iter().map(|name| files.json(&format!("games/{name}")));
    let goes_on =
        |file: &serde_json::Value| file["nearby"].is_object() && file["nearby"]["fault"].is_null();
    games
        .filter(goes_on)
        .map(|file| (file["nearby"]["game"].to_string(), file["log"].to_string()))
        .collect()
}

#[test]
fn no_shown_move_is_lost_and_the_view_agrees_with_what_is_stored() {
    let (mut plies, mut nearby_plies, mut kills, mut shared_games) = (0, 0, 0, 0);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..STEPS).for_each(|_| world.step());

        for who in 0..2 {
            world.phones[who].device.files.is_full.set(false);
            world.ask(who, Request::SetInFront { front: true });
        }
        world.run_for(40);
        for Phone { device, witness, asked, .. } in &world.phones {
            assert!(asked.is_empty() && witness.state.as_ref().unwrap().notice.is_none());
            witness.assert_nothing_is_lost(&device.files);
            plies += witness.plies_seen;
        }
        let [ours, theirs] = [0, 1].map(|who| logs(&world.phones[who].device.files));
        for (game, log) in &ours {
            let their_log = theirs.iter().find(|(other, _)| other == game);
            shared_games +=
                their_log.inspect(|(_, their_log)| assert_eq!(their_log, log)).iter().len();
        }
        (nearby_plies, kills) = (nearby_plies + world.nearby_plies, kills + world.kills);
    }
    println!(
        "{plies} plies, {nearby_plies} of them nearby, {shared_games} shared games, {kills} kills"
    );
    assert!(plies > 2000 && nearby_plies > 500 && shared_games > 20 && kills > 200);
}
