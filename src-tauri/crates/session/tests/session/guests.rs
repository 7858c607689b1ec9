use ataxx_session::Input;
use ataxx_session::api::*;
use ataxx_session::door::{Code, Report, VisitId};
use ataxx_session::network;
use ataxx_storage::{Store, Writing};

use crate::device::{Device, SECOND, timed};
use crate::files::Files;
use crate::pages::Host;

const INVITE: DoorRequest = DoorRequest::Invite { seed: 1, port: None };
const WITHDRAW: Request = Request::Door { request: DoorRequest::Withdraw };
const OPENING: [(&str, &str); 3] = [("g1", "g2"), ("a1", "a2"), ("a7", "a6")];

fn join(name: &str) -> GuestRequest {
    GuestRequest::Join { name: name.into() }
}

/// The host is red, and Bob in browser 1 is blue.
fn game_on(setup: Setup) -> (Host, Code, VisitId) {
    let mut host = Host::on(Device::new());
    host.send(Request::Nearby { request: NearbyRequest::SetBoard { setup } });
    let code = host.show(INVITE);
    let bob = host.visit(&code, 1);
    host.ask(bob, join("Bob"));
    host.answer(true);
    (host, code, bob)
}

fn stored_seats(host: &Host) -> usize {
    host.device.files.list("guests").unwrap().len()
}

#[test]
fn a_guest_asks_by_name_for_the_hosts_board_and_no_name_is_advertised() {
    let mut host = Host::on(Device::new());
    let setup = Setup { head_start: 2, colour: ColourChoice::Blue, ..timed(180, Opponent::Friend) };
    host.send(Request::Nearby { request: NearbyRequest::SetBoard { setup } });
    host.send(Request::Nearby { request: NearbyRequest::SetHidden { hidden: true } });
    let code = host.show(INVITE);
    let bob = host.visit(&code, 1);
    let offered = host.seen_by(bob).game;
    assert_eq!(
        (offered.board.counts.blue, offered.seats.red, offered.targets),
        (4, Seat::Human, vec![])
    );

    for (name, refusal) in [(" ", Refusal::EmptyName), (&"é".repeat(41), Refusal::LongName)] {
        host.ask(bob, join(name));
        assert_eq!(host.page(bob).refusal, Some(refusal));
    }
    host.ask(bob, join(&"é".repeat(40)));
    let incoming = host.device.state().nearby.unwrap().incoming.unwrap();
    assert_eq!((incoming.name, incoming.side), ("é".repeat(40), Side::Blue));
    host.answer(true);
    let (ours, theirs) = (host.device.state(), host.seen_by(bob).game);
    assert_eq!((&ours.game.fen, ours.game.extras), (&offered.fen, offered.extras));
    assert_eq!((theirs.fen, theirs.extras), (offered.fen, offered.extras));
    assert!(ours.door.is_none() && ours.game.remote.unwrap().with_guest && !host.was_named);
}

#[test]
fn one_guest_takes_the_seat() {
    let mut host = Host::on(Device::new());
    let code = host.show(INVITE);
    let [eve, bob] = [2, 1].map(|browser| host.visit(&code, browser));
    let setback = |host: &Host, page| host.seen_by(page).nearby.unwrap().outgoing.unwrap().setback;
    host.ask(eve, join("Eve"));
    host.ask(bob, join("Bob"));
    assert_eq!(setback(&host, bob), Some(Setback::Busy));
    host.answer(false);
    assert_eq!(setback(&host, eve), Some(Setback::Declined));

    host.wait(SECOND * 4);
    let eve = host.visit(&code, 2);
    host.ask(eve, join("Eve"));
    assert_eq!(setback(&host, eve), Some(Setback::TooSoon));
    host.ask(bob, join("Bob"));
    host.answer(true);
    assert_eq!(host.page(eve).dismissal, Some(Dismissal::Taken));

    host.report(Report::Left(bob));
    let eve = host.visit(&code, 2);
    assert_eq!((host.page(eve).dismissal, &host.page(eve).state), (Some(Dismissal::Taken), &None));
    let [first, second] = [1, 1].map(|browser| host.visit(&code, browser));
    assert_eq!(host.page(first).dismissal, Some(Dismissal::Replaced));
    host.play(second, &OPENING);
}

