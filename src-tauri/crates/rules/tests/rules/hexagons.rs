use ataxx_rules::{Layout, Position, Size, Tiling};

use crate::position;

const CLASSIC: &str = "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/6---/x3o---- x 0 1 hex";

#[test]
fn the_three_sizes_start_with_the_colours_alternating() {
    let starts = Size::all_of(Tiling::Hexagons).map(|size| (size.area(), Position::start(size)));
    let expected = [
        (19, "--x1o/-4/o3x/4-/x1o-- x 0 1 hex"),
        (37, "---x2o/--5/-6/o5x/6-/5--/x2o--- x 0 1 hex"),
        (61, "----x3o/---6/--7/-8/o7x/8-/7--/6---/x3o---- x 0 1 hex"),
    ];
    assert!(starts.eq(expected.map(|(area, fen)| (area, position(fen)))));
    assert_eq!(Layout::CLASSIC.start().to_string(), CLASSIC);
    assert!(Layout::ALL.iter().filter(|it| it.tiling() == Tiling::Hexagons).count() > 8);
}

#[test]
fn the_same_cells_without_the_word_are_another_position() {
    let (hexagons, squares) = (position(CLASSIC), position(CLASSIC.trim_end_matches(" hex")));
    assert_ne!(hexagons, squares);
    assert!(squares.legal_moves().len() > hexagons.legal_moves().len());
}

#[test]
fn the_word_is_read_however_much_of_the_fen_comes_before_it() {
    let rows = "--x1o/-4/o3x/4-/x1o--";
    for rest in ["x hex", "x 0 hex", "x 0 1 HEX", "x 0 1  hex \n"] {
        assert_eq!(position(&format!("{rows} {rest}")).to_string(), format!("{rows} x 0 1 hex"));
    }
}

#[test]
fn a_board_that_is_no_hexagon_gets_the_cause() {
    let fault = |fen: &str| fen.parse::<Position>().unwrap_err().to_string();
    assert_eq!(
        fault("x3o/5/5/5/o3x x 0 1 hex"),
        "a5 lies outside the hexagon, so it must be written as a barrier"
    );
    assert_eq!(
        fault("x4o/6/6/6/6/o4x x 0 1 hex"),
        "the board is 6 wide and 6 high, but a hexagon must be 5, 7 or 9 both ways"
    );
}

#[test]
fn a_size_is_read_as_people_type_it() {
    let read = |text: &str| text.parse::<Size>().map(|size| size.to_string()).ok();
    assert_eq!(read("HEX4").unwrap(), "a hexagon of side 4");
    assert_eq!([read("9X10"), read("6")].map(Option::unwrap), ["9×10", "6×6"]);
    assert_eq!(["hex", "hex6", "hex0", "hex200", "4"].map(read), [const { None }; 5]);
}
