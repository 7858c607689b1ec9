//! My games, and their import and export.

use std::fs;
use std::io;
use std::time::Duration;

use ataxx_rules::{FenError, MoveError, NotText, PgnFault};
use ataxx_service::Exported;
use ataxx_session::Source;
use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::Client;
use crate::layouts::own_layouts;
use crate::nearby_storage::copy;

pub(crate) const ANNOTATED: &str = r#"[Event "Club \"night\""]
[Site "?"]
[Date "2020.02.29"]
[Round "-"]
[White "Zoë"]
[Black "<b>Åsa</b>"]
[Result "0-1"]
[SetUp "1"]
[FEN "x5o/7/7/7/7/7/o5x x 0 1"]
[Annotator "\"moves\": "]

{ Before } 1. g2?! { Slow } (1. b7 a2) a2 $14 2. a7c5 0-1

"#;

impl Client {
    pub(crate) fn library(&self, request: LibraryRequest) -> Result<Reply, Refusal> {
        self.send(Request::Library { request })
    }

    pub(crate) fn games(&self) -> Vec<GameSummary> {
        let (mut all, mut from) = (Vec::new(), None);
        while let Ok(Reply::Games { games, next }) =
            self.library(LibraryRequest::List { from, searching: false })
        {
            all.extend(games);
            from = next;
            if from.is_none() {
                break;
            }
        }
        all
    }

    pub(crate) fn import(&self, text: &str) -> ImportView {
        self.library(LibraryRequest::Import { text: text.into() }).unwrap();
        self.end_of_import()
    }

    pub(crate) fn import_and(&self, text: &str, revision: Revision) -> Option<ImportView> {
        self.library(LibraryRequest::Import { text: text.into() }).unwrap();
        self.wait_until(|state| state.import.as_ref().is_some_and(|view| view.done));
        self.library(LibraryRequest::ReviseImport { revision }).unwrap();
        let view = self.state().import;
        self.library(LibraryRequest::DismissImport).unwrap();
        view
    }

    fn play_on(&self, game: &str, plies: usize) -> Result<Reply, Refusal> {
        self.study(Subject::Game { game: game.into(), plies: Some(plies) });
        self.in_study(StudyRequest::PlayOn)
    }

    fn end_of_import(&self) -> ImportView {
        let state = self.wait_until(|state| state.import.as_ref().is_some_and(|view| view.done));
        self.library(LibraryRequest::DismissImport).unwrap();
        state.import.unwrap()
    }

    pub(crate) fn gather(&self, what: Export) -> io::Result<Exported> {
        tokio::runtime::Builder::new_current_thread().build()?.block_on(self.service.export(what))
    }

    pub(crate) fn export(&self, what: Export) -> String {
        String::from_utf8(self.gather(what).unwrap().bytes).unwrap()
    }

    /// Begins a game between two people, and clones to these squares. Gives its id.
    pub(crate) fn friendly_game(&self, squares: &[&str]) -> String {
        self.new_game(Setup { opponent: Opponent::Friend, ..Setup::default() });
        for to in squares {
            let target = self.game().targets.into_iter().find(|target| target.to == *to).unwrap();
            self.play(&target.clone_from[0], to);
        }
        // Ids count milliseconds.
        std::thread::sleep(Duration::from_millis(2));
        self.game().id
    }
}

pub(crate) fn open() -> (TempDir, Client) {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    (dir, client)
}

pub(crate) fn ids(client: &Client) -> Vec<String> {
    client.games().into_iter().map(|game| game.id).collect()
}

#[test]
fn every_game_in_which_a_person_moved_is_listed_and_can_be_continued() {
    let (_dir, client) = open();
    let first = client.friendly_game(&["g2"]);
    let resigned = client.friendly_game(&["g2", "a2"]);
    client.act(Action::Resign);
    client.new_game(Setup { opponent: Opponent::Watch, width: 5, height: 5, ..Setup::default() });
    client.settle();
    client.friendly_game(&[]);
    let games = client.games();
    assert_eq!(ids(&client), [resigned, first.clone()]);
    assert_eq!(
        (games[0].standing, games[0].can_continue),
        (Standing::Won { winner: Side::Blue }, false)
    );
    assert_eq!((games[1].standing, games[1].can_continue), (Standing::Unfinished, true));

    client.library(LibraryRequest::Continue { game: first.clone() }).unwrap();
    assert_eq!((client.game().id, client.game().board.counts.red), (first, 3));
    client.play("a1", "a2");
    assert_eq!(client.games()[1].board.counts.blue, 3);
}