#[test]
fn the_door_is_open_only_for_the_sheet_or_an_unfinished_game() {
    let mut host = Host::on(Device::new());
    let first = host.show(INVITE);
    let early = host.visit(&first, 1);
    host.send(WITHDRAW);
    assert_eq!((host.port, host.page(early).dismissal), (None, Some(Dismissal::Closed)));
    assert!(host.show(INVITE) != first && host.codes.len() == 1);

    let (mut host, code, bob) = game_on(Setup::default());
    host.send(WITHDRAW);
    host.act(Action::Leave);
    assert_eq!((host.port, stored_seats(&host)), (Some(28307), 1));
    host.send(Request::SetInFront { front: false });
    assert_eq!((host.port, host.page(bob).dismissal), (None, Some(Dismissal::Away)));
    host.send(Request::SetInFront { front: true });

    let bob = host.visit(&code, 1);
    let game = host.device.state().nearby.unwrap().waiting.unwrap().game;
    host.send(Request::Nearby { request: NearbyRequest::Continue { game } });
    host.guest_acts(bob, Action::Resign);
    assert_eq!((host.port, stored_seats(&host), host.page(bob).dismissal), (None, 0, None));
    host.guest_acts(bob, Action::Rematch);
    host.answer(true);
    assert_eq!((host.port, stored_seats(&host)), (Some(28307), 1));

    host.report(Report::Left(bob));
    host.act(Action::Abandon);
    assert!(host.port.is_some(), "the guest has yet to see the end");
    host.act(Action::Leave);
    assert_eq!((host.port, stored_seats(&host)), (None, 0));
}

#[test]
fn a_guest_has_takebacks_draws_rematches_and_the_pgn() {
    let (mut host, code, bob) = game_on(Setup::default());
    host.play(bob, &OPENING);
    host.guest_acts(bob, Action::Undo);
    host.act(Action::Answer { offer: Offer::Takeback, accept: true });
    assert_eq!(host.seen_by(bob).game.fen, "x5o/7/7/7/7/6x/o5x o 0 1");
    host.act(Action::OfferDraw);
    host.report(Report::Left(bob));
    let bob = host.visit(&code, 1);
    host.guest_acts(bob, Action::Answer { offer: Offer::Draw, accept: true });

    let what = Export::Game { game: host.device.game().id, plain: true };
    let reply = host.device.send(Request::Library { request: LibraryRequest::Export { what } });
    let Reply::Exported { text, .. } = reply else { panic!() };
    assert!(text.contains("[White \"Bob\"]") && text.contains("1/2-1/2"));
    assert_eq!(host.page(bob).pgn, Some(text));

    host.act(Action::Rematch);
    let invitation = host.seen_by(bob).nearby.unwrap().incoming.unwrap().id;
    host.ask(bob, GuestRequest::Answer { invitation, accept: true });
    host.act(Action::Resign);
    let game = host.seen_by(bob).game;
    assert_eq!(game.seats.red, Seat::Human);
    assert_eq!(game.remote.unwrap().score, Score { won: 1, lost: 0, drawn: 1 });
}

#[test]
fn a_guest_reaches_nothing_but_their_seat() {
    let (mut host, _, bob) = game_on(Setup { level: 9, ..Setup::default() });
    let (before, seen) = (host.device.state(), host.seen_by(bob));
    assert_eq!(seen.options, OptionsView::default());
    let hosts_move =
        Action::Move { request: seen.game.request, from: "g1".into(), to: "g2".into() };
    for action in [hosts_move, Action::Hint, Action::Leave, Action::Meanwhile, Action::NextLevel] {
        host.guest_acts(bob, action.clone());
        host.ask(bob, GuestRequest::Act { game: before.game.id.clone(), action });
    }
    host.ask(bob, join("Ann"));
    host.ask(bob, GuestRequest::ClaimWin);
    host.guest_acts(bob, Action::Answer { offer: Offer::Draw, accept: true });
    assert_eq!((host.device.state(), host.seen_by(bob)), (before, seen));
    assert!(host.device.searches.is_empty());
}

