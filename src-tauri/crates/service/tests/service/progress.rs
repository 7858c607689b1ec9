//! Results, Auto, head starts and clocks.

use std::fs;
use std::time::Duration;

use ataxx_coach::Puzzle;
use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::nearby_storage::copy;

impl Client {
    pub(crate) fn progress(&self) -> ProgressView {
        self.progress_on(Tiling::Squares)
    }

    pub(crate) fn progress_on(&self, tiling: Tiling) -> ProgressView {
        let Ok(Reply::Progress { view }) = self.coach(CoachRequest::Progress { tiling }) else {
            panic!()
        };
        view
    }

    pub(crate) fn clone_somewhere(&self) {
        let target =
            self.settle().targets.into_iter().find(|it| !it.clone_from.is_empty()).unwrap();
        self.play(&target.clone_from[0], &target.to);
    }

    pub(crate) fn lose(&self) {
        self.clone_somewhere();
        self.act(Action::Resign);
    }

    pub(crate) fn losses(&self) -> u32 {
        self.progress().levels.iter().map(|level| level.lost).sum()
    }
}

pub(crate) fn timed(seconds: u32, opponent: Opponent) -> Setup {
    Setup { opponent, clock: Some(TimeControl { seconds, increment: 0 }), ..Setup::default() }
}

#[test]
fn only_even_games_without_help_count() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    let analyse = |subject| {
        client.study(subject);
        client.think(true).unwrap();
    };
    let helps: [&dyn Fn(); 5] = [
        &|| client.act(Action::Hint),
        &|| [Action::Undo, Action::Redo].into_iter().for_each(|action| client.act(action)),
        &|| [Action::Resign, Action::Undo].into_iter().for_each(|action| client.act(action)),
        &|| analyse(Subject::Game { game: client.game().id, plies: None }),
        &|| analyse(Subject::Position { fen: client.game().fen }),
    ];
    for (index, help) in helps.into_iter().enumerate() {
        client.new_game(Setup::default());
        (index == 0).then(help);
        client.clone_somewhere();
        help();
        client.act(Action::Resign);
    }
    for setup in [Setup { head_start: 1, ..Setup::default() }, timed(60, Opponent::Friend)] {
        client.new_game(setup);
        client.lose();
    }
    assert_eq!((client.losses(), client.progress().rating), (0, None));

    client.new_game(Setup::default());
    client.lose();
    let change = client.game().rating.unwrap();
    assert!(change.before.is_none() && change.after < 400 && change.provisional);
    client.review(&client.game().id);
    drop(client);
    let client = Client::open(&dir);
    assert_eq!(
        (client.progress().levels[1].lost, client.progress().rating),
        (1, Some(change.after))
    );
}

#[test]
fn undo_and_redo_leave_a_result_as_it_is() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    client.new_game(Setup { level: 1, width: 5, height: 5, ..Setup::default() });
    client.play_out();
    let counted = |client: &Client| {
        let ProgressView { rating, levels, .. } = client.progress();
        (rating, [levels[0].won, levels[0].drawn, levels[0].lost])
    };
    let first = counted(&client);
    assert!(first.0.is_some());
    for action in [Action::Undo, Action::Redo, Action::Undo, Action::Resign, Action::Undo] {
        client.act(action);
        assert_eq!(counted(&client), first);
    }
    drop(client);
    assert_eq!(counted(&Client::open(&dir)), first);
}

#[test]
fn a_painted_board_that_walls_the_computer_in_is_not_rated() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let layout = "x3--o/4---/4---/7/---4/---4/o--3x x 0 1".into();
    client.new_game(Setup { level: 12, barriers: Barriers::Layout, layout, ..Setup::default() });
    assert_eq!(client.play_out().result.unwrap().winner, Some(Side::Red));
    assert_eq!((client.progress().rating, client.progress().levels[11].won), (None, 0));
}

#[test]
fn two_programs_on_one_folder_keep_each_others_results() {
    let dir = TempDir::new().unwrap();
    let clients = [(); 2].map(|()| Client::with_pace(&dir, NEVER));
    for client in clients.iter().cycle().take(4) {
        client.new_game(Setup::default());
        client.lose();
    }
    drop(clients);
    assert_eq!(Client::with_pace(&dir, NEVER).losses(), 4);
}

