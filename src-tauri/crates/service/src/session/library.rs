//! The requests about stored games.

use std::io::{self, Cursor};

use ataxx_game::{Game, Record, Seat, Seats, Verdict};
use ataxx_protocol::Input;
use ataxx_rules::{Position, Side};

use super::Session;
use crate::api::{
    BoardView, Export, LibraryRequest, MoveView, Refusal, Reply, ResultView, last_move, playable,
};
use crate::files::{GameId, Kept, Page, Stored};
use crate::{Source, pgn};

const LIST_PAGE: usize = 24;
const EXPORT_PAGE: usize = 1000;

impl Session {
    pub(super) fn handle_library(&mut self, request: LibraryRequest) -> Result<Reply, Refusal> {
        match request {
            LibraryRequest::List { from } => {
                let Page { games, next, .. } =
                    self.files.page(from.as_deref(), LIST_PAGE, &self.local)?;
                let next = next.map(|id| id.as_str().into());
                return Ok(Reply::Games { games: games.iter().map(Kept::summary).collect(), next });
            }
            LibraryRequest::Replay { game } => {
                return Ok(Reply::Replay { replay: Box::new(self.look_up(game)?.replay()) });
            }
            LibraryRequest::Position { game, plies } => {
                let kept = self.look_up(game)?;
                let played = &kept.game().plies()[..plies.min(kept.game().plies().len())];
                let position = played.last().map_or(kept.game().start(), |ply| &ply.after);
                return Ok(position_reply(position, last_move(played)));
            }
            LibraryRequest::Export { what } => return self.export(what),
            LibraryRequest::Continue { game } => self.take_up(game)?,
            LibraryRequest::PlayOn { game, plies } => self.play_on(game, plies)?,
            LibraryRequest::Delete { game } => self.delete(game)?,
            LibraryRequest::Restore { game } => self.files.restore(&parse_id(game)?)?,
            LibraryRequest::Import { text } => {
                self.import(Ok(Source {
                    bytes: text.len() as u64,
                    reader: Box::new(Cursor::new(text)),
                }));
            }
            LibraryRequest::DismissImport => {
                self.import.dismiss();
                self.show_any_change(0);
            }
        }
        Ok(Reply::Done)
    }

    pub(super) fn import(&mut self, source: io::Result<Source>) {
        self.import.add(source);
        self.show_any_change(0);
    }

    pub(super) fn look_up(&mut self, game: String) -> Result<Kept, Refusal> {
        self.files.look_up(&parse_id(game)?, &self.local)
    }

    fn export(&mut self, what: Export) -> Result<Reply, Refusal> {
        let whole =
            |text| Reply::Exported { text: format!("{text}\n"), left_out: Vec::new(), next: None };
        let Page { games, left_out, next } = match what {
            Export::Position { fen } => return Ok(whole(parse_fen(&fen)?.to_string())),
            // From memory, so that it can be rescued from a folder that can't be written to.
            Export::Game { game } if game == self.shown().0.id.as_str() => {
                return Ok(whole(self.pgn(pgn::for_export)));
            }
            Export::Game { game } => Page { games: vec![self.look_up(game)?], ..Page::default() },
            Export::All { from } => self.files.page(from.as_deref(), EXPORT_PAGE, &self.local)?,
        };
        let own_name = self.own_name();
        let text =
            games.iter().map(|kept| format!("{}\n", kept.pgn(own_name.as_deref()))).collect();
        let next = next.map(|id| Export::All { from: Some(id.as_str().into()) });
        Ok(Reply::Exported { text, left_out, next })
    }

    fn take_up(&mut self, game: String) -> Result<(), Refusal> {
        if game == self.local.slot.id.as_str() {
            self.tell_nearby(Input::Watch(None));
        } else if matches!(self.look_up(game.clone())?.stored, Stored::Nearby(_)) {
            let table = self.open_nearby()?.game_in(&game).ok_or(Refusal::OpenElsewhere)?;
            self.tell_nearby(Input::Watch(Some(table)));
        } else {
            let open = self.files.take_up(&parse_id(game)?)?;
            self.switch_to(open);
        }
        Ok(())
    }

    /// The players of a game on one device keep their seats. In any other, the person takes their
    /// own side or else the one to move, and the computer the other.
    fn play_on(&mut self, game: String, plies: usize) -> Result<(), Refusal> {
        let kept = self.look_up(game)?;
        let mut record = Record {
            finish_from: None,
            cut_short: None,
            helped: true,
            paused: false,
            ..kept.game().record()
        };
        record.moves.truncate(plies);
        (record.extras.time_control, record.times) = Default::default();
        let replay = |record: &Record| Game::replay(record).or(Err(Refusal::UnknownGame));
        let position = playable(*replay(&record)?.position())?;
        let known = kept.known_seats().and_then(|seats| seats.checked());
        record.seats = known.unwrap_or(record.seats);
        if known.is_none_or(|seats| [seats.red, seats.blue].contains(&Seat::Remote)) {
            let mut sides = [position.turn(), !position.turn()].into_iter();
            let side = sides.find(|&side| record.seats[side] != Seat::Remote).unwrap_or(Side::Red);
            let as_red = Seats {
                red: Seat::Human,
                blue: Seat::Computer { level: self.options.setup.level },
            };
            record.seats = if side == Side::Red { as_red } else { as_red.swapped() };
        }
        let open = self.files.adopt(replay(&record)?, false);
        self.switch_to(open);
        Ok(())
    }

    fn delete(&mut self, game: String) -> Result<(), Refusal> {
        let kept = self.look_up(game)?;
        if matches!(&kept.stored, Stored::Nearby(table) if !table.is_settled()) {
            return Err(Refusal::Unsettled);
        }
        if kept.id == self.local.slot.id {
            self.save_what_is_due();
            if self.local.is_unsaved() {
                return Err(Refusal::CantSave);
            }
            // Unlike a new game, this leaves a nearby game on the screen.
            (self.local, self.clock_since) = (self.game_from_options(), None);
            if self.shows_nearby_game() {
                self.save()
            } else {
                self.carry_out(self.local.game.open())
            }
        } else if kept.id == self.shown().0.id {
            self.tell_nearby(Input::Watch(None));
        }
        if let Some(table) =
            self.nearby.as_ref().and_then(|nearby| nearby.game_in(kept.id.as_str()))
        {
            self.tell_nearby(Input::Forget(table));
        }
        self.files.delete(&kept.id)
    }
}

fn parse_id(game: String) -> Result<GameId, Refusal> {
    game.try_into().or(Err(Refusal::UnknownGame))
}

pub(super) fn parse_fen(fen: &str) -> Result<Position, Refusal> {
    fen.parse().or(Err(Refusal::BadPosition))
}

pub(super) fn position_reply(position: &Position, last_move: Option<MoveView>) -> Reply {
    let over = position.outcome().map(|outcome| ResultView::from(Verdict::Played(outcome)).reason);
    Reply::Position { board: BoardView::new(position, last_move), fen: position.to_string(), over }
}
