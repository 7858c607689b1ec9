//! Stages, characters and the people at the device, across restarts.

use ataxx_engine::{Engine, Level};
use ataxx_rules::{Move, Position};
use ataxx_session::Search;
use ataxx_session::api::*;

use crate::device::{Device, PACE};

const TODAY: u32 = 20_818;

impl Device {
    pub(crate) fn map(&mut self, today: u32) -> JourneyView {
        let reply = self.send(Request::Journey { request: JourneyRequest::Map { today } });
        let Reply::Journey { view } = reply else { panic!("no map") };
        *view
    }

    pub(crate) fn play_stage(&mut self, stage: &str, head_start: bool) {
        let request = JourneyRequest::Play { stage: stage.into(), head_start };
        self.send(Request::Journey { request });
    }

    /// The other side plays whatever move comes first.
    pub(crate) fn play_to_the_end(&mut self) {
        let engine = Engine::with_table_bytes(1 << 10);
        while self.game().result.is_none() {
            let game = self.game();
            if game.targets.is_empty() {
                self.wait(PACE);
                continue;
            }
            let position: Position = game.fen.parse().unwrap();
            let mv = engine.play(&position, Level::new(7).unwrap(), 1, &false.into()).unwrap();
            let to = mv.to().unwrap().to_string();
            let target = game.targets.iter().find(|it| it.to == to).unwrap();
            let from = match mv {
                Move::Jump { from, .. } => from.to_string(),
                _ => target.clone_from[0].clone(),
            };
            self.act(Action::Move { request: game.request, from, to });
        }
    }

    pub(crate) fn give_up(&mut self) {
        self.clone_somewhere();
        self.act(Action::Resign);
    }

    fn stars(&mut self) -> [Star; 3] {
        self.game().stage.unwrap().goals.map(|it| it.star)
    }

    fn character_asked(&self) -> Option<Character> {
        let Some(Search::Move { character, .. }) = self.searches.values().next() else { panic!() };
        *character
    }
}

#[test]
fn a_stage_is_resumed_passed_and_remembered_without_touching_the_rating() {
    let mut device = Device::new();
    let JourneyView { stages, reached, .. } = device.map(TODAY);
    assert_eq!((reached, stages[0].stars, stages[3].is_open), (0, 0, false));
    device.play_stage(&stages[0].id, false);
    device.clone_somewhere();

    device = device.kill_and_restart();
    assert_eq!(device.character_asked(), Some(stages[0].character));
    assert_eq!((device.stars()[0], device.game().rated), (Star::Open, None));
    device.play_to_the_end();
    let earned = device.stars().iter().filter(|&&star| star == Star::Earned).count() as u8;
    assert_eq!(device.game().stage.unwrap().next.as_ref(), Some(&stages[1].id));
    assert_eq!(device.game().next_level, None);

    device = device.kill_and_restart();
    let JourneyView { stages, reached, .. } = device.map(TODAY);
    assert_eq!((reached, stages[0].stars, stages[3].is_open), (1, earned, true));
    assert_eq!(device.files.json("progress.json")["results"]["recent"], serde_json::json!([]));
}

#[test]
fn a_closed_or_unknown_stage_is_refused() {
    let mut device = Device::new();
    for stage in [device.map(TODAY).stages[3].id.clone(), "day-x".into(), String::new()] {
        let request = JourneyRequest::Play { stage, head_start: false };
        assert_eq!(
            device.try_to_send(Request::Journey { request }).err(),
            Some(Refusal::ClosedStage)
        );
    }
}

#[test]
fn three_losses_bring_a_head_start_that_earns_one_star() {
    let mut device = Device::new();
    let stage = device.map(TODAY).stages.remove(0);
    device.play_stage(&stage.id, true);
    for _ in 0..3 {
        let game = device.game();
        assert!(game.board == stage.board && !game.stage.unwrap().offers_head_start);
        device.give_up();
        assert_eq!(device.stars(), [Star::Missed; 3]);
        device = device.kill_and_restart();
        device.act(Action::Rematch);
    }
    device.play_stage(&stage.id, true);
    assert_eq!(device.game().board.counts.red, stage.board.counts.red + 3);
    device.play_to_the_end();
    assert_eq!(device.stars(), [Star::Earned, Star::Missed, Star::Missed]);
    assert_eq!(device.map(TODAY).stages[0].stars, 1);
}

#[test]
fn a_daily_challenge_is_the_same_on_two_devices_and_feeds_the_streak() {
    let (mut device, mut other) = (Device::new(), Device::new().kill_and_restart());
    let [daily, theirs] = [&mut device, &mut other].map(|it| it.map(TODAY).daily);
    assert_eq!((&daily.id, &daily.board, daily.goals), (&theirs.id, &theirs.board, theirs.goals));
    device.play_stage(&daily.id, false);
    device.play_to_the_end();
    assert_eq!([0, 2, 3].map(|later| device.map(TODAY + later).streak), [1, 1, 0]);
    assert_eq!(device.map(TODAY).reached, 0);
}

#[test]
fn a_character_stays_through_a_restart_a_rematch_and_an_export() {
    let mut device = Device::new();
    device.new_game(Setup { character: Some(Character::Ivy), ..Setup::default() });
    device.give_up();
    device = device.kill_and_restart();
    device.act(Action::Rematch);
    assert_eq!(device.character_asked(), Some(Character::Ivy));
    device.wait(PACE);
    device.clone_somewhere();
    assert_eq!(cast_after_export(&mut device).character, Some(Character::Ivy));
}

#[test]
fn names_wins_and_places_follow_two_people_through_their_rematches() {
    let mut device = Device::new();
    let names = vec![" Åsa \"<b>\" ".into(), " ".into()];
    device.new_game(Setup {
        opponent: Opponent::Friend,
        names,
        face_to_face: true,
        ..Setup::default()
    });
    let name = Some("Åsa \"<b>\"".to_owned());
    device.give_up();
    let cast = device.game().cast;
    assert_eq!(cast.names, PerColour::of_two(name.clone(), None));
    assert_eq!((cast.score, cast.face_to_face), (PerSide { red: 1, blue: 0 }, Some(Side::Blue)));

    device.act(Action::Rematch);
    device.give_up();
    device = device.kill_and_restart();
    let cast = device.game().cast;
    assert_eq!(cast.names, PerColour::of_two(None, name));
    assert_eq!((cast.score, cast.face_to_face), (PerSide { red: 1, blue: 1 }, Some(Side::Red)));
    device.act(Action::Undo);
    assert_eq!(device.game().cast.score, PerSide { red: 0, blue: 1 });
    assert_eq!(cast_after_export(&mut device).names, cast.names);

    let setup = Setup { names: vec!["x".repeat(41)], ..Setup::default() };
    let refusal = device.try_to_send(Request::NewGame { setup, seed: 1 }).err();
    assert_eq!(refusal, Some(Refusal::LongName));
}

/// That of the game on the screen, when another device continues it.
fn cast_after_export(device: &mut Device) -> Cast {
    let library = |request| Request::Library { request };
    let what = Export::Game { game: device.game().id, plain: false };
    let Reply::Exported { text, .. } = device.send(library(LibraryRequest::Export { what })) else {
        panic!("no export")
    };
    let mut other = Device::new();
    other.send(library(LibraryRequest::Import { text }));
    let game = other.state().import.unwrap().game.unwrap();
    other.send(library(LibraryRequest::Continue { game }));
    other.game().cast
}