#[test]
fn results_beside_a_newer_progress_file_outlast_a_restart() {
    let dir = TempDir::new().unwrap();
    let (path, newer) = (dir.path().join("progress.json"), r#"{"version":2,"stars":7}"#);
    fs::write(&path, newer).unwrap();
    for losses in 0..3 {
        let client = Client::with_pace(&dir, NEVER);
        assert_eq!((client.losses(), client.state().notice), (losses, Some(Notice::NewerVersion)));
        client.lose();
        client.act(Action::PlayAgain);
    }
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn two_losses_offer_an_easier_level() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(Setup { level: 5, ..Setup::default() });
    client.lose();
    assert_eq!(client.game().easier_level, None);
    client.act(Action::PlayAgain);
    client.lose();
    assert_eq!(client.game().easier_level, Some(4));
    client.act(Action::EasierLevel);
    assert_eq!(
        (client.game().seats.blue, client.state().options.setup.level),
        (Seat::Computer { level: 4 }, 4)
    );
}

#[test]
fn auto_follows_the_results_across_a_restart() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(Setup { level: 9, auto_level: true, ..Setup::default() });
    assert_eq!(client.game().seats.blue, Seat::Computer { level: 2 });
    client.lose();
    drop(client);
    let client = Client::with_pace(&dir, NEVER);
    client.act(Action::Rematch);
    assert_eq!(
        (client.game().seats.red, client.game().on_auto),
        (Seat::Computer { level: 1 }, true)
    );
}

#[test]
fn a_head_start_stays_with_the_player_across_a_restart_and_a_rematch() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(Setup { head_start: 3, colour: ColourChoice::Blue, ..Setup::default() });
    assert_eq!(client.game().board.counts, PerColour::of_two(2, 5));
    drop(client);
    let client = Client::with_pace(&dir, NEVER);
    client.act(Action::Rematch);
    assert_eq!(
        (client.game().seats.red, client.game().board.counts),
        (Seat::Human, PerColour::of_two(5, 2))
    );

    for (setup, refusal) in [
        (Setup { head_start: -5, ..Setup::default() }, Refusal::BadHeadStart),
        (timed(0, Opponent::Computer), Refusal::BadClock),
    ] {
        assert_eq!(client.send(Request::NewGame { setup, seed: 1 }).unwrap_err(), refusal);
    }
}

#[test]
fn the_top_level_plays_a_whole_game_on_a_one_second_clock() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, Duration::from_millis(20));
    client.new_game(Setup {
        level: 12,
        red_level: 12,
        width: 5,
        height: 5,
        ..timed(1, Opponent::Watch)
    });
    assert_ne!(client.settle().result.unwrap().reason, Reason::OutOfTime);
}

#[test]
fn the_version_1_sample_opens_whole() {
    let dir = TempDir::new().unwrap();
    copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1-coach").as_ref(), dir.path());
    let client = Client::with_pace(&dir, NEVER);
    let (state, progress) = (client.state(), client.progress());
    let time_control = Some(TimeControl { seconds: 180, increment: 2 });
    assert_eq!((state.notice, state.options.setup.head_start), (None, 2));
    assert_eq!(
        state.game.extras,
        ExtrasView { head_start: Some(HeadStartView { side: Side::Red, pieces: 2 }), time_control }
    );
    assert_eq!((state.game.on_auto, state.game.clock.unwrap().left.red), (true, 171_500));
    assert_eq!((progress.levels[1].won, progress.auto_level, progress.rating), (1, 3, Some(1327)));
    let is_solved = client.puzzles().puzzles.into_iter().map(|it| it.solved);
    let solved: Vec<_> = is_solved.zip(Puzzle::all()).filter(|it| it.0).collect();
    assert_eq!(
        solved.iter().map(|it| it.1.position.to_string()).collect::<Vec<_>>(),
        ["xxxxooxx/xxxxooxx/xxoooooo/ooxooxxo/xxxoxoxo/x1oxooxo/oxxxxoxo/oxxxxoxo o 0 1"]
    );
}
