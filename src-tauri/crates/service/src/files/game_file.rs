use std::ops::Not;
use std::time::Duration;

use ataxx_game::{Game, Record, Times, Verdict};
use ataxx_protocol::{Table, Written, WrittenExtras};
use ataxx_rules::{Move, Pgn};
use ataxx_storage::Format;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::pgn_part::PgnPart;
use super::table_part::TablePart;
use super::{GameId, Kept, OpenGame, Slot};
use crate::api::{PerSide, Reason, ResultView, Seat, milliseconds};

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
    #[serde(default, skip_serializing_if = "Not::not")]
    auto: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
    #[serde(flatten)]
    extras: WrittenExtras,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    times: Option<TimesPart>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    nearby: Option<TablePart>,
    /// Only in a game that was imported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pgn: Option<PgnPart>,
    /// Each move is followed by a space. They come last, so that a file that is cut short loses
    /// only its latest moves.
    moves: String,
    /// A nearby game's entries, written in the same way. Its moves and result follow from them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    log: Option<String>,
}

/// In milliseconds.
#[derive(Serialize, Deserialize)]
struct TimesPart {
    after: String,
    spent: u32,
}

pub(crate) enum Stored {
    Local { game: Game, on_auto: bool },
    Nearby(Box<Table>),
    Imported(Box<Pgn>, Game),
}

impl Stored {
    pub(crate) fn game(&self) -> &Game {
        match self {
            Self::Local { game, .. } | Self::Imported(_, game) => game,
            Self::Nearby(table) => table.game(),
        }
    }
}

impl Format for GameFile {
    const VERSION: u32 = 1;
}

impl GameFile {
    pub(super) fn local(OpenGame { slot, game, on_auto, .. }: &OpenGame) -> Self {
        Self { auto: *on_auto, ..Self::new(&slot.id, slot.started, game, "") }
    }

    /// `opponent` is the name for a remote seat.
    pub(super) fn new(id: &GameId, started: Timestamp, game: &Game, opponent: &str) -> Self {
        let record = game.record();
        Self {
            id: id.clone(),
            started,
            updated: Timestamp::now(),
            start: record.start.to_string(),
            seats: PerSide::new(record.seats, opponent),
            result: game.verdict().map(ResultView::from),
            helped: record.helped,
            finish_from: record.finish_from,
            auto: false,
            paused: record.paused,
            extras: WrittenExtras::new(record.extras),
            times: record.extras.time_control.map(|_| TimesPart {
                after: spaced(
                    &record.times.after.iter().copied().map(milliseconds).collect::<Vec<_>>(),
                ),
                spent: milliseconds(record.times.spent),
            }),
            nearby: None,
            pgn: None,
            moves: spaced(&record.moves),
            log: None,
        }
    }

    pub(super) fn of_table(slot: &Slot, table: &Table, opponent: &str) -> Self {
        let record = table.record();
        let (nearby, log) = (Some(TablePart::new(&record)), Some(spaced(&record.entries)));
        Self { nearby, log, ..Self::new(&slot.id, slot.started, table.game(), opponent) }
    }

    pub(super) fn imported(id: GameId, started: Timestamp, pgn: &Pgn) -> Self {
        Self {
            id,
            started,
            updated: Timestamp::now(),
            start: pgn.start.to_string(),
            seats: PerSide::each(|_| Seat::Human),
            result: None,
            helped: false,
            finish_from: None,
            auto: false,
            paused: false,
            extras: WrittenExtras::default(),
            times: None,
            nearby: None,
            pgn: Some(PgnPart::new(pgn)),
            moves: spaced(&pgn.moves),
            log: None,
        }
    }

