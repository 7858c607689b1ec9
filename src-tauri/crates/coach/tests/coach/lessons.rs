use ataxx_coach::Lesson;
use ataxx_rules::Side;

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
