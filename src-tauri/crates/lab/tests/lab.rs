#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn lab(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(!output.status.success(), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

fn percent(report: &str) -> f64 {
    let last = report.lines().last().unwrap();
    last.split(", ").nth(1).unwrap().trim_end_matches('%').parse().unwrap()
}

#[test]
fn a_shard_that_was_cut_off_anywhere_comes_out_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, shard) = (folder.path(), folder.path().join("a.games"));
    let play = "selfplay a.games --seed 7 --games 6 --nodes 50";
    lab(folder, play);
    let whole = fs::read_to_string(&shard).unwrap();
    assert_eq!(whole.lines().count(), 7);
    for kept in [0, 10, whole.len() / 2, whole.len() - 1, whole.len()] {
        fs::write(&shard, &whole[..kept]).unwrap();
        lab(folder, play);
        assert_eq!(fs::read_to_string(&shard).unwrap(), whole);
    }

    assert!(refusal(folder, &play.replace('7', "8")).contains("seed 8"));
    assert_eq!(fs::read_to_string(&shard).unwrap(), whole);
    lab(folder, "selfplay b.games --seed 8 --games 6 --nodes 50");
    let other = fs::read_to_string(folder.join("b.games")).unwrap();
    assert!(other.lines().all(|line| !whole.contains(line)));
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn learning_from_nothing_goes_on_where_it_stopped_and_gets_stronger() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(lab(folder, "learn run --generations 1").starts_with("generation 1:"));
    fs::copy(folder.join("run/weights.bin"), folder.join("first.bin")).unwrap();
    assert!(lab(folder, "learn run --generations 3").starts_with("generation 2:"));
    let report = lab(folder, "match run/weights.bin first.bin --pace 2plies --games 60");
    assert!(percent(&report) > 65.0, "{report}");
}

#[test]
fn learning_goes_on_from_weights_alone_and_comes_out_the_same_after_a_stop() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(
        folder.join("old.bin"),
        ataxx_engine::Weights::built_in(ataxx_rules::Tiling::Squares).as_bytes(),
    )
    .unwrap();
    let learn = "learn run --from old.bin --generations 18 --games 4 --nodes 10";
    assert!(lab(folder, learn).starts_with("generation 17:"));
    let whole = fs::read(folder.join("run/weights.bin")).unwrap();
    assert!(whole != fs::read(folder.join("old.bin")).unwrap());
    for file in ["018.model", "018-1.games", "weights.bin"] {
        fs::remove_file(folder.join("run").join(file)).unwrap();
    }
    assert!(lab(folder, learn).starts_with("generation 18:"));
    assert!(whole == fs::read(folder.join("run/weights.bin")).unwrap());
}

#[test]
fn a_match_on_a_clock_of_nodes_repeats_and_the_longer_clock_wins() {
    let arguments = "match built-in,Hash=1 built-in,Hash=1,pace=1000+100nodes --pace 100000+500nodes --board 5x5 --games 20";
    let [first, second] = [(); 2].map(|()| lab(Path::new("."), arguments));
    assert_eq!(first.lines().last(), second.lines().last());
    assert!(percent(&first) > 60.0 && !first.contains("forfeit:"), "{first}");
}

#[test]
fn a_character_plays_other_games_than_the_plain_level() {
    let [unset, none, ivy] = ["", ",Character=none", ",Character=ivy"].map(|option| {
        let players = format!("built-in,Level=2,Hash=1{option} built-in,Level=2,Hash=1");
        let report = lab(Path::new("."), &format!("match {players} --pace 9nodes --games 100"));
        report.lines().last().unwrap().to_owned()
    });
    assert!(unset == none && none != ivy, "{unset}\n{none}\n{ivy}");
}

#[test]
fn tuning_moves_a_bad_number_the_right_way() {
    // The root of one player looks at no second move before depth 4.
    let arguments =
        "tune built-in,Hash=1,root_moves=0 root_moves=10 --pace 2plies --games 80 --board 5x5";
    let report = lab(Path::new("."), arguments);
    let tuned = report.lines().last().unwrap().strip_prefix("root_moves=").unwrap();
    assert!(tuned.parse::<i32>().unwrap() > 0, "{report}");
}

