//! The player's choices. These types are also the stored format: docs/stored-data.md.

use ataxx_coach::Auto;
use ataxx_engine::Level;
use ataxx_game::{Extras, Game, HeadStart, Seat, Seats};
use ataxx_rules::{Density, Layout, Position, Side, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, TimeControl};

const FIRST_LEVEL: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Options {
    pub setup: Setup,
    pub preferences: Preferences,
    #[serde(skip_serializing_if = "NearbyOptions::is_untouched")]
    #[ts(skip)]
    pub nearby: NearbyOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NearbyOptions {
    /// Until then the app opens no socket.
    pub opened: bool,
    /// Off the network except in the list or a nearby game.
    pub hidden: bool,
    /// In place of the generated one.
    pub name: Option<String>,
}

/// The New game sheet. Choices that don't apply, such as the level between friends, are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    pub opponent: Opponent,
    /// The opponent's level.
    pub level: u8,
    /// Whether Auto chooses the opponent's level instead.
    pub auto_level: bool,
    /// Red's level when two computers play.
    pub red_level: u8,
    /// Blue's. Until it is chosen, it is `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub blue_level: Option<u8>,
    /// The human's colour against the computer, and in an invitation.
    pub colour: Colour,
    pub width: u8,
    pub height: u8,
    pub barriers: Barriers,
    /// In percent of the board, for random barriers.
    pub density: u8,
    /// A built-in layout's id, or a FEN. It brings its own size.
    pub layout: String,
    /// Extra pieces for the one person here, or else for red. Below 0 they are the other side's.
    pub head_start: i8,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    Computer,
    /// Two people on this device.
    Friend,
    /// Two computers.
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    Red,
    Blue,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Barriers {
    None,
    Random,
    Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    pub sound: bool,
    pub haptics: bool,
    pub animation: bool,
    pub theme: Theme,
    pub coordinates: bool,
    pub confirm_moves: bool,
    pub display_size: DisplaySize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DisplaySize {
    Normal,
    Large,
    Largest,
}

impl NearbyOptions {
    fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: FIRST_LEVEL,
            auto_level: false,
            red_level: 6,
            blue_level: None,
            colour: Colour::Red,
            width: Size::STANDARD.width(),
            height: Size::STANDARD.height(),
            barriers: Barriers::None,
            density: 16,
            layout: "pillars".into(),
            head_start: 0,
            clock: None,
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            sound: true,
            haptics: true,
            animation: true,
            theme: Theme::System,
            coordinates: false,
            confirm_moves: false,
            display_size: DisplaySize::Normal,
        }
    }
}

impl Setup {
    pub(crate) fn first_game() -> Game {
        let seats = Seats { red: Seat::Human, blue: Seat::Computer { level: FIRST_LEVEL } };
        Game::new(Position::start(Size::STANDARD), seats)
    }

    /// Checks every choice, also those that don't apply: all of them are stored.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        self.game(0, Auto::default()).map(drop)
    }

    pub(crate) fn game(&self, seed: u32, auto: Auto) -> Result<Game, Refusal> {
        let (start, extras) = self.start(seed, false)?;
        Ok(Game::with_extras(start, self.seats(seed, auto)?, extras))
    }

    pub(crate) fn is_on_auto(&self) -> bool {
        self.auto_level && self.opponent == Opponent::Computer
    }

    pub(crate) fn start(&self, seed: u32, invitation: bool) -> Result<(Position, Extras), Refusal> {
        let pieces = u32::from(self.head_start.unsigned_abs());
        if pieces > HeadStart::MAX_PIECES {
            return Err(Refusal::BadHeadStart);
        }
        let alone = invitation || self.opponent == Opponent::Computer;
        let first = if alone { self.side(seed) } else { Side::Red };
        let side = if self.head_start > 0 { first } else { !first };
        let (start, head_start) = HeadStart::give(self.board(seed)?, side, pieces);
        let check = |it: TimeControl| {
            ataxx_game::TimeControl::new(it.seconds, it.increment).ok_or(Refusal::BadClock)
        };
        Ok((start, Extras { head_start, time_control: self.clock.map(check).transpose()? }))
    }

    fn board(&self, seed: u32) -> Result<Position, Refusal> {
        let size = Size::new(self.width.into(), self.height.into()).or(Err(Refusal::BadSize))?;
        let density = Density::new(self.density).ok_or(Refusal::BadDensity)?;
        let layout = match Layout::find(&self.layout) {
            Some(layout) => layout.start(),
            None => playable(self.layout.parse().or(Err(Refusal::UnknownLayout))?)?,
        };
        Ok(match self.barriers {
            Barriers::None => Position::start(size),
            Barriers::Random => density.start(size, seed.into()),
            Barriers::Layout => layout,
        })
    }

    fn seats(&self, seed: u32, auto: Auto) -> Result<Seats, Refusal> {
        let computer =
            |level| Level::new(level).map(|_| Seat::Computer { level }).ok_or(Refusal::BadLevel);
        let (red, chosen) = (computer(self.red_level)?, computer(self.level)?);
        let blue = self.blue_level.map_or(Ok(chosen), computer)?;
        let opponent = if self.auto_level { computer(auto.level())? } else { chosen };
        let human_as_red = Seats { red: Seat::Human, blue: opponent };
        Ok(match (self.opponent, self.side(seed)) {
            (Opponent::Friend, _) => Seats { red: Seat::Human, blue: Seat::Human },
            (Opponent::Watch, _) => Seats { red, blue },
            (Opponent::Computer, Side::Red) => human_as_red,
            (Opponent::Computer, Side::Blue) => human_as_red.swapped(),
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
