use std::path::Path;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::library::open;
use crate::nearby_storage::copy;
use crate::storage::json;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v3-party");

/// Ann is red, green has no name, and the computer has the other two.
fn family(players: u8) -> Setup {
    let levels = [None, Some(2), None, Some(8)];
    Setup {
        opponent: Opponent::Party,
        names: ["Ann", "Not seated"].map(String::from).into(),
        party: PartySetup { players, levels, width: 6, ..PartySetup::default() },
        clock: Some(TimeControl { seconds: 60, increment: 0 }),
        head_start: 2,
        ..Setup::default()
    }
}

fn names(cast: &Cast) -> Vec<Option<&str>> {
    cast.names.iter().map(|(_, name)| name.as_deref()).collect()
}

#[test]
fn a_party_is_played_out_to_its_places_and_counts_for_no_rating() {
    for players in [3, 4] {
        let (_dir, client) = open();
        client.new_game(family(players));
        let game = client.game();
        assert_eq!(names(&game.cast), [Some("Ann"), None, None, None][..players.into()]);
        assert!(game.clock.is_none() && game.extras.head_start.is_none() && !game.can_resign);

        let end = client.play_out();
        let places = end.result.unwrap().places.unwrap();
        for (colour, &place) in places.iter() {
            let own = end.board.counts.get(colour).unwrap();
            assert_eq!(
                usize::from(place),
                1 + end.board.counts.iter().filter(|it| it.1 > own).count()
            );
        }
        assert_eq!(client.games()[0].standing, Standing::Placed { places });
        assert_eq!((end.rated, end.next_level, end.easier_level), (None, None, None));
        assert!(client.progress().levels.iter().all(|it| it.won + it.lost + it.drawn == 0));
    }
}

#[test]
fn the_first_move_goes_round_and_everyone_keeps_their_seat() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(family(3));
    let first = client.game();
    for turn in [Colour::Blue, Colour::Green, Colour::Red] {
        client.act(Action::Rematch);
        let GameView { board, seats, cast, .. } = client.game();
        assert_eq!((board.turn, &board.cells), (turn, &first.board.cells));
        assert_eq!((&seats, &cast), (&first.seats, &first.cast));
    }
}

#[test]
fn it_resumes_and_has_hints_and_undo() {
    let (dir, client) = open();
    client.new_game(family(4));
    client.play("a6", "b6");
    let before = client.settle();
    drop(client);
    assert_eq!(json(dir.path().join(format!("games/{}.json", before.id)))["version"], 3);

    let client = Client::open(&dir);
    let game = client.game();
    assert_eq!((game.fen, game.seats, game.cast), (before.fen, before.seats, before.cast));
    client.act(Action::Hint);
    let hint = client.wait_for(|state| state.game.hint);
    assert_eq!(hint, HintView::Piece { from: "f1".into() });
    client.act(Action::Undo);
    assert_eq!(client.game().fen, "x4o/6/6/6/6/y4g x 0 1 party");
}

#[test]
fn an_export_comes_back_with_its_seats_and_names_and_can_be_continued() {
    let (_dir, client) = open();
    client.new_game(family(4));
    client.play_out();
    client.act(Action::Rematch);
    client.settle();
    client.play("f1", "e1");
    let unfinished = client.settle();
    let text = client.export(Export::All { from: None });
    assert!(text.contains("[Black \"Ann\"]") && text.contains("[Yellow \"Level 8\"]"), "{text}");
    assert_eq!(text.matches("[Places ").count(), 1);
    assert_eq!(client.import(&text).known, 2);

    let (_other, elsewhere) = open();
    assert_eq!(elsewhere.import(&text).added, 2);
    let listed = |client: &Client| -> Vec<_> {
        let games = client.games().into_iter();
        games.map(|it| (it.players, it.cast, it.standing, it.board, it.can_continue)).collect()
    };
    assert_eq!(listed(&elsewhere), listed(&client));
    elsewhere.library(LibraryRequest::Continue { game: elsewhere.games()[0].id.clone() }).unwrap();
    assert_eq!(elsewhere.game().fen, unfinished.fen);
}

#[test]
fn a_replay_takes_variations_and_plays_on_but_has_no_review_and_no_engine() {
    let (_dir, client) = open();
    let pgn = "[Green \"Cy\"]\n[FEN \"x4o/6/6/6/6/y4g x 0 1 party\"]\n1. b6 2. e6 3. e1 *";
    let game = client.import(pgn).game.unwrap();
    client.study(Subject::Game { game, plies: Some(2) });
    client.try_move("f2".parse().unwrap());
    let sides: Vec<_> = client.notes().nodes[1..].iter().map(|it| it.side).collect();
    assert_eq!(sides, [Colour::Red, Colour::Blue, Colour::Green, Colour::Green]);
    for refused in [client.in_study(StudyRequest::Review), client.think(true)] {
        assert_eq!(refused.err(), Some(Refusal::TwoPlayersOnly));
    }
    client.in_study(StudyRequest::PlayOn).unwrap();
    let game = client.game();
    let people: Vec<_> = game.seats.iter().filter(|it| *it.1 == Seat::Human).collect();
    assert_eq!(people, [(Colour::Yellow, &Seat::Human)]);
}

#[test]
fn a_bad_choice_is_refused_and_an_invitation_stays_for_two() {
    let (_dir, client) = open();
    let with = |change: fn(&mut PartySetup)| {
        let mut setup = family(4);
        change(&mut setup.party);
        client.send(Request::NewGame { setup, seed: 1 }).err()
    };
    assert_eq!(with(|it| it.players = 5), Some(Refusal::BadParty));
    assert_eq!(with(|it| it.width = 5), Some(Refusal::BadParty));
    assert_eq!(with(|it| it.pattern = 3), Some(Refusal::BadParty));
    assert_eq!(with(|it| it.levels[3] = Some(13)), Some(Refusal::BadLevel));
    assert_eq!(with(|it| it.fen = Some("x3o/5/5/5/o3x x".into())), Some(Refusal::BadPosition));
    assert_eq!(with(|it| it.fen = Some("x4/5/5/5/5 x party".into())), Some(Refusal::GameOver));
    let preview = client.send(Request::Preview { setup: family(4), seed: 1, invitation: true });
    assert!(matches!(preview, Ok(Reply::Preview { board }) if board.counts.green.is_none()));
}

#[test]
fn version_3_opens_whole() {
    let dir = TempDir::new().unwrap();
    copy(Path::new(SAMPLE), dir.path());
    let State { game, notice, options, .. } = Client::with_pace(&dir, NEVER).state();
    assert_eq!((notice, options.setup), (None, family(4)));
    assert_eq!(game.fen, "xx3o/6/6/6/6/y4g o 0 2 party");
    assert_eq!(game.seats.yellow, Some(Seat::Computer { level: 8 }));
    assert_eq!(names(&game.cast), [Some("Ann"), None, None, None]);
}
