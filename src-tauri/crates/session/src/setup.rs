//! Makes games from the player's choices.

use std::str::FromStr;

use ataxx_engine::{Level, Strength};
use ataxx_game::{Extras, Game, HeadStart, Seat, Seats};
use ataxx_protocol::{Name, NameError};
use ataxx_rules::{AnyPosition, Colour, Density, Layout, Position, Side, Size, Tiling};

use crate::api::Refusal;
use crate::records::{
    Barriers, ColourChoice, FIRST_LEVEL, Occasion, Opponent, OwnEngine, PartySetup, People, Person,
    Progress, Setup, TimeControl,
};

impl Setup {
    pub(crate) fn first_game() -> Game {
        let seats = Seats::of_two(Seat::Human, Seat::Computer { level: FIRST_LEVEL });
        Game::new(Position::start(Size::STANDARD), seats)
    }

    /// Checks every choice, also those that don't apply: all of them are stored.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        Tiling::BOTH.into_iter().try_for_each(|tiling| self.board(tiling, 0).map(drop))?;
        self.party.game()?;
        self.start(0, false).and(self.seats(0, None)).and(self.people()).map(drop)
    }

    pub(crate) fn game(
        &self,
        seed: u32,
        progress: &Progress,
        own: Option<&OwnEngine>,
    ) -> Result<(Game, Occasion), Refusal> {
        if self.opponent == Opponent::Party {
            let (game, people) = (self.party.game()?, self.people()?);
            let seated = |it: Colour| game.players().nth(it as usize) == Some(Seat::Human);
            let name = |it: Colour| people[it as usize].name.clone().filter(|_| seated(it));
            let people = Colour::ALL.map(|it| Person { name: name(it), ..Person::default() });
            return Ok((game, Occasion { people, profile: progress.id, ..Occasion::default() }));
        }
        let engine = (self.opponent == Opponent::Engine).then(|| own.ok_or(Refusal::NoEngine));
        let engine = engine.transpose()?.map(|it| it.name.clone());
        let (start, extras) = self.start(seed, false)?;
        let on_auto = self.auto_level && self.opponent == Opponent::Computer;
        let auto = on_auto.then(|| progress.results(self.tiling).auto().strength());
        let occasion = Occasion {
            auto,
            engine,
            character: self.character.filter(|_| self.opponent == Opponent::Computer),
            people: if self.opponent == Opponent::Friend {
                let [red, blue, ..] = self.people()?;
                [red, blue, Person::default(), Person::default()]
            } else {
                Default::default()
            },
            profile: progress.id,
            stage: None,
        };
        Ok((Game::with_extras(start, self.seats(seed, auto)?, extras), occasion))
    }

    fn people(&self) -> Result<People, Refusal> {
        let person = |seat: usize| match Name::new(self.names.get(seat).map_or("", String::as_str))
        {
            Err(NameError::TooLong) => Err(Refusal::LongName),
            name => {
                Ok(Person { name: name.ok(), wins: 0, sits_across: self.face_to_face && seat == 1 })
            }
        };
        Ok([person(0)?, person(1)?, person(2)?, person(3)?])
    }

    /// The board that a game or an invitation would begin with.
    pub(crate) fn preview(&self, seed: u32, invitation: bool) -> Result<AnyPosition, Refusal> {
        if self.opponent == Opponent::Party && !invitation {
            return self.party.start();
        }
        Ok(self.start(seed, invitation)?.0.into())
    }

    pub(crate) fn layout_mut(&mut self, tiling: Tiling) -> &mut String {
        match tiling {
            Tiling::Squares => &mut self.layout,
            Tiling::Hexagons => &mut self.hexagons.layout,
        }
    }

    pub(crate) fn start(&self, seed: u32, invitation: bool) -> Result<(Position, Extras), Refusal> {
        let pieces = u32::from(self.head_start.unsigned_abs());
        if pieces > HeadStart::MAX_PIECES {
            return Err(Refusal::BadHeadStart);
        }
        let alone = invitation || matches!(self.opponent, Opponent::Computer | Opponent::Engine);
        let first = if alone { self.side(seed) } else { Side::Red };
        let side = if self.head_start > 0 { first } else { !first };
        let (start, head_start) = HeadStart::give(self.board(self.tiling, seed)?, side, pieces);
        let check = |it: TimeControl| {
            ataxx_game::TimeControl::new(it.seconds, it.increment).ok_or(Refusal::BadClock)
        };
        Ok((start, Extras { head_start, time_control: self.clock.map(check).transpose()? }))
    }

    fn board(&self, tiling: Tiling, seed: u32) -> Result<Position, Refusal> {
        let (size, barriers, density, layout) = match (tiling, &self.hexagons) {
            (Tiling::Squares, _) => {
                let size = Size::new(self.width.into(), self.height.into());
                (size, self.barriers, self.density, &self.layout)
            }
            (Tiling::Hexagons, it) => (Size::hexagon(it.side), it.barriers, it.density, &it.layout),
        };
        let size = size.or(Err(Refusal::BadSize))?;
        let density = Density::new(density).ok_or(Refusal::BadDensity)?;
        let layout = Layout::find(layout).map(Layout::start).or_else(|| layout.parse().ok());
        let layout =
            playable(layout.filter(|it| it.tiling() == tiling).ok_or(Refusal::UnknownLayout)?)?;
        Ok(match barriers {
            Barriers::None => Position::start(size),
            Barriers::Random => density.start(size, seed.into()),
            Barriers::Layout => layout,
        })
    }

    fn seats(&self, seed: u32, auto: Option<Strength>) -> Result<Seats, Refusal> {
        let (red, chosen) = (computer(self.red_level)?, computer(self.level)?);
        let blue = self.blue_level.map_or(Ok(chosen), computer)?;
        let opponent = auto.map_or(chosen, |it| Seat::Computer { level: it.level().number() });
        // If the engine fails, the top level takes over.
        let opponent = if self.opponent == Opponent::Engine {
            computer(Level::MAX.number())?
        } else {
            opponent
        };
        Ok(match self.opponent {
            Opponent::Friend | Opponent::Party => Seats::PEOPLE,
            Opponent::Watch => Seats::of_two(red, blue),
            Opponent::Computer | Opponent::Engine => {
                Seats::facing(self.side(seed), Seat::Human, opponent)
            }
        })
    }

    pub(crate) fn side(&self, seed: u32) -> Side {
        match self.colour {
            ColourChoice::Red => Side::Red,
            ColourChoice::Random if seed.is_multiple_of(2) => Side::Red,
            ColourChoice::Blue | ColourChoice::Random => Side::Blue,
        }
    }
}

