//! Several people on one device, each with a journey, a rating and puzzles of their own.

use ataxx_session::api::*;
use ataxx_storage::{Store, Writing};

use crate::device::Device;

const FIRST: ProfileId = ProfileId(0);

impl Device {
    fn profile(&mut self, request: ProfileRequest) {
        self.send(Request::Profile { request });
    }

    fn add_profile(&mut self, name: &str) -> ProfileId {
        self.profile(ProfileRequest::Add { name: name.into() });
        self.state().profiles.iter().find(|it| it.is_current).unwrap().id
    }

    /// The stages passed, the games played and the puzzles solved.
    fn achievements(&mut self) -> (usize, u32, usize) {
        let mut ask = |request| self.send(Request::Coach { request });
        let (Reply::Progress { view: results }, Reply::Puzzles { view: puzzles }) = (
            ask(CoachRequest::Progress { tiling: Tiling::Squares }),
            ask(CoachRequest::Puzzles { today: 0 }),
        ) else {
            panic!("no progress")
        };
        let solved = puzzles.puzzles.iter().filter(|it| it.solved).count();
        (self.map(0).reached, results.levels.iter().map(|it| it.won + it.lost).sum(), solved)
    }
}

#[test]
fn earlier_progress_is_the_first_profile_and_each_keeps_their_own() {
    let mut device = Device::new();
    let released = include_bytes!("../../../../../tests/data/v1-coach/progress.json");
    device.files.write("progress.json", released, Writing::Flushed).unwrap();
    device = device.kill_and_restart();
    let first = device.achievements();
    // WebAssembly has no puzzles until a page hands them over.
    assert_eq!(first, (0, 1, usize::from(!cfg!(target_family = "wasm"))));
    device.new_game(Setup { level: 9, ..Setup::default() });
    assert_eq!((device.state().profiles.len(), device.game().cast.names.red), (1, None));

    let child = device.add_profile("Zoë");
    assert_eq!(device.achievements(), (0, 0, 0));
    let game = device.game();
    assert_eq!(
        (game.seats.blue, game.cast.names.red),
        (Seat::Computer { level: 2 }, Some("Zoë".into()))
    );
    device.give_up();
    let stage = device.map(0).stages.remove(0).id;
    device.play_stage(&stage, false);
    device.play_to_the_end();

    device = device.kill_and_restart();
    assert_eq!(device.achievements(), (1, 1, 0));
    device.profile(ProfileRequest::Switch { id: FIRST });
    assert_eq!(
        (device.achievements(), device.game().seats.blue),
        (first, Seat::Computer { level: 9 })
    );
    device.profile(ProfileRequest::Switch { id: child });
    assert_eq!((device.achievements(), device.state().options.setup.level), ((1, 1, 0), 2));
}

#[test]
fn a_game_counts_for_whoever_began_it() {
    let mut device = Device::new();
    device.clone_somewhere();
    let game = device.game().id;
    device.add_profile("Zoë");
    device.send(Request::Library { request: LibraryRequest::Continue { game } });
    device.act(Action::Resign);
    assert_eq!(device.achievements(), (0, 0, 0));
    device.profile(ProfileRequest::Switch { id: FIRST });
    assert_eq!(device.achievements(), (0, 1, 0));
}

#[test]
fn a_removed_profile_stays_away_and_the_first_can_only_be_renamed() {
    let mut device = Device::new();
    let guest = device.add_profile("Guest");
    device.clone_somewhere();
    let game = device.game().id;
    device.profile(ProfileRequest::Remove { id: guest });
    device.send(Request::Library { request: LibraryRequest::Continue { game } });
    device.act(Action::Resign);
    device.profile(ProfileRequest::Remove { id: FIRST });
    device.profile(ProfileRequest::Rename { id: FIRST, name: "Åsa".into() });

    device = device.kill_and_restart();
    let only = ProfileView { id: FIRST, name: Some("Åsa".into()), is_current: true };
    assert_eq!((device.state().profiles, device.achievements()), (vec![only], (0, 0, 0)));
    for (request, refusal) in [
        (ProfileRequest::Switch { id: guest }, Refusal::UnknownProfile),
        (ProfileRequest::Add { name: " ".into() }, Refusal::EmptyName),
    ] {
        assert_eq!(device.try_to_send(Request::Profile { request }).err(), Some(refusal));
    }
}

#[test]
fn profiles_wait_in_memory_while_the_folder_is_full() {
    let mut device = Device::new();
    device.files.is_full.set(true);
    device.add_profile("Zoë");
    device.give_up();
    device.files.is_full.set(false);
    device.wait(crate::device::SECOND);
    device = device.kill_and_restart();
    assert_eq!((device.state().profiles.len(), device.achievements()), (2, (0, 1, 0)));
}

#[test]
fn the_sample_of_two_profiles_opens_whole() {
    let mut device = Device::new();
    let sample = include_bytes!("../../../../../tests/data/v1-profiles/progress.json");
    device.files.write("progress.json", sample, Writing::Flushed).unwrap();
    device = device.kill_and_restart();
    let names: Vec<_> = device.state().profiles.into_iter().filter_map(|it| it.name).collect();
    assert_eq!(names, ["Åsa", "Zoë"]);
    let JourneyView { stages, streak, .. } = device.map(20_818);
    assert_eq!((stages[1].stars, stages[2].offers_head_start, streak), (2, true, 1));

    device.profile(ProfileRequest::Switch { id: FIRST });
    assert_eq!(
        (device.map(0).stages[0].stars, device.game().cast.character),
        (3, Some(Character::Ivy))
    );
}
