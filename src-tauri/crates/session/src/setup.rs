//! Makes games from the player's choices.

use ataxx_engine::{Level, Strength};
use ataxx_game::{Extras, Game, HeadStart, Seat, Seats};
use ataxx_protocol::{Name, NameError};
use ataxx_rules::{Density, Layout, Position, Side, Size, Tiling};

use crate::api::Refusal;
use crate::records::{
    Barriers, Colour, FIRST_LEVEL, Occasion, Opponent, OwnEngine, Person, Progress, Setup,
    TimeControl,
};

impl Setup {
    pub(crate) fn first_game() -> Game {
        let seats = Seats { red: Seat::Human, blue: Seat::Computer { level: FIRST_LEVEL } };
        Game::new(Position::start(Size::STANDARD), seats)
    }

    /// Checks every choice, also those that don't apply: all of them are stored.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        Tiling::BOTH.into_iter().try_for_each(|tiling| self.board(tiling, 0).map(drop))?;
        self.start(0, false).and(self.seats(0, None)).and(self.people()).map(drop)
    }

    pub(crate) fn game(
        &self,
        seed: u32,
        progress: &Progress,
        own: Option<&OwnEngine>,
    ) -> Result<(Game, Occasion), Refusal> {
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
                self.people()?
            } else {
                Default::default()
            },
            profile: progress.id,
            stage: None,
        };
        Ok((Game::with_extras(start, self.seats(seed, auto)?, extras), occasion))
    }

    fn people(&self) -> Result<[Person; 2], Refusal> {
        let person = |seat: usize| match Name::new(self.names.get(seat).map_or("", String::as_str))
        {
            Err(NameError::TooLong) => Err(Refusal::LongName),
            name => {
                Ok(Person { name: name.ok(), wins: 0, sits_across: self.face_to_face && seat == 1 })
            }
        };
        Ok([person(0)?, person(1)?])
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
        let computer =
            |level| Level::new(level).map(|_| Seat::Computer { level }).ok_or(Refusal::BadLevel);
        let (red, chosen) = (computer(self.red_level)?, computer(self.level)?);
        let blue = self.blue_level.map_or(Ok(chosen), computer)?;
        let opponent = auto.map_or(chosen, |it| Seat::Computer { level: it.level().number() });
        // If the engine fails, the top level takes over.
        let opponent = if self.opponent == Opponent::Engine {
            computer(Level::MAX.number())?
        } else {
            opponent
        };
        let human_as_red = Seats { red: Seat::Human, blue: opponent };
        Ok(match (self.opponent, self.side(seed)) {
            (Opponent::Friend, _) => Seats { red: Seat::Human, blue: Seat::Human },
            (Opponent::Watch, _) => Seats { red, blue },
            (Opponent::Computer | Opponent::Engine, Side::Red) => human_as_red,
            (Opponent::Computer | Opponent::Engine, Side::Blue) => human_as_red.swapped(),
        })
    }

    pub(crate) fn side(&self, seed: u32) -> Side {
        match self.colour {
            Colour::Red => Side::Red,
            Colour::Random if seed.is_multiple_of(2) => Side::Red,
            Colour::Blue | Colour::Random => Side::Blue,
        }
    }
}

pub(crate) fn playable(position: Position) -> Result<Position, Refusal> {
    position.outcome().map_or(Ok(position), |_| Err(Refusal::GameOver))
}

pub(crate) fn parse_fen(fen: &str) -> Result<Position, Refusal> {
    fen.parse().or(Err(Refusal::BadPosition))
}

/// A layout is a board and the side to move, however far the game was that it came from.
pub(crate) fn start_of(position: &Position) -> Position {
    position.as_start(position.turn())
}
