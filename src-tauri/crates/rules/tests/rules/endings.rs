use ataxx_rules::{Ending, Move, MoveError, Outcome, Side};

use crate::position;

fn outcome_after(fen: &str, mv: &str) -> Option<Outcome> {
    position(fen).play(mv.parse().unwrap()).unwrap().outcome()
}

#[test]
fn unreachable_empty_squares_end_the_game_at_once() {
    let walled = position("7/7/7/7/-------/-------/xxxxooo x 0 1");
    let red_wins = Outcome { winner: Some(Side::Red), ending: Ending::NoMoves };
    assert_eq!(walled.outcome(), Some(red_wins));
    assert_eq!(walled.legal_moves(), []);
    assert_eq!(walled.play(Move::Pass), Err(MoveError::GameOver));
}

#[test]
fn a_wipe_out_on_the_hundredth_ply_is_a_win() {
    let red_wins = Outcome { winner: Some(Side::Red), ending: Ending::WipeOut };
    assert_eq!(outcome_after("x2o3/7/7/7/7/7/7 x 99 60", "a7c7"), Some(red_wins));
}

#[test]
fn filling_the_board_on_the_hundredth_ply_is_a_win() {
    let red_wins = Some(Outcome { winner: Some(Side::Red), ending: Ending::BoardFull });
    assert_eq!(outcome_after("ooooo/xxxxx/xxxxx/xxxxx/1xxxx x 99 60", "a1"), red_wins);
    assert_eq!(position("ooooo/xxxxx/xxxxx/xxxxx/xxxxx o 100 60").outcome(), red_wins);
}

#[test]
fn a_trailing_side_may_jump_to_and_fro_until_the_draw() {
    let mut game = position("ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 0 1");
    for mv in ["c1a1", "0000", "a1c1", "0000"].repeat(25) {
        game = game.play(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome { winner: None, ending: Ending::NoClones }));
}

#[test]
fn equal_pieces_on_a_full_board_draw() {
    let draw = Outcome { winner: None, ending: Ending::BoardFull };
    assert_eq!(position("ooooo/ooooo/oo-xx/xxxxx/xxxxx x 0 9").outcome(), Some(draw));
}