    /// The game, if every move is good. `id` is the one in the file's name.
    pub(super) fn open(self, id: &GameId) -> Option<Kept> {
        let stored = match &self.nearby {
            None => {
                let moves = self.moves.split_whitespace().map(|mv| mv.parse().ok());
                let record = self.record(moves.collect::<Option<_>>()?)?;
                let local = [record.seats.red, record.seats.blue].iter().all(is_local);
                let game = Game::replay(&record).ok().filter(|_| local)?;
                match self.pgn {
                    Some(part) => Stored::Imported(Box::new(part.into_pgn(record)?), game),
                    None => Stored::Local { game, on_auto: self.auto },
                }
            }
            Some(part) => {
                let entries = self.log.as_ref()?.split_whitespace().map(Written::parse);
                let entries = entries.collect::<Option<_>>()?;
                let table = part.table(&self.record(Vec::new())?, entries, self.updated)?;
                Stored::Nearby(Box::new(table))
            }
        };
        Some(Kept { id: id.clone(), started: self.started, seats: self.seats, stored })
    }

    /// The file up to the first damage in its moves, or in its log.
    pub(super) fn salvage(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let (head, tail) = text.split_once("\"moves\":")?;
        let mut file: Self = serde_json::from_str(&format!(r#"{head}"moves":""}}"#)).ok()?;
        file.result = None;
        for seat in [&mut file.seats.red, &mut file.seats.blue] {
            if file.nearby.is_none() && matches!(seat, Seat::Remote { .. }) {
                *seat = Seat::Human;
            }
        }
        let mut record =
            file.record(whole_words(tail).map_while(|mv| mv.parse().ok()).collect())?;
        if let Err(error) = Game::replay(&record) {
            record.moves.truncate(error.index);
        }
        file.moves = spaced(&record.moves);

        if let Some(part) = &mut file.nearby {
            // The opponent has the rest.
            part.unsettle();
            let log = tail.split_once("\"log\":").map_or("", |(_, log)| log);
            let mut table =
                part.record(&record, whole_words(log).map_while(Written::parse).collect())?;
            if let Err(first_bad) = Table::replay(&table) {
                table.entries.truncate(first_bad);
            }
            file.log = Some(spaced(&table.entries));
        }
        Some(file)
    }

    fn record(&self, moves: Vec<Move>) -> Option<Record> {
        let cut_short = self.result.and_then(|ResultView { winner, reason }| match reason {
            Reason::Resigned => Some(Verdict::Resigned(!ataxx_rules::Side::from(winner?))),
            Reason::OutOfTime => Some(Verdict::OutOfTime(!ataxx_rules::Side::from(winner?))),
            Reason::DrawAgreed => Some(Verdict::DrawAgreed),
            Reason::Abandoned => Some(Verdict::Abandoned),
            Reason::WipeOut | Reason::BoardFull | Reason::NoMoves | Reason::NoClones => None,
        });
        let start = self.start.parse().ok()?;
        Some(Record {
            start,
            extras: self.extras.check(&start)?,
            times: self.times.as_ref().map_or(Some(Times::default()), TimesPart::read)?,
            seats: self.seats.checked()?,
            moves,
            finish_from: self.finish_from,
            cut_short,
            helped: self.helped,
            paused: self.paused,
        })
    }
}

impl TimesPart {
    fn read(&self) -> Option<Times> {
        let time = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let after = self.after.split_whitespace().map(|word| word.parse().ok().map(time));
        Some(Times { after: after.collect::<Option<_>>()?, spent: time(self.spent) })
    }
}

fn is_local(seat: &ataxx_game::Seat) -> bool {
    *seat != ataxx_game::Seat::Remote
}

fn spaced(words: &[impl ToString]) -> String {
    words.iter().map(|word| word.to_string() + " ").collect()
}

/// The words of a JSON string. Without its space one may be cut short: `a7` could be half of `a7c5`.
fn whole_words(json: &str) -> impl Iterator<Item = &str> {
    let words = json.trim_start().trim_start_matches('"').split_inclusive(' ');
    words.map_while(|word| word.strip_suffix(' '))
}
