use std::sync::atomic::AtomicBool;

use ataxx_coach::{Lesson, Topic};
use ataxx_engine::{Engine, Limits};
use ataxx_rules::{Move, Side};

#[test]
fn each_lesson_is_passed_by_its_example_and_can_be_failed() {
    for lesson in Lesson::ALL {
        let start = lesson.start();
        let position = lesson.prelude().map_or(start, |mv| start.play(mv).unwrap());
        let (legal, example) = (position.legal_moves(), lesson.example().unwrap());
        assert_eq!(position.turn(), Side::Red);
        assert!(legal.contains(&example) && lesson.is_passed_by(&position, example), "{lesson:?}");
        assert!(legal.iter().any(|&mv| !lesson.is_passed_by(&position, mv)), "{lesson:?}");
    }
}

#[test]
fn a_strategy_lesson_s_example_is_the_engine_s_own_choice() {
    let mut limits = Limits::default();
    limits.nodes = Some(60_000);
    for lesson in &Lesson::ALL[6..] {
        let report = Engine::default().search(
            &lesson.start(),
            &limits.into(),
            &AtomicBool::new(false),
            |_| (),
        );
        assert_eq!(report.map(|it| it.best()), lesson.example(), "{lesson:?}");
    }
}

/// tests/browser/lessons.spec.ts holds the words that are shown against the same boards.
#[test]
fn a_lesson_is_passed_by_every_move_that_does_what_it_asks() {
    for lesson in &Lesson::ALL[..6] {
        let start = lesson.start();
        let position = lesson.prelude().map_or(start, |mv| start.play(mv).unwrap());
        let mut passing = position.legal_moves();
        passing.retain(|&mv| lesson.is_passed_by(&position, mv));
        let mut names: Vec<_> = passing.iter().map(Move::to_string).collect();
        names.sort();
        let expected = match lesson.topic {
            Topic::Clone => "b2 b3 b4 c2 c4 d2 d3 d4",
            Topic::Jump => "b2a4 b2b4 b2c4 b2d1 b2d2 b2d3 b2d4",
            Topic::Capture | Topic::End => "c3",
            Topic::Hole => "a1c3",
            Topic::Barriers => "b3d3 b3d5",
            Topic::Theme(_) => panic!("the first six teach the rules"),
        };
        assert_eq!(names.join(" "), expected);
        let outcome = position.play(passing[0]).unwrap().outcome();
        let winner = (lesson.topic == Topic::End).then_some(Side::Red);
        assert_eq!(outcome.and_then(|it| it.winner), winner, "{lesson:?}");
    }
}
