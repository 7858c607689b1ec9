use ataxx_session::api::{
    Action, Barriers, ColourChoice, Opponent, PerColour, Reason, Refusal, Reply, Request,
    ResultView, Seat, Setup, Side,
};
use tempfile::TempDir;

use crate::client::{Client, NEVER};

fn solo(level: u8) -> PerColour<Seat> {
    PerColour::of_two(Seat::Human, Seat::Computer { level })
}

#[test]
fn the_first_game_is_red_against_level_2_on_7x7() {
    let dir = TempDir::new().unwrap();
    let state = Client::open(&dir).state();
    assert_eq!(state.game.board.size.to_string(), "7×7");
    assert_eq!((state.game.seats, state.notice), (solo(2), None));
    assert_eq!(state.game.targets.len(), 16);
}

#[test]
fn updates_are_numbered_and_carry_every_ply_of_a_whole_game() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(Setup { opponent: Opponent::Friend, width: 5, ..Setup::default() });
    let end = client.play_out();

    let updates: Vec<_> = client.updates.try_iter().collect();
    assert!(updates.iter().map(|update| update.state.number).eq(1..=updates.len() as u32));
    let boards: Vec<_> = updates.iter().flat_map(|u| &u.plies).map(|ply| &ply.board).collect();
    assert!(boards.windows(2).all(|pair| pair[0].turn != pair[1].turn));
    assert_eq!(boards.last(), Some(&&end.board));
}

#[test]
fn the_computer_opens_as_red_and_two_computers_play_to_the_end() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    client.new_game(Setup { colour: ColourChoice::Blue, ..Setup::default() });
    assert_eq!(client.settle().board.last_move.unwrap().side, Side::Red);

    client.new_game(Setup { opponent: Opponent::Watch, red_level: 3, ..Setup::default() });
    let end = client.settle();
    assert!(end.result.is_some() && !end.can_undo && end.next_level.is_none());
}

#[test]
fn a_move_for_the_computer_or_on_an_old_state_or_game_is_dropped() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    let first = client.game();
    let late = |game: &str| Request::Act {
        game: game.into(),
        action: Action::Move { request: first.request, from: "a7".into(), to: "a6".into() },
    };
    client.play("a7", "b7");
    client.play("a1", "a2");
    assert_eq!(client.game().board.counts, PerColour::of_two(3, 2));

    client.act(Action::Undo);
    client.send(late(&first.id)).unwrap();
    assert_eq!(client.game().board, first.board);

    client.new_game(Setup::default());
    client.send(late(&first.id)).unwrap();
    assert_eq!(client.game().board, first.board);
}

#[test]
fn bad_requests_are_refused_and_change_nothing() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let before = client.state();
    for (setup, refusal) in [
        (Setup { width: 11, ..Setup::default() }, Refusal::BadSize),
        (Setup { height: 4, ..Setup::default() }, Refusal::BadSize),
        (Setup { level: 0, ..Setup::default() }, Refusal::BadLevel),
        (Setup { red_level: 13, ..Setup::default() }, Refusal::BadLevel),
        (Setup { density: 34, ..Setup::default() }, Refusal::BadDensity),
        (Setup { layout: "maze".into(), ..Setup::default() }, Refusal::UnknownLayout),
    ] {
        assert_eq!(client.send(Request::NewGame { setup, seed: 1 }).err(), Some(refusal));
    }
    let action = Action::Move { request: before.game.request, from: "a7".into(), to: "é".into() };
    let refusal = client.send(Request::Act { game: before.game.id.clone(), action }).err();
    assert_eq!(refusal, Some(Refusal::IllegalMove));
    assert_eq!(client.state().number, before.number);
}

#[test]
fn the_preview_is_the_board_that_is_played_and_a_rematch_keeps_it() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    let setup = Setup { barriers: Barriers::Random, width: 9, ..Setup::default() };
    let Ok(Reply::Preview { board }) =
        client.send(Request::Preview { setup: setup.clone(), seed: 1, invitation: false })
    else {
        panic!()
    };
    client.new_game(setup);
    assert_eq!(client.game().board, board);

    client.act(Action::Resign);
    let resigned = ResultView { winner: Some(Side::Blue), places: None, reason: Reason::Resigned };
    assert_eq!((client.game().result, client.game().next_level), (Some(resigned), None));
    client.act(Action::PlayAgain);
    assert_eq!((client.game().board, client.game().seats), (board.clone(), solo(2)));
    client.act(Action::Rematch);
    assert_eq!((client.game().board, client.game().seats.blue), (board, Seat::Human));
}

#[test]
fn a_win_offers_the_next_level_which_is_then_remembered() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    client.new_game(Setup { level: 1, ..Setup::default() });
    let mut games = (0..10).map(|_| {
        client.act(Action::PlayAgain);
        client.play_out()
    });
    let won = games.find(|game| game.result.unwrap().winner == Some(Side::Red)).unwrap();
    assert_eq!(won.next_level, Some(2));
    client.act(Action::NextLevel);
    assert_eq!((client.game().seats, client.state().options.setup.level), (solo(2), 2));
}
