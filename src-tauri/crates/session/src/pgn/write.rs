use ataxx_game::{Game, Seat, Verdict};
use ataxx_rules::{Colour, GameResult, Note, Pgn, Tree};
use jiff::tz::TimeZone;

use super::commands;
use super::read::occasion;
use super::tags::{
    CHARACTER, EVENT, HEAD_START, HUMAN, LEVEL, NEARBY, PLACES, STARTED, clock_tag, nameless,
    type_tag,
};
use crate::records::{Origin, StoredGame};

pub(crate) struct Writer {
    pub(crate) time_zone: TimeZone,
    /// The one that nearby players see, once there is one.
    pub(crate) own_name: Option<String>,
}

impl Writer {
    /// The same on both devices of a nearby game.
    pub(crate) fn plain(&self, stored: &StoredGame) -> Pgn {
        let (game, opponent, engine) = match &stored.origin {
            Origin::Imported { pgn, .. } => return Pgn::clone(pgn),
            Origin::Local { game, occasion } => (game, "", occasion.engine.clone()),
            Origin::Nearby { table, opponent } => (table.game(), opponent.as_str(), None),
        };
        let is_nearby = game.players().any(|seat| seat == Seat::Remote);
        let player = |&colour: &Colour| {
            let name = match (game.seats()[colour], &self.own_name) {
                (Seat::Remote, _) => opponent.into(),
                (_, Some(name)) if is_nearby => name.clone(),
                (Seat::Computer { level }, _) => {
                    engine.clone().unwrap_or(format!("{LEVEL}{level}"))
                }
                (Seat::Human, _) => "?".into(),
            };
            (Pgn::tag_of(colour).into(), name)
        };
        let date = self.time_zone.to_datetime(stored.slot.started).strftime("%Y.%m.%d").to_string();
        let mut tags = vec![("Event".into(), EVENT.into()), ("Date".into(), date)];
        tags.extend(game.start().colours().iter().map(player));
        if let Some(Verdict::Placed(_)) = game.verdict() {
            let place = |&colour| game.position().place(colour).to_string();
            let places: Vec<_> = game.start().colours().iter().map(place).collect();
            tags.push((PLACES.into(), places.join(" ")));
        }
        if let Some(control) = game.extras().time_control {
            tags.push((
                "TimeControl".into(),
                format!("{}+{}", control.seconds(), control.increment()),
            ));
        }
        if matches!(game.verdict(), Some(Verdict::OutOfTime(_))) {
            tags.push(("Termination".into(), "time forfeit".into()));
        }
        let (start, moves) = (*game.start(), game.record().moves);
        Pgn { tags, start, moves, notes: Vec::new(), result: result(game) }
    }

    /// With its study, and all that an import needs to list it as it is listed here and to continue it.
    pub(crate) fn whole(&self, stored: &StoredGame) -> Pgn {
        let mut pgn = self.plain(stored);
        if stored.study.is_some() {
            let findings = stored.findings();
            findings.tree.write_into(&mut pgn);
            findings.review.inspect(|review| review.annotate(&mut pgn));
            if let Some(mut tree) = Tree::of(&pgn) {
                tree.quote_glyphs();
                tree.write_into(&mut pgn);
            }
        }
        if !matches!(stored.origin, Origin::Imported { .. }) {
            self.add_details(&mut pgn, stored);
        }
        pgn
    }

    fn add_details(&self, pgn: &mut Pgn, stored: &StoredGame) {
        let game = stored.game();
        let clocks = (1..).zip(game.record().times.after);
        pgn.notes.extend(clocks.map(|(plies, left)| (plies, Note::Comment(commands::clock(left)))));
        // Some tools take only the comment right after a move for that move's.
        pgn.notes.sort_by_key(|(plies, note)| (*plies, matches!(note, Note::Variation(_))));
        pgn.tags.push((STARTED.into(), format!("{:.3}", stored.slot.started)));
        if let Some(given) = game.extras().head_start {
            let squares: Vec<_> = given.squares().iter().map(|square| square.to_string()).collect();
            pgn.tags.push((HEAD_START.into(), squares.join(" ")));
        }
        let occasion = occasion(stored);
        pgn.tags.extend(occasion.character.map(|it| (CHARACTER.into(), it.id().into())));
        let has_names = game.start().is_party() || game.players().all(|seat| seat == Seat::Human);
        let is_nearby = game.players().any(|seat| seat == Seat::Remote);
        for (&colour, seat) in game.start().colours().iter().zip(game.players()) {
            let tag = Pgn::tag_of(colour);
            if seat == Seat::Remote {
                pgn.tags.push((NEARBY.into(), tag.into()));
            }
            if seat == Seat::Human && !is_nearby {
                let name = match &occasion.people[colour as usize].name {
                    _ if !has_names => self.own_name.as_deref().unwrap_or("Player").into(),
                    Some(name) => name.to_string(),
                    None => nameless(colour),
                };
                pgn.tags.retain(|it| it.0 != tag);
                pgn.tags.extend([(tag.into(), name), (type_tag(colour), HUMAN.into())]);
            }
            let Some(side) = colour.side() else { continue };
            if let Some(left) = game.time_left(side).filter(|_| game.verdict().is_none()) {
                pgn.tags.push((clock_tag(side), commands::write_time(left)));
            }
        }
    }
}

pub(crate) fn result(game: &Game) -> GameResult {
    match game.verdict() {
        None | Some(Verdict::Abandoned | Verdict::Placed(_)) => GameResult::Unknown,
        Some(verdict) => verdict.winner().map_or(GameResult::Drawn, GameResult::Won),
    }
}
