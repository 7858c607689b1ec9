//! How often the files are touched.

use ataxx_session::api::*;

use crate::device::Device;

fn log_of<T>(device: &mut Device, work: impl FnOnce(&mut Device) -> T) -> Vec<String> {
    device.files.log.take();
    work(device);
    device.files.log.take()
}

#[test]
fn an_import_writes_each_game_once_and_a_study_reads_its_files_once() {
    let mut device = Device::new();
    let import = LibraryRequest::Import { text: "1. g2 a2 2. g3 *\n\n1. b7 *".into() };
    let log = log_of(&mut device, |device| device.send(Request::Library { request: import }));
    let (game, written) = (device.state().import.unwrap().game.unwrap(), &log[1..]);
    assert_eq!((&*log[0], written.len()), ("list games", 2), "{log:?}");
    assert!(written[0] == format!("write games/{game}.json") && written[1].starts_with("write"));

    let replay = |device: &mut Device| {
        let subject = Subject::Game { game: game.clone(), plies: Some(0) };
        device.send(Request::Coach { request: CoachRequest::Open { subject } });
        for plies in 0..=3 {
            let shown = device.state().study.unwrap().game;
            assert_eq!(shown.board.counts.red + shown.board.counts.blue, 4 + plies);
            device.send(Request::Act { game: shown.id, action: Action::Redo });
        }
    };
    assert_eq!(
        log_of(&mut device, replay),
        ["games", "studies"].map(|it| format!("read {it}/{game}.json"))
    );
}

#[test]
fn a_move_writes_one_file_and_starting_again_writes_none() {
    let mut device = Device::new();
    let file = format!("write games/{}.json", device.game().id);
    assert_eq!(log_of(&mut device, Device::clone_somewhere), [file]);
    let log = device.kill_and_restart().files.log.take();
    assert!(
        log.iter().all(|entry| !entry.starts_with("write") && entry != "list games"),
        "{log:?}"
    );
}
