use std::io::{self, Read};

use ataxx_rules::{Density, GameResult, Move, Note, Pgn, PgnReader, Side, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::properties::config;

const TAGS: &str = "[Event \"Club night\"]\n[White \"Zoë\"]\n[Black \"Åsa\"]\n[Result \"1-0\"]\n";

/// Blue must pass after red's first move, and again after the second.
const WITH_PASSES: &str = "[FEN \"x4/5/---2/---2/o--2 x 0 1\"]\n\n1. b5 0000 2. c5 0000 3. c5e5 *";

pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Pgn, String>> {
    let games = PgnReader::new(bytes.as_ref());
    games.map(|game| game.map(|(pgn, _)| pgn).map_err(|error| error.to_string())).collect()
}

pub(crate) fn one(text: &str) -> Pgn {
    let [game] = &read(text)[..] else { panic!("{text:?}: {:?}", read(text)) };
    game.clone().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn sample() -> String {
    format!("{TAGS}\n1. g2 a2 {{ très bien }} 2. a7c5 b1 1-0\n\n{WITH_PASSES}\n")
}

#[test]
fn the_ways_that_people_and_tools_write_moves_give_the_clean_game() {
    let clean = one("1. g2 a2 2. a7c5 b1 *");
    assert_eq!(clean.moves.len(), 4);
    for text in [
        "1.g2 a2 2.a7c5 b1",
        "g2 a2 a7c5 b1",
        "1. G2 A2 2. A7-C5 B1 *",
        "1. P@g2 a1a2 2. a7c5 a1-b1",
        "1 g2 1... a2\n\n2 a7c5 2…b1",
        "1. g2,\u{a0}a2, 2. a7c5\tb1\x1a",
        "1. g2! a2?! $14 2. a7c5 (2. b7 { ) } (2. a6 b1) b2) b1$1 ; the end\n",
        "My games (2026)\nA1 league\n\n[fen \"x5o/7/7/7/7/7/o5x b\"] 1. g2 a2 2. a7c5 b1",
        "% a note\n[FEN \"P5p/7/7/7/7/7/p5P[] w - - 0 1\"]\n1. g2 {\n[%clk 1]\n} a2 2. a7c5 b1",
    ] {
        let game = one(text);
        assert_eq!((game.start, &game.moves), (clean.start, &clean.moves), "{text:?}");
    }
}

#[test]
fn a_pass_may_have_any_name_or_be_left_out() {
    let clean = one(WITH_PASSES);
    assert_eq!(clean.moves[1], Move::Pass);
    for pass in ["pass", "null", "PASS", ""] {
        assert_eq!(one(&WITH_PASSES.replace("0000", pass)), clean);
    }
}

#[test]
fn the_result_is_the_recorded_one() {
    for (text, result) in [
        ("[Result \"0-1\"] 1. g2", GameResult::Won(Side::Blue)),
        ("[Result \"0-1\"] 1. g2 *", GameResult::Won(Side::Blue)),
        ("[Result \"*\"] 1. g2 1–0", GameResult::Won(Side::Red)),
        ("1. g2 ½-½", GameResult::Drawn),
        ("1. g2 1/2-1/2", GameResult::Drawn),
    ] {
        assert_eq!(one(text).result, result, "{text}");
    }
}

#[test]
fn games_without_results_are_still_told_apart() {
    for text in
        ["1. g2 a2\n\n1. g2 a2", "[Event \"a\"]\n\n[Event \"b\"]", "[A \"\"] g2 [A \"\"] g2"]
    {
        assert!(matches!(read(text)[..], [Ok(_), Ok(_)]), "{text}");
    }
    assert_eq!(read(" \r\n"), []);
}

#[test]
fn a_file_saved_again_by_an_editor_gives_the_same_games() {
    let (text, clean) = (sample(), read(sample()));
    assert!(matches!(clean[..], [Ok(_), Ok(_)]));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; _] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n\n").into(),
        text.replace('\n', " ").into(),
        text.replace("[FEN", "\u{feff}[FEN").into(),
        text.trim_end().into(),
        format!("2026 club championship: 1-0 to us!\n\n{text}").into(),
        text.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for (index, variant) in variants.into_iter().enumerate() {
        assert_eq!(read(variant), clean, "variant {index}");
    }
}

#[test]
fn an_error_names_its_place_and_the_other_games_still_load() {
    let (deep, long) =
        (format!("{}{}", "(".repeat(65), ")".repeat(65)), format!("{{{}}}", "a".repeat(4 << 20)));
    for (bad, cause) in [
        ("\n1. g2 a2\n2. d4 b1 *", "line 5: move 2: d4 is not legal in this position"),
        ("\n1. g2 z9", "line 4: move 1: \"z9\" is not a move"),
        ("\n1. g2 \x1b[2J", "line 4: move 1: \"\\u{1b}\" is not a move"),
        ("[FEN \"x5o/7/6/7/7/7/o5x x\"]\n1. g2 *", "line 3: in the FEN tag, row 3 has 6 squares"),
        ("[White Zoë]\n1. g2 *", "line 3: a tag must be written"),
        (
            "[Result \"1-0\"]\n1. g2 0-1",
            "line 4: the Result tag says 1-0, but the moves end with 0-1",
        ),
        ("\n1. g2 { open *", "line 4: a comment has no closing }"),
        ("\n1. g2 (1. a6 *", "line 4: a variation has no closing )"),
        ("\n1. g2 ) *", "line 4: ')' is out of place"),
        (&format!("\n1. g2 {deep} *"), "line 4: variations are nested deeper than the limit of 64"),
        (&format!("\n1. g2 {long} *"), "line 4: the game is longer than the limit of 4 MB"),
    ] {
        let games = read(format!("1. g2 *\n[Event \"bad\"]\n{bad}\n\n[Event \"good\"]\n1. g2 *"));
        let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{cause}: {games:?}") };
        assert!(error.starts_with(&format!("game 2, {cause}")), "{error}");
        assert_eq!(last.tag("event"), Some("good"));
    }
    assert_eq!(
        read("Dear Sir,\nhello"),
        [Err("game 1, line 1: \"Dear\" is neither a tag nor a move".into())]
    );
    one(&format!("1. g2 {}", &deep[1..129]));
}

#[test]
fn input_that_fails_is_an_error_not_an_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let games: Vec<_> = PgnReader::new(b"1. g2 *\n1. g2 a2".chain(Broken)).collect();
    let [Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert!(error.to_string().ends_with("unplugged"));
}

#[test]
fn no_text_can_break_the_file_that_it_is_written_to() {
    let mut game = one("1. g2 a2 *");
    let hostile = "\"] } { ) ( \\ \n\n[Event \"x\"] 1-0 \x1b[2J";
    game.tags = vec![("Black".into(), hostile.into())];
    game.notes = vec![(1, Note::Comment(hostile.into()))];
    let text = game.to_string();
    assert!(!text.contains('\x1b'));
    let back = one(&text);
    assert_eq!((&back.moves, back.notes.len()), (&game.moves, 1));
    assert_eq!(back.tag("Black").unwrap(), hostile.replace(char::is_control, " "));
}

fn games() -> impl Strategy<Value = Pgn> {
    let note = prop_oneof![
        "([^\\pC\\pZ}]([^\\pC\\p{Zl}\\p{Zp}}]{0,20}[^\\pC\\pZ}])?)?".prop_map(Note::Comment),
        any::<u8>().prop_map(Note::Glyph),
        Just(Note::Variation("3. b2 { or } (3. c3 $2) a1".into())),
    ];
    let tags = vec(("X[A-Za-z_]{0,8}", "[^\\pC\\p{Zl}\\p{Zp}]{0,12}[\\]\"\\\\ ]{0,4}"), 0..4);
    let results =
        [Side::BOTH.map(GameResult::Won), [GameResult::Drawn, GameResult::Unknown]].concat();
    let board = (select(Size::all().collect::<Vec<_>>()), 0..=33_u8, any::<u64>());
    let play = (vec(any::<Index>(), 0..400), 0..2_usize);
    (board, play, vec((any::<Index>(), note), 0..6), tags, select(results)).prop_map(
        |((size, density, seed), (choices, skipped), notes, tags, result)| {
            let mut positions = vec![Density::new(density).unwrap().start(size, seed)];
            let mut moves = Vec::new();
            for choice in choices {
                let (now, legal) = (positions[moves.len()], positions[moves.len()].legal_moves());
                if !legal.is_empty() {
                    moves.push(*choice.get(&legal));
                    positions.push(now.play(*choice.get(&legal)).unwrap());
                }
            }
            let skipped = skipped.min(moves.len());
            let moves = moves.split_off(skipped);
            let mut notes: Vec<_> =
                notes.into_iter().map(|(at, note)| (at.index(moves.len() + 1), note)).collect();
            notes.sort_by_key(|(plies, _)| *plies);
            Pgn { tags, start: positions[skipped].into(), moves, notes, result }
        },
    )
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_games_on_any_boards_survive_a_round_trip(games in vec(games(), 1..4)) {
        let text: String = games.iter().map(|game| format!("{game}\n")).collect();
        let mut back: Vec<Pgn> = read(&text).into_iter().map(Result::unwrap).collect();
        back.iter_mut().for_each(|game| game.tags.retain(|(name, _)| name.starts_with('X')));
        prop_assert_eq!(back, games);
    }

    #[test]
    fn whatever_is_read_from_a_damaged_file_is_written_so_that_it_reads_back(
        damage in vec((any::<Index>(), select(b"[]{}()\"\\\n;%$.*-01\xc2\xef\xff\0".to_vec())), 1..8),
    ) {
        let mut bytes = sample().into_bytes();
        for (place, byte) in damage {
            let index = place.index(bytes.len());
            bytes[index] = byte;
        }
        for game in read(bytes).into_iter().flatten() {
            prop_assert_eq!(one(&game.to_string()).moves, game.moves);
        }
    }
}

#[test]
fn a_comment_that_starts_or_ends_in_a_control_character_is_written_as_it_reads_back() {
    let written =
        |text: &str| PgnReader::new(text.as_bytes()).next().unwrap().unwrap().0.to_string();
    let once = written("1. g2 {\u{1}Slow\u{1b}} *");
    assert!(once.contains("g2 { Slow } *") && written(&once) == once);
}

#[test]
fn the_words_of_a_variation_keep_their_letters_and_never_become_a_comment() {
    let variation = |bytes: &[u8]| {
        let file = [b"1. g2 (", bytes, b") *"].concat();
        PgnReader::new(&file[..]).next().unwrap().unwrap().0.notes[0].1.to_string()
    };
    assert_eq!(variation("voilà† 5±ﬁ\u{a0}b7\u{feff}a2".as_bytes()), "(voilà† 5±ﬁ b7 a2)");
    assert_eq!(variation(b"b7\xa0a2 caf\xe9\xa0x \x01%y"), "(b7 a2 café x y)");
}

#[test]
fn a_tag_ends_at_the_quote_before_its_bracket() {
    for (written, value) in [
        (r#""a"   ]"#, "a"),
        (r#""a] b"]"#, "a] b"),
        (r#""a \"] b"]"#, r#"a "] b"#),
        (r#""a \\\"] b"]"#, r#"a \"] b"#),
        (r#""a \\"] "#, r"a \"),
        (r#""C:\"]"#, r"C:\"),
        (r#""say "hi""]"#, r#"say "hi""#),
    ] {
        assert_eq!(one(&format!("[Name {written}\n1. g2 *")).tag("Name"), Some(value), "{written}");
    }
    for bad in [r#"["a"]"#, r#"[N@me "a"]"#] {
        assert!(
            matches!(&read(format!("{bad}\n1. g2 *"))[..], [Err(fault)] if fault.contains("a tag must"))
        );
    }
}

#[test]
fn a_stray_or_unfinished_part_spoils_only_its_own_game() {
    for (text, faults) in [
        ("1. g2 [x\na2 *", &["'[' is out of place"][..]),
        ("1. g2 ] *", &["']' is out of place"]),
        ("1. g2 } *", &["'}' is out of place"]),
        ("1. g2 $x *", &["\"$x\" is neither"]),
        ("1. g2 a2\n[x\n1. g2 *", &["", "a tag must"]),
        ("[A \"a\"] { open\n\n[B \"b\"] 1. g2 *", &["no closing }", ""]),
        ("1. g2 { a\n[B] b } *", &[""]),
        (&format!("1. g2 {}", "(".repeat(64)), &["no closing )"]),
        (&format!("1. g2 {}", "(".repeat(65)), &["limit of 64"]),
        ("[FEN \"x3o/5/5/5/o3x x\"]\n[FEN \"x3o/5/5/5/o3x o\"]", &["", ""]),
        ("1. g2 a2 1... *", &[""]),
        ("[FEN \"x3o/5/5/5/o3x x 0 0\"] 0. e2 a2 1. e3 *", &[""]),
        ("1. g2 1. a2 *", &[""]),
        ("12345. d4 *", &["d4 is not legal"]),
        ("123456. d4", &["neither a tag nor a move"]),
        ("1 d4 *", &["d4 is not legal"]),
    ] {
        let games = read(text);
        let fits = |(game, fault): (&Result<Pgn, String>, &&str)| match game {
            Ok(_) => fault.is_empty(),
            Err(error) => !fault.is_empty() && error.contains(fault),
        };
        assert!(
            games.len() == faults.len() && games.iter().zip(faults).all(fits),
            "{text}: {games:?}"
        );
    }
}

#[test]
fn a_comment_above_the_tags_is_the_files_and_one_above_the_moves_the_games() {
    assert_eq!(one("{ a } [Event \"b\"] 1. g2 *").notes, []);
    assert_eq!(one("{ a } 1. g2 *").notes, [(0, Note::Comment("a".into()))]);
}
