//! What other programs, annotators and systems write.

use ataxx_rules::{Contents, GameResult, Move, MoveError, Note, PgnReader, Side};
use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::pgn::{one, read};
use crate::position;

const FAIRY: &str = "[FEN \"P5p/7/7/7/7/7/p5P w 0 1\"]";

#[test]
fn a_jump_in_fairy_stockfishs_san_names_only_as_much_as_it_must() {
    let board = position("P1P1P5/10/P9/10/10/10/10/10/10/9p w");
    for (theirs, ours) in [
        ("Pg10", "e10g10"),
        ("Pcd8", "c10d8"),
        ("Ped8", "e10d8"),
        ("P8c9", "a8c9"),
        ("P10a9", "c10a9"),
        ("Pa10b8", "a10b8"),
        ("Pa10-c8", "a10c8"),
        ("PG10", "e10g10"),
        ("@b9", "b9"),
    ] {
        assert_eq!(board.parse_move(theirs).unwrap().to_string(), ours, "{theirs}");
    }
    for (theirs, cause) in [
        ("Pd8", "both c10 and e10 can jump to d8"),
        ("Pac8", "both a8 and a10 can jump to c8"),
        ("P1c8", "no such piece can jump to c8"),
        ("Pf10", "no such piece can jump to f10"),
        ("Pc10", "both a8 and a10"),
        ("Pzc8", "is not a move"),
        ("Péc8", "is not a move"),
        ("P", "is not a move"),
    ] {
        let error = board.parse_move(theirs).unwrap_err().to_string();
        assert!(error.contains(cause), "{theirs}: {error}");
    }
    assert_eq!(one(&format!("{FAIRY} 1. P@f1 P@f6 2. Pc7")), one("1. f1 f6 2. a7c7"));
}

#[test]
fn a_move_to_ones_own_square_is_a_pass_where_one_is_due() {
    let stuck = position("Ppp4/ppp4/ppp4/7/7/7/7 w 0 1");
    for pass in ["a7a7", "Pa7", "Pa7-a7", "none", "--", "@@@@"] {
        assert_eq!(stuck.parse_move(pass), Ok(Move::Pass), "{pass}");
    }
    assert!(matches!(stuck.parse_move("b7b7"), Err(MoveError::Illegal(_))));
    let game = |moves| one(&format!("[FEN \"P4/5/***2/***2/p**2 w 0 1\"] {moves}"));
    for moves in ["1. P@b5 Pa1 2. Pd5", "1. P@b5 2. Pd5", "1. b5 -- 2. b5d5"] {
        assert_eq!(game(moves), game("1. b5 0000 2. b5d5"), "{moves}");
    }
}

#[test]
fn white_is_red_only_in_fairy_stockfishs_dialect() {
    let tags = "[White \"Ann\"] [Black \"Bob\"] [WhiteElo \"1700\"] [Result \"1-0\"]";
    for (rest, red, elo) in [
        (&*format!("{FAIRY} 1. P@f1"), "Ann", "BlackElo"),
        (&format!("{FAIRY} 1. f1"), "Ann", "BlackElo"),
        ("[FEN \"P5p/7/7/7/7/7/p5P[PPPppp] w 0 1\"]", "Ann", "BlackElo"),
        ("1. Pc7", "Ann", "BlackElo"),
        ("[FEN \"x5o/7/7/7/7/7/o5x x\"] 1. P@f1", "Bob", "WhiteElo"),
        ("1. f1", "Bob", "WhiteElo"),
    ] {
        let game = one(&format!("{tags} {rest}"));
        for game in [&game, &one(&game.to_string())] {
            assert_eq!(game.result, GameResult::Won(Side::Red));
            assert_eq!((game.tag("Black"), game.tag(elo)), (Some(red), Some("1700")), "{rest}");
        }
    }
}

#[test]
fn an_annotators_symbols_are_kept_beside_a_move_or_apart() {
    for (moves, written) in [
        ("a2 +-", "a2 $18"),
        ("a2+-", "a2 $18"),
        ("a2 −+", "a2 $19"),
        ("a2!?±", "a2!? $16"),
        ("a2 +/= N", "a2 $14 $146"),
        ("a2N =", "a2 $146 $10"),
        ("a2‼ ∞", "a2!! $13"),
        ("a2+! #", "a2!"),
        ("a2 ⊥", "a2 { ⊥ }"),
        ("a2 ???", "a2"),
    ] {
        let text = one(&format!("1. g2 {moves} 2. f2 1-0")).to_string();
        assert!(text.ends_with(&format!("\n1. g2 {written} 2. f2 1-0\n")), "{moves}: {text}");
    }
    for bad in ["a2-", "1 - 0", "1 – 0", "a2x", "ход"] {
        assert!(read(format!("1. g2 {bad}"))[0].is_err(), "{bad}");
    }
}

