use ataxx_rules::{MoveError, Position, Size};

use crate::position;

#[test]
fn the_start_is_written_in_the_agreed_form() {
    assert_eq!(Position::start(Size::STANDARD).to_string(), "x5o/7/7/7/7/7/o5x x 0 1");
    let wide = Size::new(10, 5).unwrap();
    assert_eq!(Position::start(wide).to_string(), "x8o/10/10/10/o8x x 0 1");
}

#[test]
fn other_tools_fens_are_read() {
    for (theirs, ours) in [
        ("x5o/7/7/7/7/7/o5x x", "x5o/7/7/7/7/7/o5x x 0 1"),
        ("x5o/7/7/7/7/7/o5x b", "x5o/7/7/7/7/7/o5x x 0 1"),
        ("x5o/7/7/7/7/7/o5x w 3", "x5o/7/7/7/7/7/o5x o 3 1"),
        ("P5p/7/7/3*3/7/7/p5P w 0 1", "x5o/7/7/3-3/7/7/o5x x 0 1"),
        ("P5p/7/7/7/7/7/p5P[] b - - 4 9", "x5o/7/7/7/7/7/o5x o 4 9"),
        ("  X5O/7/7/7/7/7/O5X\tO  0 2\r\n", "x5o/7/7/7/7/7/o5x o 0 2"),
    ] {
        assert_eq!(position(theirs).to_string(), ours);
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, message) in [
        (" ", "the FEN is empty"),
        ("x5o/7/7/3é3/7/7/o5x x", "row 4 has 'é'"),
        ("x5o/7/43/7/7/7/o5x x", "row 3 has a run of \"43\""),
        ("x5o/0/7/7/7/7/o5x x", "row 2 has a run of \"0\""),
        ("x5o/7/7/7/6/7/o5x x", "row 5 has 6 squares, but row 1 has 7"),
        ("x2o/4/4/4/o2x x", "4 wide and 5 high"),
        ("x9o/x10/x10/x10/o9x x", "11 wide and 5 high"),
        ("x3o/5/5/5/5/5/5/5/5/5/o3x x", "5 wide and 11 high"),
        ("x5o/7/7/7/7/7/o5x", "the side to move is missing"),
        ("x5o/7/7/7/7/7/o5x \u{1b}[31m", "the side to move is \"\\u{1b}[31m\""),
        ("x5o/7/7/7/7/7/o5x x -1 1", "since the last clone is \"-1\""),
        ("x5o/7/7/7/7/7/o5x x 0 99999999999", "the move number is \"99999999999\""),
        ("x5o/7/7/7/7/7/o5x x 0 1 moves", "\"moves\" follows the move number"),
    ] {
        let error = fen.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(message), "{fen}: {error}");
    }
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let late = position("x5o/7/7/7/7/7/o5x o 0 4294967295");
    assert_eq!(late.play(late.legal_moves()[0]).unwrap().move_number(), u32::MAX);
    assert_eq!(position("x5o/7/7/7/7/7/o5x o 4294967295 1").legal_moves(), []);
}

#[test]
fn moves_are_read_as_others_write_them() {
    let start = Position::start(Size::new(10, 10).unwrap());
    for (theirs, ours) in [
        ("b10", "b10"),
        ("B9", "b9"),
        ("P@b9", "b9"),
        ("a10b9", "b9"),
        ("a10c8", "a10c8"),
        ("A10-C10", "a10c10"),
    ] {
        assert_eq!(start.parse_move(theirs).unwrap().to_string(), ours);
    }
    let stuck = position("x--4/---4/---4/7/7/7/o6 x 3 9");
    for pass in ["0000", "pass", "NULL"] {
        assert_eq!(stuck.parse_move(pass).unwrap().to_string(), "0000");
    }
}

#[test]
fn bad_moves_are_refused() {
    let start = Position::start(Size::STANDARD);
    for text in ["", "a", "a0", "a11", "k1", "7a", "a7c", "a7--c5", "é7", "a7é", "Q@b7", "a7b7c7"]
    {
        assert!(matches!(start.parse_move(text), Err(MoveError::Unreadable(_))), "{text}");
    }
    // `b6b7` lands where a clone could, but nothing stands on b6.
    for text in ["a7", "d4", "h1", "a8", "a7d7", "a1c1", "b6b7", "a7a7", "0000"] {
        assert!(matches!(start.parse_move(text), Err(MoveError::Illegal(_))), "{text}");
    }
}

#[test]
fn pgn_numbers_from_the_start_position_and_no_name_can_break_a_tag() {
    let moves = ["a2", "a7c5", "0000"].map(|mv| mv.parse().unwrap());
    let start = &crate::position("x5o/7/7/7/7/7/o5x o 0 4");
    let (red, blue) = ("a\"]\n[b\\", "Zoë");
    let tags = [("Black", red), ("White", blue), ("Date", "?"), ("Event", "E")];
    let tags = tags.map(|(name, value)| (name.into(), value.into())).into();
    let (start, moves, result) = (**start, moves.into(), ataxx_rules::GameResult::Unknown);
    let pgn = ataxx_rules::Pgn { tags, start, moves, notes: Vec::new(), result };
    let expected = r#"[Event "E"]
[Site "?"]
[Date "?"]
[Round "-"]
[White "Zoë"]
[Black "a\"] [b\\"]
[Result "*"]
[SetUp "1"]
[FEN "x5o/7/7/7/7/7/o5x o 0 4"]

4... a2 5. a7c5 0000 *
"#;
    assert_eq!(pgn.to_string(), expected);
}
