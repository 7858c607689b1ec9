//! Hints, exercises and reviews.

use ataxx_coach::{Lesson, Puzzle, Solver};
use ataxx_rules::{Move, Position};
use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::nearby_storage::{continued, sample};
use crate::study::analysis;

impl Client {
    pub(crate) fn coach(&self, request: CoachRequest) -> Result<Reply, Refusal> {
        self.send(Request::Coach { request })
    }

    pub(crate) fn study(&self, subject: Subject) -> StudyView {
        self.coach(CoachRequest::Open { subject }).unwrap();
        self.state().study.unwrap()
    }

    pub(crate) fn act_in_study(&self, action: Action) -> StudyView {
        self.send(Request::Act { game: self.state().study.unwrap().game.id, action }).unwrap();
        self.state().study.unwrap()
    }

    pub(crate) fn try_move(&self, mv: Move) -> StudyView {
        let (game, to) = (self.state().study.unwrap().game, mv.to().unwrap().to_string());
        let from = match mv {
            Move::Jump { from, .. } => from.to_string(),
            _ => game.targets.iter().find(|it| it.to == to).unwrap().clone_from[0].clone(),
        };
        self.act_in_study(Action::Move { request: game.request, from, to })
    }

    pub(crate) fn review(&self, game: &str) -> ReviewView {
        self.open_game(game);
        self.in_study(StudyRequest::Review).unwrap();
        self.wait_for(|state| analysis(state).reviewing.is_none().then_some(()));
        self.notes().review.unwrap()
    }

    pub(crate) fn puzzles(&self) -> PuzzlesView {
        let Ok(Reply::Puzzles { view }) = self.coach(CoachRequest::Puzzles { today: 20_000 })
        else {
            panic!()
        };
        view
    }
}

fn position(study: &StudyView) -> Position {
    study.game.fen.parse().unwrap()
}

#[test]
fn the_tutorial_is_offered_once() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    assert!(client.state().offers_tutorial);
    client.coach(CoachRequest::DeclineTutorial).unwrap();
    assert!(!client.state().offers_tutorial);
    drop(client);
    assert!(!Client::open(&dir).state().offers_tutorial);
}

#[test]
fn a_wrong_move_in_a_lesson_is_taken_back_and_the_right_one_shown() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    for (index, lesson) in Lesson::ALL.into_iter().enumerate() {
        let start = position(&client.study(Subject::Lesson { index }));
        let wrong = start.legal_moves().into_iter().find(|&mv| !lesson.is_passed_by(&start, mv));
        let failed = client.try_move(wrong.unwrap());
        assert_eq!((failed.stage, failed.game.targets.len()), (Stage::Failed, 0));
        let again = client.act_in_study(Action::Undo);
        assert!(
            position(&again) == start && matches!(again.game.hint, Some(HintView::Move { .. }))
        );
        assert_eq!(client.try_move(lesson.example().unwrap()).stage, Stage::Passed);
    }
    let past_the_last = CoachRequest::Open { subject: Subject::Lesson { index: 12 } };
    assert_eq!(client.coach(past_the_last).unwrap_err(), Refusal::UnknownStudy);
}

#[test]
fn a_hint_shows_the_piece_then_the_move_and_goes_with_it() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.act(Action::Hint);
    let Some(HintView::Piece { from }) = client.wait_for(|state| state.game.hint).into() else {
        panic!()
    };
    client.act(Action::Hint);
    let Some(HintView::Move { hinted }) = client.game().hint else { panic!() };
    assert_eq!(hinted.from, from);
    client.play(&from, &hinted.to);
    client.act(Action::Hint);
    assert_eq!((client.game().hint, client.game().board.turn), (None, Colour::Blue));
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_takes_any_later_one_that_wins_in_time() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let (mut solved, mut had_a_choice) = (Vec::new(), false);
    for (index, puzzle) in Puzzle::all().iter().enumerate().step_by(13) {
        client.study(Subject::Puzzle { index, themed: false });
        let wrong = puzzle.position.legal_moves().into_iter().find(|&mv| mv != puzzle.line[0]);
        let failed = client.try_move(wrong.unwrap());
        assert!(
            failed.stage == Stage::Failed
                && (failed.plies.len() >= 2 || failed.game.result.is_some())
        );

        let mut study = client.act_in_study(Action::Undo);
        assert_eq!(position(&study), puzzle.position);
        while let (Stage::Open, &TaskView::Puzzle { moves_left, .. }) = (study.stage, &study.task) {
            let mut wins = position(&study).legal_moves();
            wins.retain(|&mv| match puzzle.is_proved {
                true => Solver::default().wins_with(&position(&study), mv, moves_left),
                false => mv == puzzle.line[2 * usize::from(puzzle.moves() - moves_left)],
            });
            had_a_choice |= wins.len() > 1;
            study = client.try_move(wins.pop().unwrap());
        }
        let has_won = study.game.result.is_some_and(|it| it.winner == Some(study.side));
        assert!(study.stage == Stage::Passed && (has_won || !puzzle.is_proved), "{puzzle}");
        solved.push(index);
    }
    assert!(had_a_choice);
    drop(client);
    let puzzles = Client::open(&dir).puzzles().puzzles;
    assert_eq!(
        (0..puzzles.len()).filter(|&index| puzzles[index].solved).collect::<Vec<_>>(),
        solved
    );
}

