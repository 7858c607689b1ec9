//! A stored game, in the terms of the API.

use ataxx_game::Verdict;
use ataxx_rules::{AnyPosition, Pgn};

use crate::api::{
    BoardView, Cast, GameSummary, PerColour, Players, Reply, ResultView, Standing, Tag,
};
use crate::pgn::{self, Lineup};
use crate::records::{Origin, StoredGame};

/// A name is shown on one short line.
const LONGEST_NAME: usize = 80;

pub(crate) fn summary(stored: &StoredGame) -> GameSummary {
    let game = stored.game();
    let (date, result, unfinished) = match &stored.origin {
        Origin::Imported { pgn, .. } => {
            let started = pgn::started(pgn).map(|time| time.to_string());
            (started.or_else(|| Some(pgn::day(pgn)?.to_string())), pgn.result, false)
        }
        _ => (Some(stored.slot.started.to_string()), pgn::result(game), game.verdict().is_none()),
    };
    let seated = |seats, opponent: &str| Players::Seated {
        seats: PerColour::seats(game.start(), seats, opponent),
    };
    let players = match &stored.origin {
        Origin::Local { .. } => seated(game.seats(), ""),
        Origin::Nearby { opponent, .. } => seated(game.seats(), opponent),
        Origin::Imported { pgn, .. } if pgn.tag("Event") == Some(pgn::STUDY) => Players::Study,
        Origin::Imported { pgn, .. } => match pgn::lineup(pgn) {
            Some(Lineup { seats, opponent }) => seated(seats, &opponent),
            None => {
                let name =
                    |side| Some(pgn.tag(Pgn::tag_of(side))?.chars().take(LONGEST_NAME).collect());
                Players::Imported { names: PerColour::each(game.start(), name) }
            }
        },
    };
    let places = game.verdict().and_then(|it| ResultView::new(it, game.position()).places);
    GameSummary {
        id: stored.slot.id.as_str().into(),
        date,
        players,
        cast: Cast::new(&pgn::occasion(stored), game),
        board: BoardView::new(game.position(), None),
        standing: places
            .map_or(Standing::new(result, unfinished), |places| Standing::Placed { places }),
        can_continue: unfinished,
    }
}

/// Those of an imported game. Of the app's own export, the summary says all.
pub(crate) fn tags(stored: &StoredGame) -> Vec<Tag> {
    match &stored.origin {
        Origin::Imported { pgn, .. }
            if !pgn::has_only_our_tags(pgn) || pgn::lineup(pgn).is_none() =>
        {
            pgn.tags.iter().cloned().map(|(name, value)| Tag { name, value }).collect()
        }
        _ => Vec::new(),
    }
}

pub(crate) fn position_reply(position: &AnyPosition) -> Reply {
    let over = Verdict::on_the_board(position).map(|it| ResultView::new(it, position).reason);
    Reply::Position { board: BoardView::new(position, None), fen: position.to_string(), over }
}
