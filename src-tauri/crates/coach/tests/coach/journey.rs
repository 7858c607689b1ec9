//! Plays the stages and the daily challenges.

use std::collections::HashSet;

use ataxx_coach::{Goal, Mission, Stage};
use ataxx_engine::Character;
use ataxx_rules::Tiling;

use crate::travellers::{Traveller, weakest_to_pass};

/// The last day of 2026.
const SOME_DAY: u32 = 20_818;
/// Stages are made so that the expert earns all three stars in at least a quarter of its games.
const EXPERTS_TRIES: usize = 40;

fn assert_every_star_can_be_earned(stage: &Stage) {
    let is_perfect = |stars| stars == [true; 3];
    assert!(Traveller::Expert.tries(stage).take(EXPERTS_TRIES).any(is_perfect), "{}", stage.id);
}

fn assert_sound(stage: &Stage) {
    let (id, [first, second, third]) = (&stage.id, stage.goals);
    assert_eq!(Stage::find(id).map(|it| it.start), Some(stage.start), "{id}");
    assert!(stage.start.outcome().is_none(), "{id}");
    assert!(first != second && second != third && first != third, "{id}");
    let needs_a_clock = stage.goals.iter().any(|goal| matches!(goal, Goal::TimeLeft(_)));
    assert_eq!(
        [needs_a_clock, stage.clock.is_some()],
        [stage.mission == Mission::Clock; 2],
        "{id}"
    );
}

#[test]
fn every_line_is_a_sound_stage_with_a_board_of_its_own() {
    let (text, all) = (include_str!("../../src/journey/stages.txt"), Stage::all());
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let written: Vec<_> = lines.map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(written, all.iter().map(|stage| &stage.id).collect::<Vec<_>>());
    all.iter().for_each(assert_sound);
    assert_eq!(all.iter().map(|stage| stage.start).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn no_id_that_a_player_may_have_stored_is_gone() {
    let released = "puddle snack brook pebbles honey tag downhill meadow clover sandcastle daisy
        underdog lily-pads egg-timer fishbowl pillars heart beehive rapids windmill
        eclipse raindrop archipelago three-holes orchard whirlpool drawbridge
        butterfly comet avalanche sundial lagoon banquet starfish moat diamond citadel
        labyrinth lightning lantern glacier waterfall crown high-tide snowflake
        midnight ring-of-fire summit";
    for id in released.split_whitespace() {
        assert!(Stage::find(id).is_some(), "{id}");
    }
}

#[test]
fn the_journey_leads_from_level_1_to_11_past_every_character_and_both_tilings() {
    let all = Stage::all();
    assert!(all.len() >= 48);
    assert_eq!([&all[0], &all[all.len() - 1]].map(|stage| stage.level.number()), [1, 11]);
    assert!(Character::ALL.iter().all(|&it| all.iter().any(|stage| stage.character == it)));
    assert!(Tiling::BOTH.iter().all(|&it| all.iter().any(|stage| stage.start.tiling() == it)));
}

#[test]
fn a_child_passes_the_first_eight_within_three_tries() {
    for stage in &Stage::all()[..8] {
        let passes: Vec<_> =
            Traveller::Child.tries(stage).take(300).map(|stars| stars[0]).collect();
        let children = passes.chunks(3).filter(|tries| tries.contains(&true)).count();
        assert!(children >= 95, "{}: {children} of 100 children", stage.id);
    }
}

#[test]
fn every_star_of_some_stages_can_be_earned() {
    Stage::all().iter().step_by(5).for_each(assert_every_star_can_be_earned);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn every_star_of_every_stage_can_be_earned() {
    Stage::all().iter().for_each(assert_every_star_can_be_earned);
}

#[test]
fn level_3_passes_the_start_of_the_journey_and_not_its_middle() {
    let passes = |stage| Traveller::Level(3).pass_rate(stage, 10) >= 50;
    assert!(Stage::all()[..8].iter().all(passes));
    assert!(!Stage::all()[24..28].iter().any(passes));
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn the_weakest_level_that_passes_rises_along_the_map() {
    let weakest: Vec<u8> = Stage::all().iter().map(|stage| weakest_to_pass(stage, 40)).collect();
    println!("{weakest:?}");
    let sums: Vec<u8> = weakest.chunks(8).map(|stretch| stretch.iter().sum()).collect();
    assert!(sums.is_sorted_by(|earlier, later| earlier < later), "{weakest:?}");
    // Forty games can misjudge a stage by a level.
    for (index, &level) in weakest.iter().enumerate() {
        assert!(weakest[index..].iter().all(|&later| later + 1 >= level), "{index}: {weakest:?}");
    }
    assert!(weakest[0] <= 2 && weakest[weakest.len() - 1] >= 11, "{weakest:?}");
}

#[test]
fn any_day_has_a_challenge_and_the_next_day_another() {
    for day in (0..400).chain(SOME_DAY..SOME_DAY + 400).chain([u32::MAX - 1]) {
        let [today, tomorrow] = [day, day + 1].map(Stage::of_the_day);
        assert_sound(&today);
        assert!(today.mission != tomorrow.mission && today.character != tomorrow.character);
        assert_ne!(today.start, tomorrow.start, "day {day}");
    }
    let year: HashSet<_> =
        (SOME_DAY..SOME_DAY + 365).map(|it| Stage::of_the_day(it).start).collect();
    assert!(year.len() >= 240, "{} boards", year.len());
}

#[test]
fn a_days_challenge_is_the_same_on_every_device() {
    let Stage { start, character, level, goals, .. } = Stage::of_the_day(SOME_DAY);
    assert_eq!(
        format!("{start} {character:?} {level:?} {goals:?}"),
        "---x2o/--4-/-2-2-/o5x/-2-2-/-4--/x2o--- x 0 1 hex Hopper Level(2) [Win, WinBy(6), NoHelp]"
    );
}

fn assert_modest_and_winnable(day: u32) {
    let stage = Stage::of_the_day(day);
    assert_every_star_can_be_earned(&stage);
    assert!(Traveller::Level(5).tries(&stage).take(10).any(|stars| stars[0]), "day {day}");
}

#[test]
fn nine_days_challenges_are_modest_and_every_star_can_be_earned() {
    (SOME_DAY..SOME_DAY + 9).for_each(assert_modest_and_winnable);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn so_are_those_of_a_year() {
    (SOME_DAY..SOME_DAY + 365).for_each(assert_modest_and_winnable);
}
