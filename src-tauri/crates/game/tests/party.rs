#![cfg(test)]

use ataxx_game::{Event, Extras, Game, Record, Seat, Seats, TimeControl, Verdict};
use ataxx_rules::Colour::{Blue, Green, Red, Yellow};
use ataxx_rules::{AnyPosition, Colour, Ending, Side};

const START: &str = "x4o/6/6/6/6/y4g x 0 1 party";

fn game(fen: &str, seats: Seats, moves: &str) -> Game {
    let mut game = Game::new(fen.parse::<AnyPosition>().unwrap(), seats);
    play(&mut game, moves);
    game
}

fn play(game: &mut Game, moves: &str) {
    for mv in moves.split_whitespace() {
        let answer = Event::Answer { request: game.request(), mv: mv.parse().unwrap() };
        assert!(game.handle(answer).unwrap(), "{mv}");
    }
}

#[test]
fn undo_goes_back_to_the_last_person_who_chose() {
    let seat =
        |it| Some(if it == Red || it == Blue { Seat::Human } else { Seat::Computer { level: 2 } });
    let mut game = game(START, Seats::of(&Colour::ALL, seat).unwrap(), "b6 e6 e1 b1");
    let end = *game.position();
    for (mover, plies) in [(Blue, 1), (Red, 0)] {
        game.handle(Event::Undo).unwrap();
        assert_eq!((game.position().mover(), game.plies().len()), (mover, plies));
    }
    assert!(game.handle(Event::Redo).unwrap() && game.handle(Event::Redo).unwrap());
    assert_eq!(*Game::replay(&game.record()).unwrap().position(), end);
}

#[test]
fn a_skip_is_news_until_the_turn_comes_to_that_seat_again() {
    // Blue is walled in until red's jump leaves d6 empty.
    let mut game = game("3x-o/3---/3---/6/6/y4g x party", Seats::PEOPLE, "");
    assert_eq!(game.position().targets(Blue).len(), 0);
    for (mv, skipped) in [("c6", &[Blue][..]), ("e1", &[Blue]), ("b1", &[Blue]), ("d6b4", &[])] {
        play(&mut game, mv);
        assert_eq!(game.skipped(), skipped, "{mv}");
    }
    assert_eq!((game.position().mover(), game.passed()), (Blue, None));
}

#[test]
fn whoever_is_out_is_news_for_one_round_and_is_never_skipped() {
    let mut game = game("x1o3/6/6/6/6/y4g x party", Seats::PEOPLE, "");
    for (mv, out) in [("b6", &[Blue][..]), ("e1", &[Blue]), ("b1", &[Blue]), ("a5", &[])] {
        play(&mut game, mv);
        assert_eq!((game.knocked_out(), game.skipped()), (out.to_vec(), Vec::new()), "{mv}");
    }
    assert_eq!(game.position().mover(), Green);
}

#[test]
fn finish_fills_the_board_only_for_a_win_of_ones_own() {
    let mut game = game("y---x1/g---2/o---2/------/------/------ x party", Seats::PEOPLE, "");
    game.handle(Event::Finish).unwrap();
    assert_eq!(game.verdict(), Some(Verdict::Placed(Ending::BoardFull)));
    assert_eq!([Red, Yellow].map(|it| game.position().place(it)), [1, 2]);
    let tie = self::game("y---x1/y-----/o-----/------/------/------ x party", Seats::PEOPLE, "");
    assert!(!tie.can_finish());
}

#[test]
fn it_ends_only_on_the_board_and_has_no_clock() {
    let mut game = game(START, Seats::PEOPLE, "b6 e6");
    for event in [Event::Resign(Side::Red), Event::AgreeDraw, Event::Abandon, Event::CallTime] {
        assert!(!game.handle(event).unwrap(), "{event:?}");
    }
    let extras = Extras { time_control: TimeControl::new(60, 0), head_start: None };
    let record = Record { extras, cut_short: Some(Verdict::DrawAgreed), ..game.record() };
    let game = Game::replay(&record).unwrap();
    assert_eq!((game.verdict(), game.time_left(Side::Red), game.resigner()), (None, None, None));
}
