//! Variations, comments and the engine's lines, and what is kept of them.

use std::path::Path;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::library::{ids, open};
use crate::nearby_storage::copy;
use crate::progress::timed;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1-study");
const ALL: Export = Export::All { from: None };

impl Client {
    pub(crate) fn in_study(&self, request: StudyRequest) -> Result<Reply, Refusal> {
        self.coach(CoachRequest::Study { study: self.state().study.unwrap().game.id, request })
    }

    pub(crate) fn notes(&self) -> NotesView {
        let Ok(Reply::Notes { view }) = self.in_study(StudyRequest::Notes) else { panic!() };
        *view
    }

    pub(crate) fn open_game(&self, game: &str) -> NotesView {
        self.study(Subject::Game { game: game.into(), plies: None });
        self.notes()
    }

    pub(crate) fn think(&self, is_on: bool) -> Result<Reply, Refusal> {
        let thinking = is_on.then_some(Thinking { lines: 3, deep: false, own: false });
        self.in_study(StudyRequest::Think { thinking })
    }

    fn try_moves(&self, moves: &str) {
        moves.split(' ').for_each(|mv| drop(self.try_move(mv.parse().unwrap())));
    }

    fn say(&self, comment: &str, mark: Option<u8>) {
        let node = analysis(self.state()).node;
        self.in_study(StudyRequest::Annotate { node, comment: comment.into(), mark }).unwrap();
    }

    fn movetext(&self) -> String {
        self.export(ALL).trim().lines().last().unwrap().into()
    }
}

pub(crate) fn analysis(state: State) -> AnalysisView {
    let TaskView::Analysis(view) = state.study.unwrap().task else { panic!("no analysis") };
    view
}

#[test]
fn what_is_added_to_a_game_is_there_after_a_restart_and_when_the_game_has_gone_on() {
    let (dir, client) = open();
    let game = client.friendly_game(&["g2", "a2"]);
    client.study(Subject::Game { game: game.clone(), plies: Some(0) });
    assert!(client.state().study.unwrap().game.can_redo);
    client.try_moves("b7 g6");
    client.say("Sharp }\n(really)", Some(5));
    drop(client);

    let client = Client::open(&dir);
    client.play("g2", "g3");
    assert_eq!(
        client.movetext(),
        "1. g2 (1. b7 g6 { [%glyph !?] } { Sharp ) (really) }) a2 2. g3 *"
    );
    let node = client.open_game(&game).nodes[2].id;
    assert!(!analysis(client.state()).can_cut);
    client.in_study(StudyRequest::Go { node }).unwrap();
    client.in_study(StudyRequest::Cut).unwrap();
    assert_eq!(client.movetext(), "1. g2 a2 2. g3 *");
}

#[test]
fn a_position_becomes_a_game_of_its_own_once_something_is_added() {
    let (dir, client) = open();
    client.study(Subject::Position { fen: "oxx2/xxx2/xxx2/5/5 x".into() });
    assert!(client.games().is_empty() && analysis(client.state()).switched.is_none());
    client.try_moves("d5 d4");
    client.act_in_study(Action::Undo);
    client.try_moves("e5");
    drop(client);
    let client = Client::open(&dir);
    assert_eq!(client.games()[0].players, Players::Study);
    assert_eq!(client.movetext(), "1. d5 0000 2. d4 (2. e5) 0000 *");
    client.open_game(&ids(&client)[0]);
    client.in_study(StudyRequest::Cut).unwrap();
    assert_eq!(client.movetext(), "1. d5 0000 2. e5 0000 *");
}