#[test]
fn a_move_is_stored_before_the_guest_sees_it_and_outlasts_a_kill() {
    let (mut host, code, bob) = game_on(Setup::default());
    host.play(bob, &OPENING);
    let game = host.seen_by(bob).game;
    let action = Action::Move { request: game.request, from: "g7".into(), to: "g6".into() };
    let asked = Report::Asked(bob, GuestRequest::Act { game: game.id.clone(), action });
    host.device.tell(Input::Network(network::Report::Door(asked)));
    assert!(host.device.task.is_some() && host.device.commands.is_empty());
    host.settle();

    let fen = host.seen_by(bob).game.fen;
    let mut host = Host::on(host.device.kill_and_restart());
    let bob = host.visit(&code, 1);
    let resumed = host.seen_by(bob).game;
    assert_eq!((resumed.id, resumed.fen), (game.id, fen));
    host.play(bob, &[("g2", "g3"), ("a2", "a3")]);
}

#[test]
fn a_locked_phone_stops_the_clocks_for_two_minutes() {
    let (mut host, code, bob) = game_on(timed(60, Opponent::Friend));
    host.play(bob, &OPENING);
    host.wait(SECOND * 10);
    host.report(Report::Left(bob));
    host.wait(SECOND * 130);
    let bob = host.visit(&code, 1);
    let left = PerSide { red: 60_000, blue: 40_000 };
    assert_eq!(host.seen_by(bob).game.clock.unwrap().left, left);
    assert_eq!(host.device.game().clock.unwrap().left, left);

    host.wait(SECOND * 40);
    let lost =
        Some(ResultView { winner: Some(Side::Red), places: None, reason: Reason::OutOfTime });
    assert_eq!((host.device.game().result, host.seen_by(bob).game.result), (lost, lost));
}

#[test]
fn a_guest_who_comes_back_too_late_confirms_the_claim() {
    let (mut host, code, bob) = game_on(timed(60, Opponent::Friend));
    host.play(bob, &OPENING);
    host.report(Report::Left(bob));
    host.wait(SECOND * 186);
    let game = host.device.game().id;
    host.send(Request::Nearby { request: NearbyRequest::ClaimWin { game } });
    let bob = host.visit(&code, 1);
    host.wait(SECOND);
    assert_eq!(host.seen_by(bob).game.result.unwrap().reason, Reason::OutOfTime);
    assert!(host.device.game().remote.unwrap().settled && host.port.is_none());
}

#[test]
fn a_new_code_brings_the_same_browser_back_and_only_the_host_can_seat_another() {
    let (mut host, _, bob) = game_on(Setup::default());
    host.play(bob, &OPENING);
    host.report(Report::Left(bob));
    let code = host.show(INVITE);
    let eve = host.visit(&code, 2);
    assert_eq!(host.seen_by(eve).game.remote, None);
    let bob = host.visit(&code, 1);
    assert_eq!(
        (host.device.game().fen, host.device.state().door),
        (host.seen_by(bob).game.fen, None)
    );

    let new_code = host.show(DoorRequest::Reseat);
    let moved = host.visit(&new_code, 3);
    assert_eq!(host.page(bob).dismissal, Some(Dismissal::Taken));
    assert!(!host.codes.contains(&code));
    host.play(moved, &[("g7", "g6")]);
    let code = host.show(INVITE);
    let old_browser = host.visit(&code, 1);
    assert_eq!(host.page(old_browser).dismissal, Some(Dismissal::Taken));
}

#[test]
fn the_version_1_sample_gives_its_guest_their_seat_and_their_game() {
    macro_rules! sample {
        ($($name:literal),*) => {
            [$(($name, include_str!(concat!("../../../../../tests/data/v1-guest/", $name)))),*]
        };
    }
    let files = Files::default();
    let [.., (seat, _)] = sample![
        "current.json",
        "options.json",
        "options-copy.json",
        "key.json",
        "games/20270115-080000-000-53f95507.json",
        "games/20270115-080000-000-6a5a70cc.json",
        "unsettled/20270115-080000-000-6a5a70cc.json",
        "friends/72685beff69648c109d1a5956f08988e234f9eabf4d64ea3797351f37c4a3813.json",
        "guests/72685beff69648c109d1a5956f08988e234f9eabf4d64ea3797351f37c4a3813.json"
    ]
    .map(|(name, text)| (name, files.write(name, text.as_bytes(), Writing::Flushed).unwrap()));
    let code = serde_json::from_value(files.json(seat)["code"].take()).unwrap();
    let mut host = Host::on(Device::start(files, SECOND, [2; 32]));
    let bob = host.visit(&code, 1);
    assert_eq!(host.seen_by(bob).game.fen, "x5o/x6/7/7/7/o5x/o5x o 0 2");
    assert_eq!(host.device.state().notice, None);
}
