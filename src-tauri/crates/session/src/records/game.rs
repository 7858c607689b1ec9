//! One game's file, whether the game is local, nearby or imported.

use std::collections::BTreeMap;
use std::ops::Not;
use std::time::Duration;

use ataxx_engine::{Character, Level, Strength};
use ataxx_game::{Extras, Game, Record, Seat, Times};
use ataxx_protocol::{MatchId, RawExtras, StoredEntry, Table};
use ataxx_rules::{AnyPosition, Colour, Move, Pgn, Side};
use ataxx_storage::{Format, Migration, parse};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::game_id::{GameId, Slot};
use super::imported::ImportedPart;
use super::occasion::{Occasion, Person};
use super::players::{Player, ResultPart};
use super::progress::ProfileId;
use super::stored_game::{Origin, StoredGame};
use super::table::TablePart;
use super::{boards, is_default};
use crate::time::{Now, milliseconds};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameRecord {
    id: GameId,
    started: Timestamp,
    updated: Timestamp,
    /// A FEN, which also says what kind of board it is.
    start: String,
    seats: BTreeMap<Colour, Player>,
    result: Option<ResultPart>,
    helped: bool,
    finish_from: Option<usize>,
    #[serde(default, skip_serializing_if = "Not::not")]
    auto: bool,
    /// What Auto chose, in hundredths of a level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strength: Option<u16>,
    /// The name of the player's own engine, if that is the computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    engine: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    character: Option<Character>,
    #[serde(default, skip_serializing_if = "is_default")]
    profile: ProfileId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stage: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
    #[serde(flatten)]
    extras: RawExtras,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    times: Option<TimesPart>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    nearby: Option<TablePart>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pgn: Option<ImportedPart>,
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

impl Format for GameRecord {
    const MIGRATIONS: &[Migration] = boards::MIGRATIONS;

    fn version(&self) -> usize {
        boards::version_for(&self.start)
    }
}

impl GameRecord {
    pub(crate) fn local(slot: &Slot, game: &Game, occasion: &Occasion, now: Now) -> Self {
        let Occasion { auto, engine, character, people, profile, stage } = occasion.clone();
        let strength = auto.map(Strength::hundredths);
        let played = Self::played(slot, game, Player::seated(game, &people, ""), now);
        Self { auto: auto.is_some(), strength, engine, character, profile, stage, ..played }
    }

    pub(crate) fn nearby(slot: &Slot, table: &Table, opponent: &str, now: Now) -> Self {
        let record = table.record();
        let (nearby, log) = (Some(TablePart::new(&record, now)), Some(spaced(&record.entries)));
        let seats = Player::seated(table.game(), &Default::default(), opponent);
        Self { nearby, log, ..Self::played(slot, table.game(), seats, now) }
    }

    pub(crate) fn imported(slot: &Slot, pgn: &Pgn, now: Now) -> Self {
        let seats =
            pgn.start.colours().iter().map(|&it| (it, Player::Human(Person::default()))).collect();
        let blank = Self::blank(slot, pgn.start.to_string(), seats, now);
        Self { pgn: Some(ImportedPart::new(pgn)), moves: spaced(&pgn.moves), ..blank }
    }

    fn played(slot: &Slot, game: &Game, seats: BTreeMap<Colour, Player>, now: Now) -> Self {
        let record = game.record();
        Self {
            result: game.verdict().map(ResultPart::from),
            helped: record.helped,
            finish_from: record.finish_from,
            paused: record.paused,
            extras: RawExtras::new(record.extras),
            times: record.extras.time_control.map(|_| TimesPart::new(&record.times)),
            moves: spaced(&record.moves),
            ..Self::blank(slot, record.start.to_string(), seats, now)
        }
    }

    fn blank(slot: &Slot, start: String, seats: BTreeMap<Colour, Player>, now: Now) -> Self {
        Self {
            id: slot.id.clone(),
            started: slot.started,
            updated: now.date,
            start,
            seats,
            result: None,
            helped: false,
            finish_from: None,
            auto: false,
            strength: None,
            engine: None,
            character: None,
            profile: ProfileId::default(),
            stage: None,
            paused: false,
            extras: RawExtras::default(),
            times: None,
            nearby: None,
            pgn: None,
            moves: String::new(),
            log: None,
        }
    }

    pub(crate) fn id(&self) -> &GameId {
        &self.id
    }

    pub(crate) fn updated(&self) -> Timestamp {
        self.updated
    }

    pub(crate) fn is_nearby(&self) -> bool {
        self.nearby.is_some()
    }

    /// A nearby game's id in the protocol, while the game needs its marker.
    pub(crate) fn unclosed(&self) -> Option<MatchId> {
        self.nearby.as_ref()?.unclosed()
    }

    /// The game, if every move is good. `id` is the one in the file's name.
    pub(crate) fn open(&self, id: &GameId, now: Now) -> Option<StoredGame> {
        let opponent = self.seats.values().find_map(Player::remote_name);
        let origin = match &self.nearby {
            None => {
                let moves = self.moves.split_whitespace().map(|mv| mv.parse().ok());
                let record = self.record(moves.collect::<Option<_>>()?)?;
                let game = Game::replay(&record).ok().filter(|_| opponent.is_none())?;
                match &self.pgn {
                    Some(part) => Origin::Imported { pgn: Box::new(part.pgn(record)?), game },
                    None => Origin::Local { occasion: self.occasion(&game), game },
                }
            }
            Some(part) => {
                let entries = self.log.as_ref()?.split_whitespace().map(StoredEntry::parse);
                let entries = entries.collect::<Option<_>>()?;
                let table = part.table(&self.record(Vec::new())?, entries, self.updated, now)?;
                Origin::Nearby { table: Box::new(table), opponent: opponent?.into() }
            }
        };
        Some(StoredGame {
            slot: Slot { id: id.clone(), started: self.started },
            origin,
            study: None,
        })
    }

    fn occasion(&self, game: &Game) -> Occasion {
        Occasion {
            auto: self.auto_strength(game),
            engine: self.engine.clone(),
            character: self.character,
            people: Player::people(&self.seats),
            profile: self.profile,
            stage: self.stage.clone(),
        }
    }

    /// The seat's level counts unless the strength lies within it.
    fn auto_strength(&self, game: &Game) -> Option<Strength> {
        let level = Side::BOTH.into_iter().find_map(|side| match game.seats()[side] {
            Seat::Computer { level } if self.auto => Level::new(level),
            _ => None,
        })?;
        let strength = self.strength.and_then(Strength::from_hundredths);
        Some(strength.filter(|strength| strength.level() == level).unwrap_or(level.into()))
    }

    /// The file up to the first damage in its moves, or in its log.
    pub(crate) fn salvage(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let (head, tail) = text.split_once("\"moves\":")?;
        let mut file: Self = parse(format!(r#"{head}"moves":""}}"#).as_bytes()).whole()?;
        file.result = None;
        for player in file.seats.values_mut() {
            if file.nearby.is_none() && player.remote_name().is_some() {
                *player = Player::Human(Person::default());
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
                part.record(&record, whole_words(log).map_while(StoredEntry::parse).collect())?;
            if let Err(first_bad) = Table::replay(&table) {
                table.entries.truncate(first_bad);
            }
            file.log = Some(spaced(&table.entries));
        }
        Some(file)
    }

    fn record(&self, moves: Vec<Move>) -> Option<Record> {
        let start: AnyPosition = self.start.parse().ok()?;
        Some(Record {
            start,
            extras: start.of_two().map_or(Some(Extras::default()), |it| self.extras.check(&it))?,
            times: self.times.as_ref().map_or(Some(Times::default()), TimesPart::read)?,
            seats: Player::seats(&self.seats, &start)?,
            moves,
            finish_from: self.finish_from,
            cut_short: self.result.and_then(ResultPart::cut_short),
            helped: self.helped,
            paused: self.paused,
        })
    }
}

impl TimesPart {
    fn new(times: &Times) -> Self {
        let after = spaced(times.after.iter().copied().map(milliseconds));
        Self { after, spent: milliseconds(times.spent) }
    }

    fn read(&self) -> Option<Times> {
        let time = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let after = self.after.split_whitespace().map(|word| word.parse().ok().map(time));
        Some(Times { after: after.collect::<Option<_>>()?, spent: time(self.spent) })
    }
}

fn spaced(words: impl IntoIterator<Item = impl ToString>) -> String {
    words.into_iter().map(|word| word.to_string() + " ").collect()
}

/// The words of a JSON string. Without its space one may be cut short: `a7` could be half of `a7c5`.
fn whole_words(json: &str) -> impl Iterator<Item = &str> {
    let words = json.trim_start().trim_start_matches('"').split_inclusive(' ');
    words.map_while(|word| word.strip_suffix(' '))
}
