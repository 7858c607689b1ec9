use ataxx_coach::{Auto, Finished, Rating, Results, Score, Tally, rating_of};
use ataxx_engine::{Level, Strength};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn game(id: usize, level: u8, score: Score) -> Finished {
    Finished {
        game: id.to_string(),
        level,
        strength: Some(100 * u16::from(level)),
        score,
        counts: true,
    }
}

fn after(games: &[(u8, Score)]) -> Results {
    let mut results = Results::default();
    for (id, &(level, score)) in games.iter().enumerate() {
        results.record(game(id, level, score), false);
    }
    results
}

#[test]
fn the_rating_starts_at_a_beginner_s_and_no_loss_raises_it() {
    use Score::{Lost, Won};
    assert_eq!(Results::default().rating(), None);
    let outplayed = after(&[(9, Lost), (10, Lost), (11, Lost), (12, Lost)]).rating().unwrap();
    let child = after(&[(1, Won), (2, Won)]).rating().unwrap();
    assert!(outplayed.points() <= 400 && child.points() > 600 && child.is_provisional());

    let (rng, mut results) = (&mut Pcg32::seed_from_u64(1), Results::default());
    for id in 0..300 {
        let (before, score) =
            (results.rating().unwrap_or_default(), if rng.random() { Won } else { Lost });
        results.record(game(id, rng.random_range(1..=12), score), false);
        let change = results.rating().unwrap().points() - before.points();
        assert!(if score == Lost { change <= 0 } else { change >= 0 }, "game {id}: {change}");
    }
    assert!(!results.rating().unwrap().is_provisional());
}

#[test]
fn after_twenty_games_under_auto_a_player_of_any_level_is_rated_near_it() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for player in (1..=11).map(|number| rating_of(level(number))) {
        let mut errors: Vec<i32> = (0..200)
            .map(|_| {
                let (mut auto, mut rating) = (Auto::default(), Rating::default());
                for _ in 0..20 {
                    let opponent = rating_of(auto.strength());
                    let won = rng.random_bool(
                        1.0 / (1.0 + 10_f64.powf(f64::from(opponent - player) / 400.0)),
                    );
                    let score = if won { Score::Won } else { Score::Lost };
                    auto.follow(score);
                    rating = rating.after(opponent, score);
                }
                (rating.points() - player).abs()
            })
            .collect();
        errors.sort();
        println!(
            "{player}: median {}, {}% within 150",
            errors[100],
            errors.partition_point(|&it| it <= 150) / 2
        );
        assert!(errors[140] <= 150, "{player}: {errors:?}");
    }
}

#[test]
fn games_with_help_neither_count_nor_push_out_those_that_do() {
    let mut results = after(&[(3, Score::Drawn)]);
    for id in 1..300 {
        results.record(Finished { counts: false, ..game(id, 3, Score::Won) }, false);
    }
    assert_eq!(results.rating(), after(&[(3, Score::Drawn)]).rating());
    assert_eq!(results.tally(level(3)), Tally { won: 0, drawn: 1, lost: 0, helped: 299 });
}

#[test]
fn a_game_counts_once_and_as_it_first_ended_unless_that_is_withdrawn() {
    let mut results = Results::default();
    (0..3).for_each(|_| results.record(game(0, 2, Score::Won), true));
    results.record(Finished { counts: false, ..game(0, 2, Score::Lost) }, true);
    assert_eq!((results.tally(level(2)).won, results.auto().level()), (1, 3));
    results.discount("0");
    assert_eq!(
        (results.tally(level(2)), results.rating()),
        (Tally { helped: 1, ..Tally::default() }, None)
    );
}

#[test]
fn two_losses_in_a_row_offer_an_easier_level() {
    use Score::{Lost, Won};
    assert_eq!(after(&[(4, Lost), (4, Lost)]).easier_after("1"), Some(3));
    assert_eq!(after(&[(4, Lost), (4, Lost)]).easier_after("0"), None);
    assert_eq!(after(&[(4, Won), (4, Lost)]).easier_after("1"), None);
    assert_eq!(after(&[(1, Lost), (1, Lost)]).easier_after("1"), None);
}

#[test]
fn auto_moves_by_whole_levels_at_first_and_then_by_the_length_of_a_run() {
    use Score::{Lost, Won};
    let mut auto = Auto::default();
    let mut follow = |score| {
        auto.follow(score);
        auto.strength().hundredths()
    };
    assert_eq!([Won, Won, Lost, Won, Won].map(&mut follow), [300, 400, 300, 400, 500]);
    assert_eq!([Lost, Won, Won, Won, Won].map(&mut follow), [475, 500, 525, 575, 650]);
    assert_eq!(
        [Won; 10].map(&mut follow),
        [750, 850, 950, 1050, 1110, 1130, 1150, 1170, 1190, 1200]
    );
    assert_eq!([Lost; 20].map(&mut follow)[19], 100);
}

#[test]
fn the_rating_grows_with_every_step_of_strength_and_counts_it() {
    let strengths = (100..=1200).map(|it| Strength::from_hundredths(it).unwrap());
    assert!(strengths.map(rating_of).is_sorted_by(|weaker, stronger| weaker < stronger));
    let drawn_against = |level, strength| {
        let mut results = Results::default();
        results.record(Finished { strength, ..game(0, level, Score::Drawn) }, true);
        results.rating()
    };
    let expected = [1250, 1375].map(|it| Some(Rating::default().after(it, Score::Drawn)));
    assert_eq!([None, Some(550)].map(|it| drawn_against(5, it)), expected);
    assert_eq!(drawn_against(11, None), drawn_against(11, Some(1140)));
    assert_eq!(drawn_against(5, Some(5000)), None);
}

/// `cargo bench -p ataxx-coach --bench auto` does the same with real games.
#[test]
fn players_of_every_rating_win_about_half_under_auto() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for player in (300..=4000).step_by(100) {
        let mut wins = 0;
        for _ in 0..200 {
            let mut auto = Auto::default();
            for number in 1..=45 {
                let gap = rating_of(auto.strength()) - player;
                let won = rng.random_bool(1.0 / (1.0 + 10_f64.powf(f64::from(gap) / 400.0)));
                wins += u32::from(won && number >= 16);
                auto.follow(if won { Score::Won } else { Score::Lost });
            }
        }
        assert!((2400..=3600).contains(&wins), "{player} wins {wins} of 6000");
    }
}
