//! Takebacks, and the endings that don't come about on the board.

#![cfg(test)]

use ataxx_game::{Event, Game, Seat, Seats, Verdict};
use ataxx_rules::{Position, Side};

const NEARBY: Seats = Seats::of_two(Seat::Human, Seat::Remote);
const START: &str = "x5o/7/7/7/7/7/o5x x 0 1";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse::<Position>().unwrap(), NEARBY);
    for mv in moves.split_whitespace() {
        game.handle(Event::Answer { request: game.request(), mv: mv.parse().unwrap() }).unwrap();
    }
    game
}

fn applies(game: &mut Game, event: Event) -> bool {
    game.handle(event).unwrap()
}

#[test]
fn a_game_asks_the_seat_whose_turn_it_is() {
    let game = game(START, "g2");
    assert_eq!(game.asked(), Some(Seat::Remote));
    assert_eq!((game.is_helped(), game.is_paused(), game.passed()), (false, false, None));
}

#[test]
fn a_takeback_goes_to_that_sides_last_move_and_counts_as_help() {
    for (side, left) in [(Side::Red, 2), (Side::Blue, 3)] {
        let mut game = game(START, "g2 a2 g3 a3");
        assert!(applies(&mut game, Event::TakeBack(side)));
        assert_eq!((game.plies().len(), game.is_helped()), (left, true));
    }
}

#[test]
fn a_pass_is_no_move_to_take_back() {
    let mut game = game("oxx2/xxx2/xxx2/5/5 x 0 9", "d5");
    assert_eq!(
        (game.passed(), Side::BOTH.map(|side| game.has_moved(side))),
        (Some(Side::Blue), [true, false])
    );
    assert!(!applies(&mut game, Event::TakeBack(Side::Blue)));
}

#[test]
fn an_ending_holds_until_it_is_withdrawn() {
    let endings = [
        (Event::Resign(Side::Blue), Verdict::Resigned(Side::Blue)),
        (Event::AgreeDraw, Verdict::DrawAgreed),
        (Event::Abandon, Verdict::Abandoned),
    ];
    for (ending, verdict) in endings {
        let mut game = game(START, "g2");
        assert!(!applies(&mut game, Event::Reopen) && applies(&mut game, ending));
        for late in [
            Event::Resign(Side::Red),
            Event::AgreeDraw,
            Event::Abandon,
            Event::TakeBack(Side::Red),
            Event::Help,
        ] {
            assert!(!applies(&mut game, late));
        }
        assert_eq!(game.verdict(), Some(verdict));
        assert!(applies(&mut game, Event::Reopen) && game.verdict().is_none());
    }
}

#[test]
fn an_event_that_would_change_nothing_has_no_effects() {
    let mut game = game(START, "");
    for event in [Event::Undo, Event::Redo, Event::Finish, Event::SetPaused(false)] {
        assert!(!applies(&mut game, event));
    }
    assert!(applies(&mut game, Event::SetPaused(true)) && game.is_paused());
}

#[test]
fn finish_is_not_offered_while_the_other_side_can_move() {
    assert!(game("xxxxx/xxxxx/xxxxx/xxxxx/oxxx1 x", "").can_finish());
    assert!(!game("xxxxx/xxxxx/xxxxx/xxxxx/xxxo1 x", "").can_finish());
}
