//! The strength that Auto chooses, between the levels that the screen shows.

use ataxx_session::Search;
use ataxx_session::api::*;
use ataxx_storage::{Store, Writing};

use crate::device::{Device, PACE};

/// Of the search that waits to be run, in hundredths.
fn strength_asked(device: &Device) -> u16 {
    let Some(Search::Move { strength, .. }) = device.searches.values().next() else { panic!() };
    strength.hundredths()
}

fn progress(device: &mut Device) -> ProgressView {
    let request = Request::Coach { request: CoachRequest::Progress { tiling: Tiling::Squares } };
    let Reply::Progress { view } = device.send(request) else { panic!("no progress") };
    view
}

#[test]
fn the_computer_plays_at_autos_strength_across_a_restart_and_is_rated_by_it() {
    let mut device = Device::new();
    let results = r#"{"version":1,"results":{"earlier":{"mean":1300,"deviation":300},
        "auto":{"steps":8,"hundredths":25,"games":9,"run":0}}}"#;
    device.files.write("progress.json", results.as_bytes(), Writing::Flushed).unwrap();
    device = device.kill_and_restart();
    device.new_game(Setup { auto_level: true, ..Setup::default() });
    device.clone_somewhere();
    assert_eq!(strength_asked(&device), 525);

    device = device.kill_and_restart();
    assert_eq!(device.game().seats.blue, Seat::Computer { level: 5 });
    assert_eq!(strength_asked(&device), 525);
    device.wait(PACE);
    device.act(Action::Resign);
    // The opponent is a quarter of the way from 1250 to 1500. Against level 5 it would be 1112.
    let view = progress(&mut device);
    assert_eq!((view.rating, view.levels[4].lost), (Some(1133), 1));

    device.act(Action::Rematch);
    assert_eq!(strength_asked(&device), 500);
}
