//! The small parts of the interface that other crates stand on.

use ataxx_rules::*;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn set(names: &str) -> SquareSet {
    names.split(' ').map(square).collect()
}

#[test]
fn squares_sets_and_positions_print_as_they_are_written() {
    let start = Position::start(Size::STANDARD);
    assert_eq!(format!("{:?} {:?}", square("j10"), set("a1 b2")), "j10 {a1, b2}");
    assert_eq!(format!("{start:?}"), start.to_string());
}

#[test]
fn sets_join_meet_and_subtract() {
    let (a, b) = (set("a1 b2"), set("b2 c3"));
    assert_eq!([a | b, a & b, a - b], [set("a1 b2 c3"), set("b2"), set("a1")]);
    assert_eq!(
        [Square::new(9, 9), Square::new(10, 0), Square::new(0, 10)],
        [Some(square("j10")), None, None]
    );
    assert_eq!((Size::all().count(), Size::new(5, 8).unwrap().area()), (39, 40));
}

#[test]
fn a_move_gains_two_for_each_capture_and_one_for_a_clone() {
    let position: Position = "x1o2/2o2/2o2/5/5 x".parse().unwrap();
    let gains =
        ["b4", "b5", "a4", "a5b3", "a5a3", "0000"].map(|mv| position.gain(mv.parse().unwrap()));
    assert_eq!((gains, position.captures(square("b5"))), ([7, 5, 1, 4, 0, 0], set("c4 c5")));
    assert_eq!(position.targets(Side::Red), set("a3 a4 b3 b4 b5"));
}

#[test]
fn a_position_is_made_of_cells_and_can_have_some_changed() {
    let position: Position = "x3o/5/2-2/5/o3x o 7 9".parse().unwrap();
    let cells: Vec<_> = position.size().squares().map(|square| position.cell(square)).collect();
    let made =
        |cells| Position::from_cells(position.size(), cells, Side::Blue).map(|it| it.to_string());
    assert_eq!([made(&cells), made(&cells[1..])], [Some("x3o/5/2-2/5/o3x o 0 1".into()), None]);
    assert_eq!(position.with(set("a5 b5"), Cell::Barrier).to_string(), "--2o/5/2-2/5/o3x o 7 9");
}

#[test]
fn a_layout_is_found_by_its_id_and_a_seed_gives_the_same_board_everywhere() {
    assert!(Layout::ALL.iter().all(|it| Layout::find(it.id()).unwrap().start() == it.start()));
    assert!(Layout::find("pillars").is_some() && Layout::find("").is_none());
    let drawn = |width, seed| {
        Density::new(20).unwrap().start(Size::new(width, 6).unwrap(), seed).to_string()
    };
    assert_eq!(
        [drawn(6, 1), drawn(7, 2), drawn(8, 3)],
        [
            "x-2-o/6/2--2/2--2/6/o-2-x x 0 1",
            "x2-2o/1-3-1/-5-/-5-/1-3-1/o2-2x x 0 1",
            "x-4-o/8/-2--2-/-2--2-/8/o-4-x x 0 1"
        ]
    );
}

#[test]
fn results_marks_and_tags_have_their_spellings() {
    let results = [
        GameResult::Won(Side::Red),
        GameResult::Won(Side::Blue),
        GameResult::Drawn,
        GameResult::Unknown,
    ];
    assert_eq!(results.map(GameResult::as_str), ["1-0", "0-1", "1/2-1/2", "*"]);
    assert_eq!(
        [0, 1, 6, 7].map(|glyph| Note::Glyph(glyph).mark()),
        [None, Some("!"), Some("?!"), None]
    );
    assert_eq!(Side::BOTH.map(Pgn::tag_of), ["Black", "White"]);
    let (pgn, _) =
        PgnReader::new(&b"[Date \"????.??.??\"][Site \"?x\"] *"[..]).next().unwrap().unwrap();
    assert_eq!([pgn.tag("Date"), pgn.tag("site")], [None, Some("?x")]);
}

#[test]
fn a_reader_tells_how_far_it_is() {
    let file = "1. g2 *\n".repeat(20_000);
    let mut reader = PgnReader::new(file.as_bytes());
    assert_eq!((reader.by_ref().take(10_000).count(), reader.bytes_read()), (10_000, 80_002));
}

#[test]
fn odd_spaces_part_words_and_leave_no_trace_in_a_variation() {
    let read = |pgn: &[u8]| PgnReader::new(pgn).next().unwrap().unwrap().0;
    assert_eq!(read(b"[White \"Jos\xe9\"] 1. g2\xa0a2 *").moves.len(), 2);
    assert_eq!(read(b"1. g2 (f2 \x01 b2) *").notes, [(1, Note::Variation("f2 b2".into()))]);
}

#[test]
fn each_system_s_line_end_counts_as_one_line() {
    for end in ["\n", "\r", "\r\n"] {
        let file = ["1. g2", "", "g7g1 *"].join(end);
        assert_eq!(PgnReader::new(file.as_bytes()).next().unwrap().unwrap_err().line, 3, "{end:?}");
    }
}

#[test]
fn unicode_s_own_line_ends_are_written_as_spaces() {
    assert_eq!(Note::Comment("a\u{2028}b\u{2029}c".into()).to_string(), "{ a b c }");
}