#[test]
fn playing_on_makes_a_new_game_and_leaves_the_old_one_whole() {
    let (_dir, client) = open();
    let game = client.friendly_game(&["g2", "a2", "g3"]);
    let before = client.export(Export::Game { game: game.clone(), plain: false });
    client.play_on(&game, 1).unwrap();
    assert_eq!(client.game().fen, "x5o/7/7/7/7/6x/o5x o 0 1");
    client.play("a1", "b1");
    assert_eq!(client.export(Export::Game { game, plain: false }), before);
    assert_eq!(client.games().len(), 2);

    let game = client.import(ANNOTATED).game.unwrap();
    client.play_on(&game, 1).unwrap();
    assert_eq!(client.game().seats, PerColour::of_two(Seat::Computer { level: 2 }, Seat::Human));
    let game = client.import("[FEN \"x2o3/7/7/7/7/7/7 x\"] 1. a7c7").game.unwrap();
    assert_eq!(client.play_on(&game, 9).err(), Some(Refusal::GameOver));
}

#[test]
fn a_deleted_game_can_be_restored_until_the_next_start() {
    let (dir, client) = open();
    let game = client.friendly_game(&["g2"]);
    client.library(LibraryRequest::Delete { game: game.clone() }).unwrap();
    assert!(client.games().is_empty() && client.game().id != game);
    client.library(LibraryRequest::Restore { game: game.clone() }).unwrap();
    assert_eq!(ids(&client), [game.as_str()]);

    client.library(LibraryRequest::Delete { game: game.clone() }).unwrap();
    drop(client);
    let restored = Client::open(&dir).library(LibraryRequest::Restore { game });
    assert_eq!(restored.err(), Some(Refusal::UnknownGame));
    assert_eq!(fs::read_dir(dir.path().join("deleted")).unwrap().count(), 0);
}

#[test]
fn a_game_that_is_open_elsewhere_can_be_watched_but_not_taken_or_deleted() {
    let (dir, owner) = open();
    let (game, other) = (owner.friendly_game(&["g2"]), Client::open(&dir));
    assert!(other.open_game(&game).nodes.len() == 2);
    for request in
        [LibraryRequest::Continue { game: game.clone() }, LibraryRequest::Delete { game }]
    {
        assert_eq!(other.library(request).err(), Some(Refusal::OpenElsewhere));
    }
    let escape = LibraryRequest::Delete { game: "../options".into() };
    assert_eq!(other.library(escape).err(), Some(Refusal::UnknownGame));
}

#[test]
fn an_imported_game_keeps_its_tags_and_notes() {
    let (dir, client) = open();
    let game = client.import(ANNOTATED).game.unwrap();
    drop(client);
    let client = Client::open(&dir);
    assert_eq!(client.export(Export::All { from: None }), ANNOTATED);

    let replay = client.open_game(&game);
    let names = PerColour::of_two(Some("<b>Åsa</b>".into()), Some("Zoë".into()));
    assert_eq!(replay.summary.players, Players::Imported { names });
    assert_eq!(replay.summary.date.as_deref(), Some("2020-02-29"));
    assert_eq!(replay.summary.standing, Standing::Won { winner: Side::Blue });
    let shown = |it: &NodeView| {
        format!("{} {} {:?}{} {}", it.depth, it.text, it.mark, it.symbols, it.comment)
    };
    let expected = [
        "0  None Before",
        "0 g2 Some(6) Slow",
        "1 b7 None ",
        "1 a2 None ",
        "0 a2 None⩲ ",
        "0 a7c5 None ",
    ];
    assert_eq!(replay.nodes.iter().map(shown).collect::<Vec<_>>(), expected);
}

#[test]
fn a_game_with_a_changed_comment_is_offered_as_an_update_and_makes_no_twin() {
    let (_dir, client) = open();
    let (game, changed) =
        (client.import(ANNOTATED).game.unwrap(), ANNOTATED.replace("Slow", "Too slow"));
    let all = || client.export(Export::All { from: None });
    let declined = client.import(&changed);
    assert_eq!((declined.added, declined.changed, all()), (0, 1, ANNOTATED.into()));
    assert_eq!(
        (client.import_and(&changed, Revision::Update).unwrap().updated, all()),
        (1, changed.clone())
    );
    assert_eq!(client.import(&changed).known, 1);

    let node = client.open_game(&game).nodes[5].id;
    client.in_study(StudyRequest::Annotate { node, comment: "Mine".into(), mark: None }).unwrap();
    client.import_and(&ANNOTATED.replace("Slow", "Fine"), Revision::Update);
    assert!(
        all().contains(
            "g2 { [%glyph ?!] } { Fine } (1. b7 a2) a2 { [%glyph $14] } 2. a7c5 { Mine } 0-1"
        ),
        "{}",
        all()
    );

    client.import_and(&ANNOTATED.replace("Slow", "Other"), Revision::KeepBoth);
    assert!(client.games().len() == 2 && all().contains("{ Other }") && all().contains("{ Mine }"));
}

#[test]
fn undoing_an_import_takes_away_just_the_games_that_it_added() {
    let (_dir, client) = open();
    client.friendly_game(&["g2"]);
    client.import(ANNOTATED);
    let before = ids(&client);
    assert_eq!(
        client.import_and(&format!("{ANNOTATED}1. b7 *\n\n1. f1 1-0"), Revision::Undo),
        None
    );
    assert_eq!(ids(&client), before);
    let chosen = client.export(Export::Games { games: before });
    assert_eq!(chosen, client.export(Export::All { from: None }));
}

