//! Sees all that one device shows, and holds its files to that.

use std::collections::BTreeMap;

use ataxx_rules::AnyPosition;
use ataxx_session::api::{BoardView, GameView, Notice, Reason, ResultView, Side, State, Update};
use serde_json::{Value, json};

use crate::files::Files;

#[derive(Default)]
pub(crate) struct Witness {
    /// The latest, unless the program has shown none yet.
    pub(crate) state: Option<State>,
    /// The last view of each game, which its file must lead to.
    promised: BTreeMap<String, GameView>,
    /// Those that were shown under the notice that nothing can be saved.
    unsaved: BTreeMap<String, GameView>,
    pub(crate) plies_seen: usize,
}

impl Witness {
    pub(crate) fn see(&mut self, Update { state, plies }: Update, files: &Files) {
        assert_eq!(state.number, self.state.as_ref().map_or(1, |before| before.number + 1));
        let last_ply = plies.last().map(|ply| &ply.board);
        assert!(last_ply.is_none_or(|board: &BoardView| *board == state.game.board));
        self.plies_seen += plies.len();

        let game = state.game.clone();
        self.promised.remove(&game.id);
        self.unsaved.insert(game.id.clone(), game);
        if state.notice.is_none() {
            assert_agrees(&state, files);
            assert_all_are_stored(self.unsaved.values(), files);
            self.promised.append(&mut self.unsaved);
        } else {
            assert!(matches!(state.notice, Some(Notice::CantSave { .. })), "{:?}", state.notice);
        }
        self.state = Some(state);
    }

    /// `may_have_undone` if a request was under way that could take back what was last shown.
    pub(crate) fn note_kill(&mut self, may_have_undone: bool) {
        self.unsaved.clear();
        if let Some(last) = self.state.take().filter(|_| may_have_undone) {
            self.promised.remove(&last.game.id);
        }
    }

    pub(crate) fn forget(&mut self, game: &str) {
        self.promised.remove(game);
        self.unsaved.remove(game);
    }

    pub(crate) fn assert_nothing_is_lost(&self, files: &Files) {
        assert_all_are_stored(self.promised.values(), files);
    }
}

fn assert_all_are_stored<'a>(games: impl Iterator<Item = &'a GameView>, files: &Files) {
    for game in games.filter(|game| is_kept(game)) {
        let file = files.game(&game.id);
        // An opponent can grant that while the game is off the screen.
        let was_taken_back =
            file["log"].as_str().is_some_and(|log| log.contains("accept-takeback"));
        assert!(
            positions(&file).contains(&game.fen) || was_taken_back,
            "{} is not in {file:#}",
            game.fen
        );
    }
}

/// A local game is kept if a person has moved in it. Undo says so, unless they have resigned.
fn is_kept(game: &GameView) -> bool {
    game.remote.is_some()
        || game.can_undo && game.result.is_none_or(|it| it.reason != Reason::Resigned)
}

fn assert_agrees(State { game, options, offers_tutorial, .. }: &State, files: &Files) {
    let (file, screen) = (files.game(&game.id), files.json("current.json"));
    assert_eq!(positions(&file).last(), Some(&game.fen));
    let mut seats = json!(game.seats);
    for (side, name) in [(Side::Red, "red"), (Side::Blue, "blue")] {
        // The file has the wins before this game.
        let has_won = game.result.is_some_and(|it| it.winner == Some(side));
        if let wins @ 1.. = game.cast.score.of(side).saturating_sub(has_won.into()) {
            seats[name]["wins"] = wins.into();
        }
    }
    // The places follow from the last position, and are not stored.
    let result = game.result.map(|it| ResultView { places: None, ..it });
    assert_eq!([&file["result"], &file["seats"]], [&json!(result), &seats]);
    assert_eq!(screen[if game.remote.is_some() { "nearby" } else { "game" }], game.id);
    assert_eq!(screen["nearby"].is_null(), game.remote.is_none());
    assert_eq!(screen["offersTutorial"] == true, *offers_tutorial);
    let stored = files.json("options.json");
    assert_eq!(
        [&stored["setup"], &stored["preferences"]],
        [&json!(options.setup), &json!(options.preferences)]
    );
}

/// As FENs, from the start on. The file is read here afresh, with nothing but the rules.
fn positions(file: &Value) -> Vec<String> {
    let Some(start) = file["start"].as_str() else { return Vec::new() };
    let mut position: AnyPosition = start.parse().unwrap();
    let mut all = vec![position.to_string()];
    for mv in file["moves"].as_str().unwrap().split_whitespace() {
        position = position.play(mv.parse().unwrap()).unwrap();
        all.push(position.to_string());
    }
    all
}
