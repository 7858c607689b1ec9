use ataxx_engine::Level;
use ataxx_game::{Game, Record, Seats};
use ataxx_rules::Move;
use ataxx_storage::Format;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, OpenGame};
use crate::api::{PerSide, Reason, ResultView, Seat};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameFile {
    id: GameId,
    started: Timestamp,
    updated: Timestamp,
    /// A FEN.
    start: String,
    seats: PerSide<Seat>,
    result: Option<ResultView>,
    helped: bool,
    finish_from: Option<usize>,
    /// Each move is followed by a space. They come last, so that a file that is cut short loses
    /// only its latest moves.
    moves: String,
}

impl Format for GameFile {
    const VERSION: u32 = 1;
}

impl GameFile {
    pub(super) fn new(open: &OpenGame) -> Self {
        let record = open.game.record();
        Self {
            id: open.id.clone(),
            started: open.started,
            updated: Timestamp::now(),
            start: record.start.to_string(),
            seats: record.seats.into(),
            result: open.game.verdict().map(ResultView::from),
            helped: record.helped,
            finish_from: record.finish_from,
            moves: record.moves.iter().map(|mv| format!("{mv} ")).collect(),
        }
    }

    /// The game and when it started, if every move is good.
    pub(super) fn open(self) -> Option<(Game, Timestamp)> {
        let moves =
            self.moves.split_whitespace().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        Some((Game::replay(&self.record(moves)?).ok()?, self.started))
    }

    /// The game up to the first damage in its moves.
    pub(super) fn salvage(bytes: &[u8]) -> Option<(Game, Timestamp)> {
        let text = String::from_utf8_lossy(bytes);
        let (head, moves) = text.split_once("\"moves\":")?;
        let file: Self = serde_json::from_str(&format!(r#"{head}"moves":""}}"#)).ok()?;

        // Without its space a move may be cut short: `a7` could be the start of `a7c5`.
        let moves = moves.trim_start().trim_start_matches('"').split_inclusive(' ');
        let moves = moves.map_while(|mv| mv.strip_suffix(' ')?.parse().ok()).collect();
        let mut record = Record { resigned: None, ..file.record(moves)? };
        if let Err(error) = Game::replay(&record) {
            record.moves.truncate(error.index);
        }
        Some((Game::replay(&record).ok()?, file.started))
    }

    fn record(&self, moves: Vec<Move>) -> Option<Record> {
        let seat = |seat| match seat {
            Seat::Human => Some(ataxx_game::Seat::Human),
            Seat::Computer { level } => {
                Level::new(level).and(Some(ataxx_game::Seat::Computer { level }))
            }
        };
        let resignation = self.result.filter(|result| result.reason == Reason::Resigned);
        let winner = resignation.and_then(|result| result.winner).map(ataxx_rules::Side::from);
        Some(Record {
            start: self.start.parse().ok()?,
            seats: Seats { red: seat(self.seats.red)?, blue: seat(self.seats.blue)? },
            moves,
            finish_from: self.finish_from,
            resigned: winner.map(|winner| !winner),
            helped: self.helped,
        })
    }
}
