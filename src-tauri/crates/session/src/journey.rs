//! Makes games of the journey's stages, and says what they have earned.

use ataxx_coach::{Attempt, Journey, Stage};
use ataxx_game::{Extras, Game, HeadStart, Seat, Seats};

use crate::api::{BoardView, GoalView, JourneyView, Refusal, StageSummary, StageView, Star};
use crate::records::{Occasion, Progress, TimeControl};

const HEAD_START_PIECES: u32 = 3;

pub(crate) fn map(today: u32, journey: &Journey) -> JourneyView {
    JourneyView {
        stages: Stage::all().iter().map(|stage| summary(stage, journey)).collect(),
        reached: journey.reached(),
        daily: summary(&Stage::of_the_day(today), journey),
        streak: journey.streak(today),
    }
}

pub(crate) fn game(
    stage: &str,
    wants_head_start: bool,
    Progress { id: profile, journey, .. }: &Progress,
) -> Result<(Game, Occasion), Refusal> {
    let stage = Stage::find(stage).filter(|it| journey.is_open(it)).ok_or(Refusal::ClosedStage)?;
    let gets_head_start = wants_head_start && journey.offers_head_start(&stage.id);
    let pieces = if gets_head_start { HEAD_START_PIECES } else { 0 };
    let (start, head_start) = HeadStart::give(stage.start, stage.side, pieces);
    let time_control = stage.clock.and_then(|it| ataxx_game::TimeControl::new(it.0, it.1));
    let seats =
        Seats::facing(stage.side, Seat::Human, Seat::Computer { level: stage.level.number() });
    let occasion = Occasion {
        character: Some(stage.character),
        profile: *profile,
        stage: Some(stage.id),
        ..Occasion::default()
    };
    Ok((Game::with_extras(start, seats, Extras { head_start, time_control }), occasion))
}

pub(crate) fn stars_earned(stage: &Stage, game: &Game) -> u8 {
    judge(stage, game).1.iter().map(|it| u8::from(it.star == Star::Earned)).sum()
}

pub(crate) fn view(stage: &Stage, game: &Game, journey: &Journey) -> StageView {
    let (attempt, goals) = judge(stage, game);
    let next = stage.index().and_then(|index| Stage::all().get(index + 1));
    StageView {
        id: stage.id.clone(),
        number: stage.index().map(|index| index + 1),
        mission: stage.mission,
        goals,
        moves: attempt.moves(),
        offers_head_start: journey.offers_head_start(&stage.id),
        next: next.filter(|_| goals[0].star == Star::Earned).map(|it| it.id.clone()),
    }
}

/// With a head start only the first star can be earned.
fn judge(stage: &Stage, game: &Game) -> (Attempt, [GoalView; 3]) {
    let mut attempt = Attempt::new(
        game.start().of_two().unwrap_or(stage.start),
        stage.side,
        &game.record().moves,
    );
    (attempt.helped, attempt.time_left) = (game.is_helped(), game.time_left(stage.side));
    let earned = attempt.stars(stage.goals);
    let is_lost = game.verdict().is_some() || attempt.has_missed(stage.goals[0]);
    let view = |index: usize| {
        let goal = stage.goals[index];
        let star = match earned[index] {
            _ if index > 0 && game.extras().head_start.is_some() => Star::Missed,
            true => Star::Earned,
            false if is_lost || attempt.has_missed(goal) => Star::Missed,
            false => Star::Open,
        };
        GoalView { goal, star }
    };
    (attempt, std::array::from_fn(view))
}

fn summary(stage: &Stage, journey: &Journey) -> StageSummary {
    StageSummary {
        id: stage.id.clone(),
        number: stage.index().map(|index| index + 1),
        mission: stage.mission,
        board: BoardView::new(&stage.start, None),
        side: stage.side,
        character: stage.character,
        level: stage.level.number(),
        clock: stage.clock.map(|(seconds, increment)| TimeControl { seconds, increment }),
        goals: stage.goals,
        stars: journey.stars(&stage.id),
        is_open: journey.is_open(stage),
        offers_head_start: journey.offers_head_start(&stage.id),
    }
}