#[test]
fn a_sequential_test_stops_early_either_way() {
    for (players, finding) in
        [("built-in built-in,Level=1", "SPRT passed"), ("built-in,Level=1 built-in", "SPRT failed")]
    {
        let arguments =
            "--pace 1plies --games 100000 --sprt 0 20 --board all --barriers 20 --concurrency 2";
        assert!(lab(Path::new("."), &format!("match {players} {arguments}")).contains(finding));
    }
}

#[test]
fn bad_files_and_arguments_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("junk.bin"), "junk").unwrap();
    fs::write(folder.join("bad.games"), "Ataxx self-play 1:\nx3o/5/5/5/o3x x\tb5:3 b5:0\n")
        .unwrap();
    for (arguments, cause) in [
        ("match junk.bin built-in", "junk.bin holds no weights"),
        ("match ./missing built-in", "can't start ./missing"),
        ("match built-in built-in --pace soon", "write a pace as"),
        ("match built-in built-in --openings junk.bin", "junk.bin, line 1"),
        ("match built-in built-in --board 8x8 --padded", "within 7×7"),
        ("match built-in,luck=1 built-in", "no option luck=1"),
        ("match built-in,Character=bob built-in", "no option Character=bob"),
        ("tune built-in luck=1", "no such number"),
        ("learn run --from junk.bin", "junk.bin holds no model or weights"),
        ("train junk.bin --out a", "junk.bin is not a shard"),
        ("train bad.games --out a", "bad.games, line 2: b5 is not legal"),
        ("train bad.games --from junk.bin --out a", "junk.bin holds no model"),
        ("selfplay junk.bin --seed 1 --games 1", "does not start with"),
    ] {
        assert!(refusal(folder, arguments).contains(cause), "{arguments}");
    }
    assert_eq!(fs::read(folder.join("junk.bin")).unwrap(), b"junk");
}

#[cfg(unix)]
#[test]
fn a_program_forfeits_by_an_illegal_move_a_crash_or_its_clock() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (on_go, cause) in [
        ("echo bestmove d4", "d4 is not legal"),
        ("exit", "it gave no bestmove"),
        (
            "sleep 1; case $fen in *\" x \"*) echo bestmove a6;; *) echo bestmove a2;; esac",
            "out of time",
        ),
    ] {
        let script = format!(
            "#!/bin/sh\nwhile read -r word rest; do case $word in uai) echo uaiok;; \
             isready) echo readyok;; position) fen=$rest;; go) {on_go};; esac; done\n"
        );
        fs::write(folder.join("script"), script).unwrap();
        // A file that this process has written may still be open in another test's child.
        Command::new("install").args(["script", "engine"]).current_dir(folder).status().unwrap();
        let report =
            lab(folder, "match ./engine,pace=100+0 built-in --pace 1plies --games 2 --plies 0");
        assert!(report.contains(cause) && report.contains("2 forfeits"), "{report}");
        assert_eq!(percent(&report), 0.0);
    }
}

#[test]
fn the_fitted_chances_grow_with_the_score() {
    let folder = tempfile::tempdir().unwrap();
    let report = lab(folder.path(), "chances --games 30 --level 6");
    let scale = report.split(", ").nth(3).unwrap();
    assert!(scale.parse::<f64>().unwrap() > 0.05 && report.lines().count() == 17, "{report}");
    assert!(report.contains("\t-\t0\t-") && !report.contains("NaN"), "{report}");
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn mining_keeps_the_built_in_puzzles_and_fills_every_grade() {
    let (folder, all) = (tempfile::tempdir().unwrap(), ataxx_coach::Puzzle::all());
    let count = |grade| all.iter().filter(|it| it.grade == grade).count();
    let wanted = ataxx_coach::Grade::ALL.map(count).into_iter().min().unwrap() + 4;
    lab(folder.path(), &format!("puzzles found.txt --per-grade {wanted} --per-theme 0"));
    let found = fs::read_to_string(folder.path().join("found.txt")).unwrap();
    assert!(all.iter().all(|it| found.contains(&it.to_string())));
    for grade in ["easy", "medium", "hard", "expert"] {
        assert!(found.matches(&format!("\t{grade}\t")).count() >= wanted);
    }
}
