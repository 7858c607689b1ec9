use std::fs;
use std::path::Path;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::layouts::own_layouts;
use crate::nearby_storage::copy;
use crate::storage::json;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v2-hexagons");
const CLASSIC: &str = "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/6---/x3o---- x 0 1 hex";
const SMALL: &str = "--x1o/-4/o1-1x/4-/x1o-- x 0 1 hex";

fn on_hexagons() -> Setup {
    Setup { tiling: Tiling::Hexagons, ..Setup::default() }
}

#[test]
fn the_classic_board_comes_first_and_each_tiling_keeps_its_choices() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.new_game(Setup { width: 9, ..on_hexagons() });
    let game = client.game();
    let jumpers: Vec<_> = game.targets.iter().flat_map(|it| &it.jump_from).collect();
    let clones = game.targets.iter().filter(|it| !it.clone_from.is_empty()).count();
    assert_eq!((game.fen.as_str(), clones, jumpers.len()), (CLASSIC, 9, 15));
    client.new_game(Setup { tiling: Tiling::Squares, ..client.state().options.setup });
    assert_eq!(client.game().board.size.to_string(), "9×7");
}

#[test]
fn a_bad_choice_is_refused_also_in_the_tiling_that_is_not_chosen() {
    let dir = TempDir::new().unwrap();
    let (client, usual) = (Client::open(&dir), HexagonSetup::default);
    let with = |hexagons| Setup { hexagons, ..Setup::default() };
    for (setup, refusal) in [
        (with(HexagonSetup { side: 6, ..usual() }), Refusal::BadSize),
        (with(HexagonSetup { layout: "pillars".into(), ..usual() }), Refusal::UnknownLayout),
        (Setup { layout: SMALL.into(), ..on_hexagons() }, Refusal::UnknownLayout),
    ] {
        assert_eq!(client.send(Request::NewGame { setup, seed: 1 }).err(), Some(refusal));
    }
}

#[test]
fn results_and_auto_are_kept_apart_from_the_square_board_s() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let before = client.progress().auto_level;
    for _ in 0..3 {
        client.new_game(Setup { auto_level: true, ..on_hexagons() });
        client.lose();
    }
    drop(client);
    let client = Client::open(&dir);
    let hexagons = client.progress_on(Tiling::Hexagons);
    assert_eq!(hexagons.levels.iter().map(|level| level.lost).sum::<u32>(), 3);
    assert!(hexagons.auto_level < before);
    assert_eq!((client.losses(), client.progress().auto_level), (0, before));
}

#[test]
fn a_game_with_a_head_start_and_a_clock_is_played_out_reviewed_and_exported() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let hexagons = HexagonSetup { side: 4, barriers: Barriers::Random, ..HexagonSetup::default() };
    let clock = Some(TimeControl { seconds: 600, increment: 1 });
    client.new_game(Setup { hexagons, head_start: 2, clock, level: 9, ..on_hexagons() });
    assert_eq!(client.game().board.counts, PerColour::of_two(5, 3));
    let end = client.play_out();
    assert!(client.review(&end.id).sides.red.accuracy.is_some());
    let (_, last) = ataxx_rules::PgnReader::new(client.pgn().as_bytes()).next().unwrap().unwrap();
    assert_eq!(last.to_string(), end.fen);
}

#[test]
fn only_files_with_hexagons_are_written_as_version_2() {
    for (setup, fen, version) in
        [(on_hexagons(), SMALL, 2), (Setup::default(), "x3o/5/5/5/o3x x", 1)]
    {
        let dir = TempDir::new().unwrap();
        let client = Client::with_pace(&dir, NEVER);
        client.new_game(setup);
        client.lose();
        client.send(Request::SaveLayout { fen: fen.into(), name: "Mine".into() }).unwrap();
        let layout = fs::read_dir(dir.path().join("layouts")).unwrap().next().unwrap().unwrap();
        let game = dir.path().join(format!("games/{}.json", client.game().id));
        let files = [game, layout.path(), dir.path().join("options.json")];
        assert_eq!(files.map(|file| json(file)["version"].clone()), [version, version, 1]);
    }
}

#[test]
fn version_2_opens_whole() {
    let dir = TempDir::new().unwrap();
    copy(Path::new(SAMPLE), dir.path());
    let client = Client::with_pace(&dir, NEVER);
    let State { game, notice, options, .. } = client.state();
    assert_eq!((notice, options.setup.tiling), (None, Tiling::Hexagons));
    assert_eq!(game.fen, "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/1x4---/x3o---- o 0 1 hex");
    assert_eq!(game.result.unwrap().reason, Reason::Resigned);
    assert_eq!(own_layouts(&client), [("Pip".into(), SMALL.into())]);
    assert_eq!((client.progress_on(Tiling::Hexagons).levels[1].lost, client.losses()), (1, 0));
}
