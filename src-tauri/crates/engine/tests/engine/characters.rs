use std::sync::atomic::AtomicBool;

use ataxx_engine::{Character, Engine, Level, Query};
use ataxx_rules::{Ending, Layout, Position, Side, Size};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::players::Player::{Greedy, Styled};
use crate::position;
use crate::styles::{Games, most_alike};

fn assert_distinct_and_fair(start: Position, level: u8, games: u32) {
    let (cast, tiling) =
        (Character::ALL.map(|it| Games::play(it, level, start, games)), start.tiling());
    for Games { character, score, .. } in &cast {
        assert!((35.0..=65.0).contains(score), "{character:?} {level} on {tiling:?}: {score}%");
    }
    let (told, one, other) = most_alike(&cast);
    assert!(told >= 80.0, "{one:?} and {other:?} {level} on {tiling:?}: {told}%");
}

fn starts() -> [Position; 2] {
    [Position::start(Size::STANDARD), Layout::CLASSIC.start()]
}

#[test]
fn at_level_2_the_characters_differ_in_style_and_not_in_strength() {
    starts().into_iter().for_each(|start| assert_distinct_and_fair(start, 2, 200));
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn so_do_they_at_levels_that_look_ahead() {
    for level in [5, 10] {
        starts().into_iter().for_each(|start| assert_distinct_and_fair(start, level, 200));
    }
}

#[test]
fn a_taste_shows_at_levels_that_count_and_at_those_with_the_network() {
    for level in [6, 10] {
        let play = |it| Games::play(it, level, Position::start(Size::STANDARD), 24);
        let (told, ..) = most_alike(&[Character::Ivy, Character::Dot].map(play));
        assert!(told >= 80.0, "level {level}: {told}%");
    }
}

#[test]
fn no_taste_outweighs_a_win() {
    // Only a jump to d4 takes the last piece. It is in the middle, and far from any other.
    let (won, stop) = (position("7/7/4o2/7/7/xx5/xx5 x"), AtomicBool::new(false));
    let (engine, mut query) = (Engine::with_table_bytes(1 << 10), Query::default());
    for (character, level) in
        Character::ALL.into_iter().flat_map(|it| (7..=12).map(move |level| (it, level)))
    {
        query.character = Some(character);
        let mv = engine.play_within(&won, Level::new(level).unwrap(), 1, &query, &stop).unwrap();
        assert_eq!(mv.to(), "d4".parse().ok(), "{character:?} {level}");
    }
}

#[test]
fn a_character_that_is_ahead_brings_the_game_to_an_end() {
    // Blue is walled in, and red has 20 squares to fill: 20 moves at best.
    let won = position("oo--xxx/oo--xxx/----xxx/----xxx/x6/7/7 x 0 1");
    let rng = &mut Pcg32::seed_from_u64(1);
    for character in Character::ALL {
        for level in [1, 5, 10] {
            let end = Styled(character, level).play_out(Side::Red, Greedy, won, rng);
            assert_ne!(end.outcome().unwrap().ending, Ending::NoClones, "{character:?} {level}");
            assert!(end.move_number() <= 22, "{character:?} {level}: {end}");
        }
    }
}

#[test]
fn an_analysis_has_no_taste() {
    let (mut query, stop) = (Query::default(), AtomicBool::new(false));
    query.limits.nodes = Some(500);
    let [plain, styled] = [None, Some(Character::Hopper)].map(|character| {
        query.character = character;
        Engine::with_table_bytes(1 << 10).search(&starts()[0], &query, &stop, |_| ())
    });
    assert_eq!(plain, styled);
}