#[test]
fn importing_a_file_again_or_ones_own_export_adds_nothing() {
    let (_dir, client) = open();
    client.play_out();
    let many: String = (0..1100).map(|round| format!("[Round \"{round}\"]\n1. g2 *\n")).collect();
    let file = format!("{many}[Event \"bad\"]\n1. d4 *\n{ANNOTATED}");
    let first = client.import(&file);
    assert_eq!((first.added, first.known, first.bad), (1101, 0, 1));
    let cause = PgnFault::Move { number: 1, cause: MoveError::Illegal("d4".parse().unwrap()) };
    assert_eq!(first.faults, [ImportFault::Game { game: 1101, line: 2202, cause }]);
    let again = client.import(&file.replace('\n', "\r\n"));
    assert_eq!((again.added, again.known), (0, 1101));

    let all = client.export(Export::All { from: None });
    let own = client.import(&all);
    assert_eq!((own.added, own.known, client.games().len()), (0, 1102, 1102));
    let (_dir, elsewhere) = open();
    assert_eq!(elsewhere.import(&all).added, 1102);
}

#[test]
fn a_position_is_told_from_games() {
    let (_dir, client) = open();
    let view = client.import("\u{feff} x5o/7/7/3-3/7/7/o5x w\r\n");
    assert_eq!((view.fen.as_deref(), view.added), (Some("x5o/7/7/3-3/7/7/o5x o 0 1"), 0));
    let view = client.import("x5o/7/7/6/7/7/o5x x");
    let cause = FenError::UnevenRow { row: 4, found: 6, expected: 7 };
    assert_eq!(view.faults, [ImportFault::Position { cause }]);
    assert_eq!(
        client
            .import(
                "x3o/5/5/5/o3x x
x3o/5/5/5/o3x o"
            )
            .faults,
        [ImportFault::SeveralPositions]
    );
    let kind = NotText::Document { format: "pdf".into() };
    assert_eq!(client.import("%PDF-1.7").faults, [ImportFault::NotText { kind }]);
    assert_eq!(client.import("1. g2 1/2-1/2").added, 1);
    client.service.import(Err(io::ErrorKind::NotFound.into()));
    let faults = client.end_of_import().faults;
    assert!(
        matches!(&faults[..], [ImportFault::CantRead { cause }] if cause.code == SystemFault::Missing)
    );
}

#[test]
fn play_goes_on_during_an_import_which_shows_progress_and_can_be_stopped() {
    let (_dir, client) = open();
    let (reader, mut writer) = io::pipe().unwrap();
    let reader = Box::new(reader);
    client.service.import(Ok(Source { reader, bytes: 1 << 20 }));
    let feeder =
        std::thread::spawn(
            move || while io::Write::write_all(&mut writer, b"1. g2 *\n").is_ok() {},
        );
    while client.state().import.is_none_or(|view| view.percent == 0) {
        client.updates.recv_timeout(Duration::from_secs(60)).unwrap();
    }
    client.friendly_game(&["g2", "a2"]);
    client.library(LibraryRequest::DismissImport).unwrap();
    feeder.join().unwrap();
    assert_eq!((client.state().import, client.games().len()), (None, 2));
}

#[test]
fn the_version_1_sample_opens_whole() {
    let dir = TempDir::new().unwrap();
    copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1-library").as_ref(),
        dir.path(),
    );
    let client = Client::open(&dir);
    assert_eq!(client.export(Export::All { from: None }), ANNOTATED);
    assert_eq!(client.import(ANNOTATED).known, 1);
    assert_eq!(own_layouts(&client), [("Zoë’s".into(), "x3o/5/1---1/5/o3x o 0 1".into())]);
    assert_eq!(client.state().notice, None);
}

#[test]
fn the_list_saves_what_it_can_of_a_damaged_game() {
    let (dir, client) = open();
    let game = client.import(ANNOTATED).game.unwrap();
    let path = dir.path().join(format!("games/{game}.json"));
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.rfind("c5").unwrap()]).unwrap();
    assert_eq!(client.games()[0].board.counts, PerColour::of_two(3, 3));
    assert!(path.with_added_extension("damaged-1").exists());
}

#[test]
fn importing_again_mends_what_a_power_cut_did_to_the_first_import() {
    let (dir, client) = open();
    let game = client.import(ANNOTATED).game.unwrap();
    let path = dir.path().join(format!("games/{game}.json"));
    let whole = fs::read_to_string(&path).unwrap();
    for (left, is_listed_first) in
        [(0, false), (0, true), (whole.len() - 6, false), (whole.len() - 6, true)]
    {
        fs::write(&path, &whole[..left]).unwrap();
        is_listed_first.then(|| client.games());
        let again = client.import(ANNOTATED);
        assert_eq!((again.added, again.known, again.game), (1, 0, Some(game.clone())));
        assert_eq!(client.export(Export::All { from: None }), ANNOTATED);
    }
}