impl PartySetup {
    fn game(&self) -> Result<Game, Refusal> {
        let start = self.start()?;
        let seat = |it: Colour| self.levels[it as usize].map_or(Ok(Seat::Human), computer).ok();
        Ok(Game::new(start, Seats::of(start.colours(), seat).ok_or(Refusal::BadLevel)?))
    }

    fn start(&self) -> Result<AnyPosition, Refusal> {
        let size = match (&self.fen, self.players) {
            (Some(fen), _) => {
                let start = parse_fen(fen).ok().filter(AnyPosition::is_party);
                let start = start.ok_or(Refusal::BadPosition)?;
                return start.ending().map_or(Ok(start), |_| Err(Refusal::GameOver));
            }
            (None, 3) => Size::hexagon(self.side).ok(),
            (None, 4) => Size::new(self.width.into(), self.width.into()).ok(),
            (None, _) => None,
        };
        size.and_then(|it| AnyPosition::party_start(it, self.pattern.into()))
            .ok_or(Refusal::BadParty)
    }
}

fn computer(level: u8) -> Result<Seat, Refusal> {
    Level::new(level).map(|_| Seat::Computer { level }).ok_or(Refusal::BadLevel)
}

pub(crate) fn playable(position: Position) -> Result<Position, Refusal> {
    position.outcome().map_or(Ok(position), |_| Err(Refusal::GameOver))
}

pub(crate) fn parse_fen<P: FromStr>(fen: &str) -> Result<P, Refusal> {
    fen.parse().or(Err(Refusal::BadPosition))
}

/// A layout is a board and the side to move, however far the game was that it came from.
pub(crate) fn start_of(position: &Position) -> Position {
    position.as_start(position.turn())
}