#[test]
fn a_double_forfeit_has_no_winner() {
    let games = read("[Result \"0-0\"] 1. g2 0-0\n1. g2 a2 *\n[Result \"1-0\"] 1. g2 0-0");
    let [Ok(forfeit), Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert!(forfeit.to_string().ends_with("1. g2 { 0-0 } *\n"));
    assert!(error.ends_with("the Result tag says 1-0, but the moves end with 0-0"));
}

#[test]
fn a_comment_after_the_result_is_kept_unless_it_introduces_the_next_game() {
    for (rest, expected) in [
        (" {a} ; b", &["a b"][..]),
        ("\n\n{a}\n", &["a"]),
        (" {a}\n{b\nc}\n{d}\n\n[Event \"\"] *", &["a b c d", ""]),
        (" {a}\n\n{of the file}\n[Event \"\"] *", &["a", ""]),
        (" {a}\n{b} 1. g2 *", &["a", "b"]),
    ] {
        let comments = |game: Result<ataxx_rules::Pgn, String>| {
            let text = |(_, note)| if let Note::Comment(text) = note { text } else { panic!() };
            game.unwrap().notes.into_iter().map(text).collect::<Vec<_>>().join(" ")
        };
        let found: Vec<_> = read(format!("1. g2 1-0{rest}")).into_iter().map(comments).collect();
        assert_eq!(found, expected, "{rest:?}");
    }
    assert!(one("1. g2 a2 1-0 {Time}").to_string().ends_with("1. g2 a2 { Time } 1-0\n"));
    assert!(read(format!("1. g2 1-0 {{{}}}", "a".repeat(4 << 20)))[0].is_err());
}

#[test]
fn names_are_read_in_the_files_encoding_however_late_they_come() {
    for (encoding, name) in [
        (WINDOWS_1251, "Иван Петров"),
        (WINDOWS_1250, "Łukasz Wałęsa"),
        (WINDOWS_1250, "Jiří Dvořák"),
        (WINDOWS_1252, "José Müller"),
        // In Shift-JIS the last of these ends in the byte of a backslash.
        (SHIFT_JIS, "やまだ太郎の表"),
        (GBK, "王小明和李华"),
        (EUC_KR, "김민수"),
        (UTF_8, "Zoë 🦦"),
    ] {
        // The name starts on either side of the end of the reader's first buffer.
        for blanks in [0, 65_526, 65_527, 65_528, 200_000] {
            let text = format!("{}[White \"{name}\"] 1. g2 {{{name}}} *", "\n".repeat(blanks));
            let game = read(encoding.encode(&text).0).remove(0).unwrap();
            assert_eq!(game.tag("White"), Some(name), "after {blanks}");
            assert_eq!(game.notes, [(1, Note::Comment(name.into()))]);
        }
    }
}

fn contents(bytes: impl AsRef<[u8]>) -> String {
    match Contents::of(bytes.as_ref()) {
        Ok(Contents::Games(games)) => format!("{} games", games.flatten().count()),
        Ok(Contents::Position(Ok(position))) => position.to_string(),
        Ok(Contents::Position(Err(error))) => error.to_string(),
        Ok(Contents::Positions) => "positions".into(),
        Ok(Contents::NotText(kind)) => kind.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_file_is_known_for_what_it_is() {
    let fen = "x3o/5/5/5/o3x o 0 1";
    for (text, expected) in [
        (format!("\u{feff}FEN: \"{fen}\"\r\n"), fen),
        (format!("Today's puzzle\n\n{fen}\n# from https://example.org/a/b/c"), fen),
        (format!("position fen {fen}"), fen),
        ("x3o/5/4/5/o3x o".into(), "row 3 has 4 squares"),
        (format!("{fen}\n").repeat(2), "positions"),
        (format!("1. {fen}\r2. {fen}"), "positions"),
        (format!("{fen}\n").repeat(10_000), "positions"),
        (format!("[FEN \"{fen}\"]"), "1 games"),
        (format!("{fen}\n1... a2 *\n{fen}\n1... b1 *"), "2 games"),
        (format!("BMW's cup\n1. g2 {{ {fen} }} *\n{}", "\0".repeat(99)), "1 games"),
        ("GIF89a\x01\0\x01\0\0\0\0\0\x02\x02D\x01\0;".into(), "a picture (GIF)"),
        ("<?xml?>\n<svg><g/><g/></svg>".into(), "a picture (SVG)"),
        ("<p><i/><i/><i/></p>".into(), "0 games"),
        ("{\\rtf1 1. g2 *}".into(), "a .rtf file"),
        ("1. g2 a2 *".replace("", "\0"), "UTF-16 without a byte order mark"),
    ] {
        assert!(contents(&text).contains(expected), "{text:.99}: {}", contents(&text));
    }
    assert!(
        contents(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01").contains("picture (PNG)")
    );
}

#[test]
fn a_fen_above_the_moves_is_their_start() {
    let text = "x3o/5/5/5/o3x o 0 1\n1... a2 *";
    let (_, end) = PgnReader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(end, *position("x3o/5/5/o4/o3x x 0 2"));
    assert!(read("x3o/5/4/5/o3x o\n1... a2 *")[0].as_ref().unwrap_err().contains("row 3"));
    assert_eq!(one("club/games/2026/first.pgn\n1. g2 *"), one("1. g2 *"));
}
