//! A game as a front end sees it.

use ataxx_engine::Character;
use ataxx_game::{Game, Ply, Seats, Verdict};
use ataxx_protocol::Name;
use ataxx_rules::{AnyPosition, Colour, Ending, Outcome, Side};
use serde::Serialize;
use ts_rs::TS;

use super::board::{BoardView, MoveView, PerColour, PerSide, Target, last_move};
use super::extras::{ClockView, ExtrasView};
use super::journey::StageView;
use super::nearby::RemoteView;
use super::notice::EngineFault;
use crate::records::Occasion;

const LISTED_PLIES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub id: String,
    /// Names this state in a move.
    pub request: u32,
    pub seats: PerColour<Seat>,
    pub cast: Cast,
    /// Only in a stage of the journey, or a daily challenge.
    pub stage: Option<StageView>,
    pub board: BoardView,
    pub moves: MovesView,
    pub fen: String,
    /// Empty unless a human is to move.
    pub targets: Vec<Target>,
    pub result: Option<ResultView>,
    /// The side that has just had to pass.
    pub passed: Option<Side>,
    /// In a party, those who had no move in the last round, and those who lost their last piece in it.
    pub skipped: Vec<Colour>,
    pub knocked_out: Vec<Colour>,
    /// The plies left before the no-clone end, once it is near.
    pub countdown: Option<u32>,
    /// The level to offer after a win.
    pub next_level: Option<u8>,
    /// The one to offer after two losses.
    pub easier_level: Option<u8>,
    /// Whether Auto chose the computer's level.
    pub on_auto: bool,
    /// Whether it counts for the rating. None unless a person plays the built-in computer.
    pub rated: Option<bool>,
    /// What its end has done to the rating.
    pub rating: Option<RatingChange>,
    /// Why the built-in computer plays in place of the player's own engine.
    pub engine_fault: Option<EngineFault>,
    pub extras: ExtrasView,
    pub clock: Option<ClockView>,
    pub hint: Option<HintView>,
    pub paused: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_resign: bool,
    pub can_finish: bool,
    /// Only in a nearby game.
    pub remote: Option<RemoteView>,
}

/// Who is behind the seats of a game on this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Cast {
    /// The name of the player's own engine, if that is the computer.
    pub engine: Option<String>,
    pub character: Option<Character>,
    /// Those of the people. Against the computer it is the profile's, on a device that is shared.
    pub names: PerColour<Option<String>>,
    /// The wins of two people, this game's included. They follow each through the rematches.
    pub score: PerSide<u32>,
    /// The side that sits at the far end of the device, if two people face each other.
    pub face_to_face: Option<Side>,
}

/// The latest plies, in a form that costs each update little.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MovesView {
    /// The plies before them.
    pub skipped: usize,
    /// The first one's move number and side.
    pub number: u32,
    pub side: Colour,
    /// In a party, who made each.
    pub movers: Vec<Colour>,
    /// Between spaces.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RatingChange {
    /// None in the first rated game.
    pub before: Option<i32>,
    pub after: i32,
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Seat {
    Human,
    Computer { level: u8 },
    Remote { name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ResultView {
    /// Of two players.
    pub winner: Option<Side>,
    /// In a party. They count from 1, and a tie is shared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub places: Option<PerColour<u8>>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    WipeOut,
    BoardFull,
    NoMoves,
    NoClones,
    Resigned,
    OutOfTime,
    DrawAgreed,
    /// Not a draw: the game has no result.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HintView {
    Piece { from: String },
    Move { hinted: MoveView },
}

impl GameView {
    /// With only what the game itself knows.
    pub(crate) fn new(id: &str, game: &Game) -> Self {
        let position = game.position();
        let humans_turn = game.asked() == Some(ataxx_game::Seat::Human);
        let reachable = position.targets(position.mover()).iter().filter(|_| humans_turn);
        Self {
            id: id.into(),
            request: game.request().0,
            seats: PerColour::seats(position, game.seats(), ""),
            board: BoardView::new(position, last_move(game.plies())),
            cast: Cast::new(&Occasion::default(), game),
            stage: None,
            moves: MovesView::new(game),
            fen: position.to_string(),
            targets: reachable.map(|to| Target::new(position, to)).collect(),
            result: game.verdict().map(|verdict| ResultView::new(verdict, position)),
            passed: game.passed(),
            skipped: game.skipped(),
            knocked_out: game.knocked_out(),
            countdown: game.countdown(),
            next_level: None,
            easier_level: None,
            on_auto: false,
            rated: None,
            rating: None,
            engine_fault: None,
            extras: game.extras().into(),
            clock: None,
            hint: None,
            paused: game.is_paused(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_resign: game.resigner().is_some(),
            can_finish: game.can_finish(),
            remote: None,
        }
    }
}

impl MovesView {
    fn new(game: &Game) -> Self {
        let skipped = game.plies().len().saturating_sub(LISTED_PLIES);
        let plies = &game.plies()[skipped..];
        let first = plies.first().map_or(game.start(), |ply| &ply.before);
        let moves: Vec<_> = plies.iter().map(|ply: &Ply| ply.mv.to_string()).collect();
        let movers =
            plies.iter().filter(|_| first.is_party()).map(|ply| ply.before.mover()).collect();
        Self {
            skipped,
            number: first.move_number(),
            side: first.mover(),
            movers,
            text: moves.join(" "),
        }
    }
}

impl Cast {
    pub(crate) fn new(occasion: &Occasion, game: &Game) -> Self {
        let people = occasion.people_after(game);
        let person = |side: Side| &people[side as usize];
        let name = |colour: Colour| people[colour as usize].name.as_ref().map(Name::to_string);
        Self {
            engine: occasion.engine.clone(),
            character: occasion.character,
            names: PerColour::each(game.start(), name),
            score: PerSide::each(|side| person(side).wins),
            face_to_face: Side::BOTH.into_iter().find(|&side| person(side).sits_across),
        }
    }
}

impl PerColour<Seat> {
    /// `opponent` is the name for a remote seat.
    pub(crate) fn seats(position: &AnyPosition, seats: Seats, opponent: &str) -> Self {
        Self::each(position, |colour| match seats[colour] {
            ataxx_game::Seat::Human => Seat::Human,
            ataxx_game::Seat::Computer { level } => Seat::Computer { level },
            ataxx_game::Seat::Remote => Seat::Remote { name: opponent.into() },
        })
    }
}

impl ResultView {
    /// `position` is the last.
    pub(crate) fn new(verdict: Verdict, position: &AnyPosition) -> Self {
        let reason = match verdict {
            Verdict::Resigned(_) => Reason::Resigned,
            Verdict::OutOfTime(_) => Reason::OutOfTime,
            Verdict::DrawAgreed => Reason::DrawAgreed,
            Verdict::Abandoned => Reason::Abandoned,
            Verdict::Played(Outcome { ending, .. }) | Verdict::Placed(ending) => match ending {
                Ending::WipeOut => Reason::WipeOut,
                Ending::BoardFull => Reason::BoardFull,
                Ending::NoMoves => Reason::NoMoves,
                Ending::NoClones => Reason::NoClones,
            },
        };
        let places = || PerColour::each(position, |colour| position.place(colour));
        Self { winner: verdict.winner(), places: position.is_party().then(places), reason }
    }
}