#[test]
fn an_export_holds_the_study_the_review_the_names_and_the_times_and_reads_back_the_same() {
    let ((_dir, client), (_other, elsewhere)) = (open(), open());
    client.new_game(Setup { level: 7, width: 5, height: 5, ..timed(600, Opponent::Computer) });
    let game = client.play_out().id;
    client.review(&game);
    client.study(Subject::Game { game, plies: Some(0) });
    client.try_moves("a5c3");
    client.say("Åsa’s idea [%cal Ga5c3,Rz9a1][%csl Gc3]", Some(2));
    let all = client.export(ALL);
    for part in [
        "[Black \"Player\"]",
        "[White \"Level 7\"]",
        "[BlackAccuracy ",
        "{ [%clk 0:",
        "{ Better: ",
        "(1. a5c3 { [%glyph ?] } { Åsa’s idea",
    ] {
        assert!(all.contains(part), "{part} in {all}");
    }
    let mut outside_comments = client.movetext();
    while let Some((start, end)) = outside_comments.find('{').zip(outside_comments.find('}')) {
        outside_comments.replace_range(start..=end, "");
    }
    assert!(!outside_comments.contains(['!', '?', '$']), "python-ataxx refuses {outside_comments}");
    assert_eq!(client.import(&all).known, 1);

    let copy = elsewhere.open_game(&elsewhere.import(&all).game.unwrap());
    assert_eq!(elsewhere.export(ALL), all);
    let idea = copy.nodes.iter().find(|it| it.depth == 1).unwrap();
    assert_eq!(
        (&*idea.comment, &idea.arrows, &idea.rings),
        ("Åsa’s idea", &vec![["a5".to_owned(), "c3".into()]], &vec!["c3".to_owned()])
    );
    assert_eq!(idea.mark, Some(2));
    assert!(copy.nodes[1].clock.is_some() && copy.summary.players == client.games()[0].players);
}

#[test]
fn the_engine_deepens_and_begins_again_when_it_is_back_in_sight() {
    let (_dir, client) = open();
    client.study(Subject::Position { fen: "x5o/7/7/7/7/7/o5x o".into() });
    client.think(true).unwrap();
    let lines = client.wait_for(|state| Some(analysis(state)).filter(|it| it.depth >= 6)).lines;
    assert!(
        lines.len() == 3
            && lines.iter().all(|it| it.first.side == Side::Blue && it.moves.len() > 1)
    );

    let (in_sight, in_front) =
        (|on| client.think(on), |front| client.send(Request::SetInFront { front }));
    for (show, mv) in [(&in_sight as &dyn Fn(bool) -> _, "a2"), (&in_front, "g2")] {
        show(false).unwrap();
        client.try_moves(mv);
        assert_eq!(analysis(client.state()).depth, 0);
        show(true).unwrap();
        client.wait_until(|state| analysis(state.clone()).depth > 0);
    }
    client.send(Request::SetCovered { covered: false }).unwrap();
    assert_eq!(client.state().study, None);
}

#[test]
fn a_deleted_game_s_study_comes_back_with_it_and_goes_with_it_for_good() {
    let (dir, client) = open();
    let game = client.friendly_game(&["g2"]);
    client.open_game(&game);
    client.say("Kept", None);
    client.library(LibraryRequest::Delete { game: game.clone() }).unwrap();
    client.library(LibraryRequest::Restore { game: game.clone() }).unwrap();
    assert_eq!(client.movetext(), "1. g2 { Kept } *");
    client.library(LibraryRequest::Delete { game }).unwrap();
    drop(client);
    drop(Client::open(&dir));
    assert_eq!(dir.path().join("studies").read_dir().unwrap().count(), 0);
}

#[test]
fn the_version_1_sample_opens_whole() {
    let dir = TempDir::new().unwrap();
    copy(Path::new(SAMPLE), dir.path());
    let client = Client::with_pace(&dir, NEVER);
    let notes = client.open_game(&ids(&client)[0]);
    assert_eq!(notes.review.unwrap().slips[0].cause, Cause::MissesWin { moves: 1 });
    assert!(
        client.movetext().contains("(1. c3 { [%glyph !] } { Fill it })"),
        "{}",
        client.movetext()
    );
    assert_eq!((client.puzzles().mistakes.len(), client.state().notice), (1, None));
}