#[test]
fn the_next_puzzle_keeps_the_grade_and_a_chosen_theme() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    for (index, puzzle) in Puzzle::all().iter().enumerate().step_by(133) {
        let TaskView::Puzzle { next, .. } =
            client.study(Subject::Puzzle { index, themed: true }).task
        else {
            panic!()
        };
        assert_eq!(
            (Puzzle::all()[next].grade, Puzzle::all()[next].theme),
            (puzzle.grade, puzzle.theme)
        );
    }
}

#[test]
fn a_reviewed_mistake_of_one_s_own_becomes_a_puzzle() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    let layout = "ooooo/ooooo/xx1oo/xxxoo/xxxxo x".into();
    client.new_game(Setup { barriers: Barriers::Layout, layout, ..Setup::default() });
    client.play("c1", "c3");
    client.review(&client.game().id);
    drop(client);
    let client = Client::with_pace(&dir, NEVER);
    assert_eq!(client.puzzles().mistakes, [false]);
    client.study(Subject::Mistake { index: 0 });
    client.try_move("c3".parse().unwrap());
    assert_eq!(client.puzzles().mistakes, [true]);
}

#[test]
fn a_review_gives_a_slip_that_can_be_tried_again() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let layout = "ooooo/ooooo/xx1oo/xxxoo/xxxxo x".into();
    client.new_game(Setup {
        opponent: Opponent::Friend,
        barriers: Barriers::Layout,
        layout,
        ..Setup::default()
    });
    client.play("c1", "c3");
    let game = client.game().id;
    let [slip] = &client.review(&game).slips[..] else { panic!() };
    assert_eq!(
        (slip.mark, slip.cause, slip.reply.as_ref().map(|it| &*it.to)),
        (Some(Mark::Blunder), Cause::MissesWin { moves: 1 }, Some("c1"))
    );
    assert_eq!((&*slip.better.to, slip.better.jump, slip.chances.best), ("c3", false, 100));

    client.study(Subject::Retry { game, plies: 0 });
    client.try_move("c1c3".parse().unwrap());
    client.wait_for(|state| (state.study?.stage == Stage::Failed).then_some(()));
    client.act_in_study(Action::Undo);
    assert_eq!(client.try_move("c3".parse().unwrap()).stage, Stage::Passed);
}

#[test]
fn another_try_is_held_to_the_reviews_own_figures() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    client.new_game(Setup { opponent: Opponent::Friend, ..Setup::default() });
    let game = client.play_out().id;
    let slips = client.review(&game).slips;
    assert!(slips.iter().any(|slip| slip.mark == Some(Mark::Inaccuracy)));
    let judged = |mv| {
        client.try_move(mv);
        let study = client.wait_for(|state| state.study.filter(|it| it.stage != Stage::Judging));
        let TaskView::Retry { chances, .. } = study.task else { panic!() };
        client.act_in_study(Action::Undo);
        (study.stage, chances)
    };
    for SlipView { plies, played, chances, .. } in slips {
        let before = position(&client.study(Subject::Retry { game: game.clone(), plies }));
        let marked = before.parse_move(&(played.from + &played.to)).unwrap();
        assert_eq!(judged(marked), (Stage::Failed, Some(chances)), "{marked}");

        let other = before.legal_moves().into_iter().max_by_key(|&mv| before.gain(mv)).unwrap();
        match judged(other) {
            (Stage::Passed, Some(Chances { played: kept, .. })) => {
                assert!(kept >= chances.played, "{other}")
            }
            (Stage::Failed, Some(Chances { best, .. })) => {
                assert_eq!(best, chances.best, "{other}")
            }
            the_best => assert_eq!(the_best, (Stage::Passed, None)),
        }
    }
}

#[test]
fn a_review_can_be_called_off() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    let game = client.play_out().id;
    client.open_game(&game);
    client.in_study(StudyRequest::Review).unwrap();
    assert!(analysis(client.state()).reviewing.is_some() || client.notes().review.is_some());
    client.in_study(StudyRequest::StopReview).unwrap();
    assert_eq!(analysis(client.state()).reviewing, None);
}

#[test]
fn there_is_no_help_with_a_running_nearby_game() {
    let dir = sample();
    let (client, game) = continued(&dir);
    client.act(Action::Hint);
    for _ in ["on the screen", "off it"] {
        for subject in [
            Subject::Game { game: game.id.clone(), plies: None },
            Subject::Position { fen: game.fen.clone() },
        ] {
            client.study(subject);
            assert_eq!(client.think(true).unwrap_err(), Refusal::NearbyGame);
            assert_eq!(client.in_study(StudyRequest::Review).unwrap_err(), Refusal::NearbyGame);
        }
        assert_eq!(client.game().hint, None);
        client.act(Action::Leave);
    }
}
