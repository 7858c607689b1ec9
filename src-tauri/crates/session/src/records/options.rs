//! The player's choices. The page edits `Setup` and `Preferences` in the shape that is stored.

use std::path::PathBuf;

use ataxx_engine::Character;
use ataxx_rules::{Layout, Size, Tiling};
use ataxx_storage::Format;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) const FIRST_LEVEL: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub(crate) setup: Setup,
    pub(crate) preferences: Preferences,
    #[serde(skip_serializing_if = "NearbyOptions::is_untouched")]
    pub(crate) nearby: NearbyOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) engine: Option<OwnEngine>,
}

/// A UAI program that the player has chosen. Only the system's own dialog can name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEngine {
    pub program: PathBuf,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct NearbyOptions {
    /// Until then the app opens no socket.
    pub(crate) opened: bool,
    /// Off the network except in the list or a nearby game.
    pub(crate) hidden: bool,
    /// In place of the generated one.
    pub(crate) name: Option<String>,
    /// The generated one in the page's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) suggested_name: Option<String>,
}

/// The New game sheet. Choices that don't apply, such as the level between friends, are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    pub opponent: Opponent,
    /// None is the plain computer.
    pub character: Option<Character>,
    /// Of the people who play each other, red's first. One may be blank or missing.
    pub names: Vec<String>,
    /// Whether the second of them sits at the far end of the device.
    pub face_to_face: bool,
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
    pub colour: ColourChoice,
    /// With squares the next five choices apply, and otherwise those in `hexagons`.
    pub tiling: Tiling,
    pub width: u8,
    pub height: u8,
    pub barriers: Barriers,
    /// In percent of the board, for random barriers.
    pub density: u8,
    /// A built-in layout's id, or a FEN. It brings its own size.
    pub layout: String,
    pub hexagons: HexagonSetup,
    /// Extra pieces for the one person here, or else for red. Below 0 they are the other side's.
    pub head_start: i8,
    pub clock: Option<TimeControl>,
    pub party: PartySetup,
}

/// A party has these choices and the `names`, and none of the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct PartySetup {
    /// 3 or 4.
    pub players: u8,
    /// By colour: the computer's level, or none for a person.
    pub levels: [Option<u8>; 4],
    /// Of the hexagon for three.
    pub side: u8,
    /// Of the square for four.
    pub width: u8,
    /// Of the barriers, from 0 for none to 2.
    pub pattern: u8,
    /// A position to start from, in place of all but the levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fen: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct HexagonSetup {
    /// The cells along each side.
    pub side: u8,
    pub barriers: Barriers,
    pub density: u8,
    pub layout: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    Computer,
    /// Two people on this device.
    Friend,
    /// The player's own UAI program.
    Engine,
    /// Two computers.
    Watch,
    /// Three or four players on this device.
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ColourChoice {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    pub sound: bool,
    pub haptics: bool,
    pub animation: bool,
    pub theme: Theme,
    pub coordinates: bool,
    pub confirm_moves: bool,
    /// Whether the characters speak.
    pub lines: bool,
    pub display_size: DisplaySize,
    /// Whether the player has been told that help makes a game unrated.
    pub knows_of_rating: bool,
    /// A language tag. Without one the system's language is used.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<String>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    pub seconds: u32,
    /// In seconds.
    pub increment: u32,
}

impl Format for Options {}

impl Options {
    pub(crate) fn forget_engine(&mut self) {
        self.engine = None;
        if self.setup.opponent == Opponent::Engine {
            self.setup.opponent = Opponent::Computer;
        }
    }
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
            character: None,
            names: Vec::new(),
            face_to_face: false,
            level: FIRST_LEVEL,
            auto_level: false,
            red_level: 6,
            blue_level: None,
            colour: ColourChoice::Red,
            tiling: Tiling::Squares,
            width: Size::STANDARD.width(),
            height: Size::STANDARD.height(),
            barriers: Barriers::None,
            density: 16,
            layout: "pillars".into(),
            hexagons: HexagonSetup::default(),
            head_start: 0,
            clock: None,
            party: PartySetup::default(),
        }
    }
}

impl Default for PartySetup {
    fn default() -> Self {
        let levels = [None, None, Some(FIRST_LEVEL), Some(FIRST_LEVEL)];
        Self { players: 4, levels, side: 4, width: 8, pattern: 0, fen: None }
    }
}

impl Default for HexagonSetup {
    fn default() -> Self {
        let layout = Layout::CLASSIC.id().into();
        Self { side: 5, barriers: Barriers::Layout, density: 12, layout }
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
            lines: true,
            display_size: DisplaySize::Normal,
            knows_of_rating: false,
            language: None,
        }
    }
}
