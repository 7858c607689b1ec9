use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use ataxx_engine::{Engine, Level, Strength};
use ataxx_rules::{Ending, Position, Side, Size};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::players::Player::{Child, Computer, Counter, Greedy};
use crate::position;

fn choose(engine: &Engine, position: &Position, level: Level, seed: u64) -> String {
    engine.play(position, level, seed, &AtomicBool::new(false)).unwrap().to_string()
}

fn limited_levels() -> impl Iterator<Item = Level> {
    Level::all().filter(|&level| level < Level::MAX)
}

fn start() -> Position {
    Position::start(Size::STANDARD)
}

#[test]
fn there_are_twelve_levels() {
    assert!(Level::all().map(Level::number).eq(1..=12));
    assert_eq!([Level::new(0), Level::new(13)], [None, None]);
}

#[test]
fn a_strength_between_two_levels_mixes_their_moves() {
    // The jump to c3 takes four pieces. Level 1 mostly overlooks it, and level 2 less often.
    let (open, engine) = (position("7/7/7/2oo3/3o3/3o3/x6 x"), Engine::with_table_bytes(0));
    let [low, between, high] = [100, 150, 200].map(|hundredths| {
        let (strength, stop) =
            (Strength::from_hundredths(hundredths).unwrap(), AtomicBool::new(false));
        let gain = |seed| open.gain(engine.play(&open, strength, seed, &stop).unwrap());
        (0..4000).map(gain).sum::<u32>()
    });
    let third = (high - low) / 3;
    assert!(
        third > 100 && (low + third..high - third).contains(&between),
        "{low} {between} {high}"
    );
}

#[test]
fn a_strength_has_the_level_that_it_reaches_and_needs_the_network_above_level_8() {
    let strength = |hundredths| Strength::from_hundredths(hundredths).unwrap();
    assert_eq!([100, 199, 1199, 1200].map(|it| strength(it).level().number()), [1, 1, 11, 12]);
    assert_eq!([800, 801, 1200].map(|it| strength(it).needs_network()), [false, true, true]);
    assert_eq!([99, 1201].map(Strength::from_hundredths), [None, None]);
}

#[test]
fn level_1_loses_to_someone_who_takes_the_most_pieces() {
    assert!(Greedy.score_against(Computer(1), start(), 200) >= 95.0);
}

#[test]
fn a_child_can_beat_the_first_levels() {
    assert!(Child.score_against(Computer(1), start(), 400) >= 65.0);
    assert!(Child.score_against(Computer(2), start(), 400) >= 45.0);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn each_quick_level_beats_the_one_below() {
    for level in 2..=8 {
        let score = Computer(level).score_against(Computer(level - 1), start(), 200);
        assert!(score >= 60.0, "level {level} scored {score}%");
    }
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn levels_9_to_11_are_each_a_step_and_no_wall() {
    for level in 9..=11 {
        let score = Computer(level).score_against(Computer(level - 1), start(), 200);
        assert!((60.0..=90.0).contains(&score), "level {level} scored {score}%");
    }
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn level_9_beats_counting_four_plies_ahead() {
    assert!(Computer(9).score_against(Counter(4), start(), 10) > 50.0);
}

#[test]
fn a_won_game_is_finished_promptly() {
    // Blue is walled in, and red has 20 squares to fill: 20 moves at best.
    let won = position("oo--xxx/oo--xxx/----xxx/----xxx/x6/7/7 x 0 1");
    let rng = &mut Pcg32::seed_from_u64(1);
    for level in (1..=11).flat_map(|level| [level; 5]) {
        let end = Computer(level).play_out(Side::Red, Greedy, won, rng);
        assert_eq!(end.outcome().unwrap().winner, Some(Side::Red), "level {level}");
        assert!(end.move_number() <= 22, "level {level}: {end}");
    }
}

#[test]
fn no_limited_level_is_behind_at_a_no_clone_draw() {
    let (small, rng) = (Position::start(Size::new(5, 5).unwrap()), &mut Pcg32::seed_from_u64(1));
    for level in (1..=10).flat_map(|level| [level; 10]) {
        let end = Computer(level).play_out(Side::Red, Computer(10), small, rng);
        let stalled = end.outcome().unwrap().ending == Ending::NoClones;
        let behind = end.pieces(Side::Red).len() < end.pieces(Side::Blue).len();
        let could_clone = end
            .pieces(Side::Red)
            .iter()
            .any(|at| !(end.tiling().neighbours(at) & end.empty()).is_empty());
        assert!(!(stalled && behind && could_clone), "level {level}: {end}");
    }
}

#[test]
fn a_trailing_level_fills_the_last_square_and_loses() {
    let lost = position("ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 0 1");
    let end = lost.play("a1".parse().unwrap()).unwrap();
    assert_eq!(end.outcome().unwrap().winner, Some(Side::Blue));
    for level in limited_levels() {
        for seed in 0..20 {
            assert_eq!(choose(&Engine::default(), &lost, level, seed), "a1", "{level:?}");
        }
    }
}

#[test]
fn equal_moves_are_chosen_at_random() {
    // Red's two corners mirror each other, so every first move has an equal.
    for level in limited_levels() {
        let moves: HashSet<String> =
            (0..12).map(|seed| choose(&Engine::default(), &start(), level, seed)).collect();
        assert!(moves.len() >= 2, "{level:?}: {moves:?}");
    }
}

#[test]
fn a_seed_gives_the_same_move_whatever_was_searched_before() {
    let middle = position("xoo4/x-o1x-1/x1o1xxx/1oo2x1/1oo1x2/1-1x1-1/1ox1ooo o 0 14");
    let (used, stop) = (Engine::default(), AtomicBool::new(false));
    assert!(middle.parse_move(&choose(&used, &middle, Level::MAX, 0)).is_ok());
    for level in limited_levels() {
        let fresh = Engine::default().play(&middle, level, 5, &stop);
        assert_eq!(used.play(&middle, level, 5, &stop), fresh);
    }
}
