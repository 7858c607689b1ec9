//! What thinks when, and what passes to and from a phone.

use ataxx_session::Input;
use ataxx_session::api::*;

use crate::device::{Device, PACE, SECOND, any_move, timed};

const NOTHING: Needs =
    Needs { wifi: false, multicast: false, screen_on: false, theme: Theme::System };

fn two_computers() -> Setup {
    Setup { opponent: Opponent::Watch, ..Setup::default() }
}

fn assert_rests(device: &Device) {
    assert!(device.searches.is_empty() && device.next_wake().is_none());
}

#[test]
fn the_computer_thinks_only_in_front() {
    let mut device = Device::new();
    device.send(Request::SetInFront { front: false });
    device.clone_somewhere();
    assert_rests(&device);
    device.send(Request::SetInFront { front: true });
    device.wait(PACE);
    assert_eq!(device.game().board.last_move.unwrap().side, Side::Blue);
}

#[test]
fn after_undo_or_new_game_the_computers_move_never_lands() {
    let interruptions: [fn(&mut Device); 2] =
        [|device| device.act(Action::Undo), |device| device.new_game(Setup::default())];
    for interrupt in interruptions {
        let mut device = Device::new();
        device.clone_somewhere();
        interrupt(&mut device);
        // The very position that the late move was found for.
        device.clone_somewhere();
        let ((job, search), waiting) = (device.stopped.remove(0), device.game().board);
        device.searches.clear();
        device.tell(Input::Found(job, any_move(&search, 0).unwrap()));
        device.wait(SECOND * 60);
        assert_eq!(device.game().board, waiting);
    }
}

#[test]
fn two_computers_stop_in_the_background_and_a_pause_outlasts_it() {
    let mut device = Device::new();
    device.new_game(two_computers());
    device.send(Request::SetInFront { front: false });
    assert_rests(&device);
    device.act(Action::SetPaused { paused: true });
    device.send(Request::SetInFront { front: true });
    assert_rests(&device);
    assert_eq!(device.game().board.last_move, None);
}

#[test]
fn two_computers_wait_behind_a_sheet_and_a_pause_outlasts_a_restart() {
    let mut device = Device::new();
    device.send(Request::SetCovered { covered: true });
    device.new_game(two_computers());
    assert_rests(&device);
    device.send(Request::SetCovered { covered: false });
    device.wait(PACE * 2);
    device.act(Action::SetPaused { paused: true });
    let paused = device.game();
    assert_eq!(paused.board.last_move.as_ref().unwrap().side, Side::Blue);
    let reopened = device.kill_and_restart().game();
    assert_eq!((reopened.paused, reopened.board), (true, paused.board));
}

#[test]
fn an_analysis_thinks_only_while_it_can_be_seen() {
    let mut device = Device::new();
    let subject = Subject::Position { fen: device.game().fen };
    let Reply::Study { study } =
        device.send(Request::Coach { request: CoachRequest::Open { subject } })
    else {
        panic!("no study")
    };
    let in_sight = |visible: bool| {
        let thinking = visible.then_some(Thinking { lines: 3, deep: false, own: false });
        let request = StudyRequest::Think { thinking };
        Request::Coach { request: CoachRequest::Study { study: study.clone(), request } }
    };
    for show in [&in_sight as &dyn Fn(bool) -> Request, &|front| Request::SetInFront { front }] {
        device.send(show(false));
        assert_rests(&device);
        device.send(show(true));
        assert_eq!(device.searches.len(), 1);
    }
    device.send(Request::SetCovered { covered: false });
    assert_rests(&device);
}

#[test]
fn the_screen_stays_on_while_a_clock_runs_or_two_computers_play() {
    let mut device = Device::new();
    let screen_on = |device: &Device| {
        device.orders.last() == Some(&Order::Provide(Needs { screen_on: true, ..NOTHING }))
    };
    device.new_game(timed(600, Opponent::Friend));
    assert!(!screen_on(&device));
    (0..2).for_each(|_| device.clone_somewhere());
    assert!(screen_on(&device));
    device.act(Action::Resign);
    assert!(!screen_on(&device));

    device.new_game(two_computers());
    assert!(screen_on(&device));
    device.act(Action::SetPaused { paused: true });
    assert!(!screen_on(&device));
}

#[test]
fn a_save_that_failed_is_tried_again_on_the_way_to_the_background() {
    let mut device = Device::new();
    device.files.is_full.set(true);
    device.clone_somewhere();
    let state = device.state();
    assert_eq!(state.notice, Some(Notice::CantSave { cause: SaveFault::Full }));

    device.files.is_full.set(false);
    device.send(Request::SetInFront { front: false });
    assert_eq!(device.state().notice, None);
    assert_eq!(device.kill_and_restart().game().board, state.game.board);
}
