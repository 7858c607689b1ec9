use ataxx_session::Input;
use ataxx_session::api::*;

use crate::device::{Device, PACE, SECOND, timed};

fn with_running_clock() -> Device {
    let mut device = Device::new();
    device.new_game(timed(600, Opponent::Friend));
    (0..2).for_each(|_| device.clone_somewhere());
    device
}

fn clock(device: &mut Device) -> (Option<Side>, PerSide<u32>) {
    device.game().clock.map(|clock| (clock.running, clock.left)).unwrap()
}

#[test]
fn a_kill_gives_back_less_than_a_second_of_thinking() {
    let mut device = with_running_clock();
    device.wait(SECOND * 59 / 10);
    let left = PerSide { red: 595_000, blue: 600_000 };
    assert_eq!(clock(&mut device.kill_and_restart()), (Some(Side::Red), left));
}

#[test]
fn the_clocks_wait_in_the_background_under_a_sheet_and_between_launches() {
    for hide in [Request::SetInFront { front: false }, Request::SetCovered { covered: true }] {
        let (mut device, left) = (with_running_clock(), PerSide { red: 599_750, blue: 600_000 });
        device.wait(SECOND / 4);
        device.send(hide);
        assert_eq!(device.next_wake(), None);
        device.wait(SECOND * 3600);
        assert_eq!(clock(&mut device), (None, left));
        assert_eq!(clock(&mut device.kill_and_restart()), (Some(Side::Red), left));
    }
}

#[test]
fn a_frozen_program_pays_one_second_and_puts_the_pages_countdown_right() {
    let mut device = with_running_clock();
    device.uptime += SECOND * 3600;
    device.tell(Input::Wake);
    device.finish_tasks();
    assert_eq!(device.updates.last().unwrap().state.game.clock.unwrap().left.red, 599_000);
}

#[test]
fn a_person_runs_out_of_time_by_themselves() {
    let mut device = Device::new();
    device.new_game(timed(60, Opponent::Computer));
    device.clone_somewhere();
    device.wait(PACE + SECOND * 60 - SECOND / 1000);
    assert_eq!(device.updates.last().unwrap().state.game.result, None);
    device.wait(SECOND / 1000);
    let ended =
        Some(ResultView { winner: Some(Side::Blue), places: None, reason: Reason::OutOfTime });
    assert_eq!(device.updates.last().unwrap().state.game.result, ended);

    let mut device = device.kill_and_restart();
    let game = device.game();
    assert_eq!((game.result, game.clock.unwrap().left.red), (ended, 0));
    assert_eq!(device.files.json("progress.json")["results"]["levels"][1]["lost"], 1);
    let what = Export::Game { game: game.id, plain: true };
    let reply = device.send(Request::Library { request: LibraryRequest::Export { what } });
    let tags = "[TimeControl \"60+0\"]\n[Termination \"time forfeit\"]";
    assert!(matches!(reply, Reply::Exported { text, .. } if text.contains(tags)));
}

#[test]
fn the_computer_keeps_its_pace_which_halves_without_animation() {
    for (animation, pace) in [(true, PACE), (false, PACE / 2)] {
        let mut device = Device::new();
        let preferences = Preferences { animation, ..Preferences::default() };
        device.send(Request::SetPreferences { preferences });
        device.clone_somewhere();
        device.wait(pace - SECOND / 1000);
        assert_eq!(device.game().board.turn, Side::Blue);
        device.wait(SECOND / 1000);
        assert_eq!((device.game().board.turn, device.next_wake()), (Colour::Red, None));
    }
}
