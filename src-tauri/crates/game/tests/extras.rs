#![cfg(test)]

use std::time::Duration;

use ataxx_game::{Event, Extras, Game, HeadStart, Seat, Seats, TimeControl, Verdict};
use ataxx_rules::{Cell, Layout, Position, Side, Size, SquareSet};

const SOLO: Seats = Seats::of_two(Seat::Human, Seat::Computer { level: 2 });

/// A minute and 2 s a move, after each side's first move.
fn timed() -> Game {
    let extras = Extras { time_control: TimeControl::new(60, 2), head_start: None };
    let mut game = Game::with_extras(Position::start(Size::STANDARD), SOLO, extras);
    for mv in ["g2", "a2"] {
        assert_eq!(game.running_clock(), None);
        think_and_play(&mut game, 100, mv);
    }
    game
}

fn spend(game: &mut Game, seconds: u64) -> bool {
    game.handle(Event::Spend(Duration::from_secs(seconds))).unwrap()
}

fn think_and_play(game: &mut Game, seconds: u64, mv: &str) {
    assert!(!spend(game, seconds));
    game.handle(Event::Answer { request: game.request(), mv: mv.parse().unwrap() }).unwrap();
}

fn seconds(game: &Game) -> [u64; 2] {
    Side::BOTH.map(|side| game.time_left(side).unwrap().as_secs())
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let mut game = timed();
    assert_eq!((seconds(&game), game.running_clock()), ([60, 60], Some(Side::Red)));
    think_and_play(&mut game, 10, "g3");
    think_and_play(&mut game, 1, "a3");
    spend(&mut game, 5);
    assert_eq!(seconds(&game), [47, 61]);
    assert_eq!(seconds(&Game::replay(&game.record()).unwrap()), [47, 61]);
    game.handle(Event::Undo).unwrap();
    assert_eq!(seconds(&game), [60, 60]);
}

#[test]
fn a_person_loses_on_time_and_undo_gives_the_turn_back() {
    let mut game = timed();
    assert!(!spend(&mut game, 59));
    assert!(spend(&mut game, 1));
    assert_eq!((game.verdict(), game.running_clock()), (Some(Verdict::OutOfTime(Side::Red)), None));
    assert_eq!(game.verdict().unwrap().winner(), Some(Side::Blue));
    game.handle(Event::Undo).unwrap();
    assert_eq!((game.verdict(), seconds(&game), game.plies().len()), (None, [60, 60], 2));
}

#[test]
fn redo_brings_back_the_clocks_that_undo_turned_back() {
    let mut game = timed();
    think_and_play(&mut game, 10, "g3");
    think_and_play(&mut game, 5, "a3");
    spend(&mut game, 7);
    assert_eq!(seconds(&game), [45, 57]);
    game.handle(Event::Undo).unwrap();
    assert_eq!(seconds(&game), [60, 60]);
    game.handle(Event::Redo).unwrap();
    assert_eq!(seconds(&game), [45, 57]);
}

#[test]
fn the_computer_never_loses_on_time() {
    let mut game = timed();
    think_and_play(&mut game, 0, "g3");
    think_and_play(&mut game, 1000, "a3");
    assert_eq!((game.verdict(), seconds(&game)), (None, [62, 2]));
}

#[test]
fn a_paused_game_spends_nothing() {
    let mut game = timed();
    game.handle(Event::SetPaused(true)).unwrap();
    spend(&mut game, 100);
    assert_eq!((game.verdict(), seconds(&game)), (None, [60, 60]));
}

#[test]
fn a_time_control_has_limits() {
    let control = timed().extras().time_control.unwrap();
    assert_eq!((control.seconds(), control.increment()), (60, 2));
    let fits = |(seconds, increment)| TimeControl::new(seconds, increment).is_some();
    assert_eq!(
        [(1, 0), (10_800, 180), (0, 5), (10_801, 0), (60, 181)].map(fits),
        [true, true, false, false, false]
    );
}

#[test]
fn help_is_noted_once_and_drops_no_move() {
    let mut game = timed();
    let request = game.request();
    assert_eq!(game.handle(Event::Help), Ok(true));
    assert_eq!(game.handle(Event::Help), Ok(false));
    assert_eq!((game.is_helped(), game.request()), (true, request));
}

#[test]
fn a_head_start_is_shared_between_the_corners() {
    let (start, _) = HeadStart::give(Position::start(Size::STANDARD), Side::Red, 4);
    assert_eq!(start.to_string(), "xx4o/x6/7/7/7/6x/o4xx x 0 1");
}

#[test]
fn a_head_start_keeps_away_from_the_other_side() {
    let (start, _) = HeadStart::give("5/5/2x2/2o2/5 x".parse().unwrap(), Side::Red, 1);
    assert_eq!(start.to_string(), "5/2x2/2x2/2o2/5 x 0 1");
}

#[test]
fn a_head_start_fits_every_board_and_changes_colour_in_a_rematch() {
    for even in Size::all().map(Position::start).chain(Layout::ALL.map(Layout::start)) {
        for (pieces, side) in (1..=4).flat_map(|pieces| Side::BOTH.map(|side| (pieces, side))) {
            let (start, head_start) = HeadStart::give(even, side, pieces);
            let squares = head_start.unwrap().squares();
            assert_eq!((squares.len(), start.with(squares, Cell::Empty)), (pieces, even));
            assert_eq!(HeadStart::within(&start, squares), head_start);

            let (swapped, extras) = Extras { head_start, time_control: None }.for_rematch(start);
            assert_eq!((swapped, extras.head_start), HeadStart::give(even, !side, pieces));
            assert_eq!(extras.for_rematch(swapped).0, start);
        }
    }
}

#[test]
fn a_head_start_leaves_a_game_to_play() {
    let crowded: Position = "xxxxx/xxxxx/xx2o/ooooo/ooooo x".parse().unwrap();
    let (start, head_start) = HeadStart::give(crowded, Side::Red, 4);
    assert_eq!((start.outcome(), head_start.unwrap().squares().len()), (None, 1));

    let start = Position::start(Size::STANDARD);
    for squares in [SquareSet::EMPTY, start.pieces(Side::Red), start.empty()] {
        assert_eq!(HeadStart::within(&start, squares), None);
    }
}
