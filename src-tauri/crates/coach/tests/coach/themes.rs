use ataxx_coach::Theme::{self, *};
use ataxx_rules::Position;

fn theme(fen: &str, mv: &str) -> Option<Theme> {
    let position: Position = fen.parse().unwrap();
    assert!(position.play(mv.parse().unwrap()).is_ok(), "{fen} {mv}");
    Theme::of(&position, &[mv.parse().unwrap()])
}

#[test]
fn each_theme_is_seen_in_the_move_that_shows_it_and_not_in_another() {
    for (expected, fen, shows, lacks) in [
        (WipeOut, "5/5/x1o2/5/5 x", "b3", "a4"),
        (ForcePass, "o--2/---2/-1-2/2x2/5 x", "b3", "d2"),
        (WallOff, "2--3/2--3/2--2o/2--3/1x1-3 x", "c1", "a1"),
        (PunishHole, "4o/1ooo1/1o1o1/5/x4 x", "a1c3", "a2"),
        (PunishHole, "--2o/-1oo1/3o1/4-/x2-- x 0 1 hex", "a1c3", "b2"),
        (CloseHole, "5/5/1xxx1/1x1x1/o4 x", "c2", "e3"),
        (QuietClone, "4o/5/2o2/5/x4 x", "a2", "b2"),
        (SafeCapture, "4o/2ooo/1oooo/1xxx1/1xxx1 x", "e2", "b2b4"),
    ] {
        assert_eq!(theme(fen, shows), Some(expected), "{fen}");
        assert_ne!(theme(fen, lacks), Some(expected), "{fen}");
    }
}

#[test]
fn the_last_squares_begin_at_five() {
    assert_eq!(theme("ooooo/ooooo/xxxoo/xxxoo/5 x", "a1"), Some(LastSquares));
    assert_ne!(theme("ooooo/ooooo/xxxoo/1xxoo/5 x", "a1"), Some(LastSquares));
}
