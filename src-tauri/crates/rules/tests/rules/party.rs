use ataxx_rules::{
    AnyPosition, Cell, Colour, Ending, FenError, Move, PgnReader, Position, Size, SquareSet, Tree,
    perft,
};

use crate::tables::rows;

const FOUR: &str = "x4o/6/6/6/6/y4g x 0 1 party";
const THREE: &str = "---g2x/--5/-6/o5o/6-/5--/x2g--- x 0 1 hex party";

fn party(fen: &str) -> AnyPosition {
    fen.parse().unwrap()
}

#[test]
fn every_perft_row() {
    let rows = rows([include_str!("../../../../../tests/data/rules/party-perft.tsv")]);
    assert_eq!(rows.len(), 30);
    for row in rows {
        for (depth, leaves) in (1..).zip(row[1].split(' ')) {
            assert_eq!(perft(&party(row[0]), depth).to_string(), leaves, "{} {depth}", row[0]);
        }
    }
}

#[test]
fn every_move_row() {
    let rows = rows([include_str!("../../../../../tests/data/rules/party-moves.tsv")]);
    assert_eq!(rows.len(), 27);
    for row in rows {
        let before = party(row[0]);
        let mv = before.parse_move(row[1]).unwrap();
        let after = before.play(mv).unwrap();
        let winners = after.colours().iter().filter(|&&colour| after.place(colour) == 1);
        let result =
            after.ending().map_or("ongoing".into(), |_| winners.map(|it| it.letter()).collect());
        assert_eq!([before.to_string(), mv.to_string(), after.to_string(), result], *row);
    }
}

#[test]
fn nobody_passes_and_a_fen_gives_the_turn_to_the_next_who_can_move() {
    let walled = party("x--2o/---3/---3/6/6/5g x 0 1 party");
    assert_eq!(walled.mover(), Colour::Blue);
    assert!(walled.play(Move::Pass).is_err());
    assert_eq!(party("x4o/6/6/6/6/5g y party").mover(), Colour::Red);
}

#[test]
fn it_ends_with_one_colour_or_no_move_or_no_clone_and_a_tie_is_shared() {
    for (fen, ending, places) in [
        ("5/5/2g2/5/5 x party", Ending::WipeOut, [2, 2, 1, 2]),
        ("xx--1/oo---/g----/-----/----- y party", Ending::NoMoves, [1, 1, 3, 4]),
        ("xx---/ooo--/g----/-----/----- y party", Ending::BoardFull, [2, 1, 3, 4]),
        ("x3o/4o/5/5/y3g x 100 1 party", Ending::NoClones, [2, 1, 2, 2]),
    ] {
        let end = party(fen);
        assert_eq!((end.ending(), Colour::ALL.map(|it| end.place(it))), (Some(ending), places));
        assert_eq!((end.legal_moves(), perft(&end, 1)), (Vec::new(), 0));
    }
}

#[test]
fn a_colour_that_does_not_play_is_refused_and_so_is_a_party_where_two_are_needed() {
    let error = |fen: &str| fen.parse::<AnyPosition>().unwrap_err();
    assert_eq!(error("x4o/6/6/6/6/y4g x 0 1"), FenError::Symbol { row: 6, symbol: 'y' });
    assert_eq!(error("x3o/5/5/5/o3x g"), FenError::Side("g".into()));
    assert_eq!(error(&THREE.replacen('g', "y", 1)), FenError::PartyColour("y".into()));
    assert_eq!(error(&THREE.replace(" x ", " y ")), FenError::PartyColour("y".into()));
    assert_eq!(error(&THREE.replace("hex party", "party hex")), FenError::Trailing("hex".into()));
    assert_eq!(FOUR.parse::<Position>(), Err(FenError::Party));
    let cells: Vec<_> = party(FOUR).cells().collect();
    assert_eq!(Position::from_cells(party(FOUR).size(), &cells, ataxx_rules::Side::Red), None);
}

#[test]
fn the_starts_have_the_usual_corners_and_look_the_same_from_every_seat() {
    let open = |size: &str| AnyPosition::party_start(size.parse().unwrap(), 0).unwrap();
    assert_eq!([open("6"), open("hex4")], [party(FOUR), party(THREE)]);
    let of_size = |size| (0..).map_while(move |pattern| AnyPosition::party_start(size, pattern));
    let starts: Vec<_> = Size::all().flat_map(of_size).collect();
    assert_eq!(starts.len(), 21);
    for start in starts {
        let rematches = std::iter::successors(Some(start), |it| Some(it.as_next_start()));
        let rematches: Vec<_> = rematches.take(start.colours().len() + 1).collect();
        assert!(
            rematches.iter().map(|it| it.mover()).eq([start.colours(), &[Colour::Red]].concat())
        );
        assert!(rematches.iter().all(|it| perft(it, 5) == perft(&start, 5)), "{start}");

        let (size, mut region) = (start.size(), start.pieces(Colour::Red));
        let free: SquareSet =
            size.squares().filter(|&it| start.cell(it) != Cell::Barrier).collect();
        for _ in 0..size.area() {
            region =
                region.iter().fold(region, |all, it| all | size.tiling().neighbours(it) & free);
        }
        assert_eq!(region, free, "{start}");
    }
}

#[test]
fn a_pgn_numbers_every_move_and_keeps_its_names_and_variations() {
    let moves = "1. b6 2. e6 (2. f5 3. e1) 3. f1d3 4. a2 5. b5 *";
    let text = format!("[Black \"Ann\"]\n[Green \"Cy\"]\n[FEN \"{FOUR}\"]\n{moves}");
    let (mut pgn, end) = PgnReader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(end, party("xx2oo/1x4/6/3g2/y5/y5 o 0 6 party"));
    // The p in `party` is no pawn of Fairy-Stockfish's, whose Black is blue.
    assert_eq!([pgn.tag("Black"), pgn.tag("Green")], [Some("Ann"), Some("Cy")]);
    Tree::of(&pgn).unwrap().write_into(&mut pgn);
    assert_eq!(pgn.to_string().lines().last(), Some(moves));
}
