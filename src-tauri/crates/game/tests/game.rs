#![cfg(test)]

use ataxx_game::{Event, Game, Record, Seat, Seats, Verdict};
use ataxx_rules::{AnyPosition, Colour, Density, Move, MoveError, Side, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const COMPUTER: Seat = Seat::Computer { level: 2 };
const SOLO: Seats = Seats::of_two(Seat::Human, COMPUTER);
const FRIENDS: Seats = Seats::of_two(Seat::Human, Seat::Human);
const START: &str = "x5o/7/7/7/7/7/o5x x 0 1";
/// Blue is walled in, and red wins by cloning.
const BLUE_STUCK: &str = "oxx2/xxx2/xxx2/5/5 x 0 9";
/// Red trails, and only red can move.
const RED_TRAILS: &str = "ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 0 1";

fn game(fen: &str, seats: Seats) -> Game {
    Game::new(fen.parse::<AnyPosition>().unwrap(), seats)
}

fn answer(game: &Game, mv: &str) -> Event {
    Event::Answer { request: game.request(), mv: mv.parse().unwrap() }
}

fn play(game: &mut Game, moves: &str) {
    for mv in moves.split(' ') {
        assert!(game.handle(answer(game, mv)).unwrap(), "{mv}");
    }
}

fn moves(game: &Game) -> String {
    game.plies().iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn after(game: &mut Game, event: Event) -> String {
    game.handle(event).unwrap();
    moves(game)
}

#[test]
fn after_a_move_the_next_seat_is_asked_under_a_new_id() {
    let mut game = game(START, SOLO);
    let first = game.request();
    play(&mut game, "b7");
    assert!(game.asked() == Some(COMPUTER) && game.request() != first);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = game(START, SOLO);
    let opening = game.request();
    assert!(matches!(game.handle(answer(&game, "d4")), Err(MoveError::Illegal(_))));
    assert_eq!((game.request(), moves(&game)), (opening, String::new()));
}

#[test]
fn an_answer_from_before_an_undo_never_lands_even_on_the_same_position() {
    let mut game = game(START, SOLO);
    play(&mut game, "b7");
    let late = answer(&game, "a2");
    game.handle(Event::Undo).unwrap();
    assert_eq!(game.handle(late), Ok(false));
    play(&mut game, "b7");
    assert_eq!(after(&mut game, late), "b7");
}

#[test]
fn a_forced_pass_happens_by_itself() {
    let mut game = game(BLUE_STUCK, SOLO);
    play(&mut game, "d5");
    assert_eq!((moves(&game).as_str(), game.asked()), ("d5 0000", Some(Seat::Human)));
    assert_eq!(moves(&self::game("oxx2/xxx2/xxx2/5/5 o 0 9", SOLO)), "0000");
}

#[test]
fn undo_goes_back_to_the_humans_last_choice() {
    let mut game = game(START, SOLO.swapped());
    play(&mut game, "b7");
    assert!(!game.can_undo());
    play(&mut game, "a2 c7 a3 d7");
    assert_eq!(after(&mut game, Event::Undo), "b7 a2 c7");
    assert_eq!(after(&mut game, Event::Undo), "b7");
    assert_eq!(after(&mut game, Event::Undo), "b7");
    assert_eq!((game.seats(), game.position().mover()), (SOLO.swapped(), Colour::Blue));
    assert!(game.record().helped);
}

#[test]
fn undo_crosses_the_humans_passes_and_the_end() {
    let mut lost = game("oo1xx/xxxxx/xxxxx/xxxxx/xxx2 o 0 9", SOLO.swapped());
    play(&mut lost, "c5 d1 e1");
    assert_eq!(moves(&lost), "c5 d1 0000 e1");
    assert!(lost.verdict().is_some());
    assert_eq!(after(&mut lost, Event::Undo), "");
    assert_eq!(lost.asked(), Some(Seat::Human));
    assert_eq!(after(&mut lost, Event::Redo), "c5 d1 0000 e1");
    assert_eq!(lost.handle(Event::Redo), Ok(false));
}

#[test]
fn two_people_undo_one_move_at_a_time_and_a_new_move_ends_redo() {
    let mut game = game(START, FRIENDS);
    play(&mut game, "b7 a2 c7");
    assert_eq!(after(&mut game, Event::Undo), "b7 a2");
    assert_eq!(after(&mut game, Event::Undo), "b7");
    assert_eq!(after(&mut game, Event::Redo), "b7 a2");
    play(&mut game, "b6");
    assert_eq!(after(&mut game, Event::Redo), "b7 a2 b6");
}

#[test]
fn the_human_resigns_even_on_the_computers_turn_and_can_take_it_back() {
    let mut game = game(START, SOLO);
    play(&mut game, "b7");
    assert_eq!(game.resigner(), Some(Side::Red));
    game.handle(Event::Resign(Side::Red)).unwrap();
    assert_eq!(game.verdict().and_then(Verdict::winner), Some(Side::Blue));
    assert_eq!((game.asked(), game.resigner()), (None, None));
    assert_eq!(game.handle(answer(&game, "a2")), Ok(false));
    assert_eq!(after(&mut game, Event::Undo), "b7");
    assert_eq!(game.asked(), Some(COMPUTER));
}

#[test]
fn finish_wins_by_clones_as_one_undo_step_also_after_a_restart() {
    let mut game = game(BLUE_STUCK, SOLO);
    play(&mut game, "d5");
    let finished = after(&mut game, Event::Finish);
    assert_eq!(game.position().pieces(Side::Red).len(), 24);
    assert_eq!(game.verdict().and_then(Verdict::winner), Some(Side::Red));

    let mut game = Game::replay(&game.record()).unwrap();
    assert_eq!(after(&mut game, Event::Undo), "d5 0000");
    assert_eq!(after(&mut game, Event::Redo), finished);
    assert_eq!(after(&mut game, Event::Undo), "d5 0000");
}

#[test]
fn finish_is_offered_only_when_clones_alone_win() {
    assert!(game(BLUE_STUCK, SOLO).can_finish());
    assert!(!game(BLUE_STUCK, SOLO.swapped()).can_finish(), "the computer plays on by itself");
    assert!(!game(START, SOLO).can_finish(), "blue can move");
    assert!(!game(RED_TRAILS, SOLO).can_finish(), "red would lose");
    assert!(!game("oxx-1/xxx-1/xxx-1/3-1/3-1 x 0 9", SOLO).can_finish(), "the e file needs a jump");
}

#[test]
fn the_last_twenty_plies_before_the_draw_are_counted_down() {
    let mut game = game(RED_TRAILS, SOLO);
    let mut countdown = Vec::new();
    for mv in ["c1a1", "a1c1"].repeat(25) {
        countdown.extend(game.countdown());
        assert!(!game.can_finish());
        play(&mut game, mv);
    }
    assert_eq!(countdown, [20, 18, 16, 14, 12, 10, 8, 6, 4, 2]);
    assert_eq!((game.verdict().map(Verdict::winner), game.countdown()), (Some(None), None));
    assert_eq!(self::game("x5o/7/7/7/7/7/o5x x 79 50", SOLO).countdown(), None);
}

#[test]
fn a_paused_game_asks_nobody() {
    let mut game = game(START, Seats::of_two(COMPUTER, COMPUTER));
    let late = answer(&game, "b7");
    assert_eq!((game.handle(Event::SetPaused(true)), game.asked()), (Ok(true), None));
    assert_eq!((game.handle(Event::SetPaused(false)), game.asked()), (Ok(true), Some(COMPUTER)));
    assert_eq!(after(&mut game, late), "");
}

#[test]
fn a_bad_record_names_its_first_bad_move() {
    let moves = ["b7", "a2", "d4"].map(|mv| mv.parse().unwrap()).to_vec();
    let error = Game::replay(&Record { moves, ..game(START, SOLO).record() }).err().unwrap();
    assert_eq!(error.to_string(), "ply 3: d4 is not legal in this position");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_events_leave_a_game_that_replays_and_can_go_on(
        seats in select(vec![SOLO, SOLO.swapped(), FRIENDS]),
        seed in any::<u64>(),
        events in vec((0..24, any::<Index>()), 0..200),
    ) {
        let start = Density::new(24).unwrap().start(Size::new(5, 5).unwrap(), seed);
        let mut game = Game::new(start, seats);
        for (kind, choice) in events {
            let legal = game.position().legal_moves();
            let event = match kind {
                0 => Event::Redo,
                1 => Event::Finish,
                2 => Event::Resign(Side::Red),
                _ if kind <= 4 || game.verdict().is_some() => Event::Undo,
                _ => Event::Answer { request: game.request(), mv: *choice.get(&legal) },
            };
            let (before, could_undo) = (game.record(), game.can_undo());
            game.handle(event).unwrap();

            prop_assert_ne!(game.position().legal_moves(), [Move::Pass]);
            prop_assert_eq!(Game::replay(&game.record()).unwrap().record(), game.record());
            if event == Event::Undo && could_undo && before.cut_short.is_none() {
                prop_assert_eq!(game.asked(), Some(Seat::Human));
                game.handle(Event::Redo).unwrap();
                prop_assert_eq!(game.record(), Record { helped: true, ..before });
                game.handle(Event::Undo).unwrap();
            }
        }
    }
}
