//! What the session asks of the archive, and what it gets.

use std::collections::{BTreeMap, BTreeSet};

use ataxx_protocol::{Friend, Key, MatchId, Name, PlayerId, Secret, Table};
use ataxx_rules::Position;
use jiff::Timestamp;

use crate::api::{Notice, Refusal, Revision, SaveFault};
use crate::records::{
    Edit, GameId, GameRecord, Household, Options, ProfileId, Screen, SeatRecord, Slot, Step,
    StoredGame, StudyRecord,
};

pub struct StoreTask(pub(crate) Task);

pub(crate) enum Task {
    /// Also tries again all that has failed before.
    Save(Vec<Change>),
    DismissNotice,
    /// With their studies. A game that is being played comes with the task, and needs no reading.
    Read(Vec<(GameId, Option<StoredGame>)>),
    /// Up to `count` games, from `from` back in time.
    ReadPage {
        from: Option<String>,
        count: usize,
        with_studies: bool,
    },
    /// Follows up the import that began at this time.
    Revise(Revision, Timestamp),
    /// Reads a game, and locks it if it is a local one.
    Take(GameId),
    Delete(GameId),
    Restore(GameId),
    ReadLayouts,
    SaveLayout(Box<Layout>),
    DeleteLayout(Position),
    /// `spare` becomes the installation's key if it has none.
    ReadNearby {
        spare: Secret,
    },
    /// Whether any program that uses this folder may have the game that this player asks after.
    FindGame(PlayerId, MatchId),
}

pub(crate) enum Change {
    Game(Box<GameRecord>),
    Study(GameId, Box<StudyRecord>),
    /// For a game in which no person has moved.
    Discard(GameId),
    /// Marks a local game that is not on the screen as helped.
    Help(GameId),
    /// The games that this program is playing. It holds their locks.
    Playing(BTreeSet<GameId>),
    Screen(Screen),
    Options(Options),
    /// For the current profile.
    Progress(Step),
    Profile(ProfileId, Edit),
    Friend(Key, Friend),
    /// A guest's, or none once their game is finished.
    Seat(Key, Option<SeatRecord>),
}

pub struct Outcome {
    pub(crate) answer: Result<Answer, Refusal>,
    pub(crate) health: Health,
    /// Only when they could be read at last.
    pub(crate) options: Option<Box<Options>>,
    /// Only when it may have changed.
    pub(crate) household: Option<Box<Household>>,
}

impl Outcome {
    /// For a store that learns only afterwards that its changes did not last, and that keeps them
    /// for the next task.
    pub fn note_unstored(&mut self, cause: SaveFault) {
        self.health.notice = Some(Notice::CantSave { cause });
        (self.health.has_unsaved_play, self.health.needs_retry) = (true, true);
    }
}

pub(crate) enum Answer {
    /// Nothing has been asked yet.
    None,
    Done,
    Game(Box<StoredGame>),
    Page(Page),
    /// Those that there are, or those that a new one has replaced.
    Layouts(Vec<Layout>),
    Nearby(Box<NearbyFiles>),
    /// No program has the game.
    UnknownGame(PlayerId, MatchId),
}

#[derive(Default)]
pub(crate) struct Health {
    pub(crate) notice: Option<Notice>,
    /// They can still be read and taken.
    pub(crate) unsaved_games: BTreeSet<GameId>,
    /// Whether quitting would lose a move or a result.
    pub(crate) has_unsaved_play: bool,
    pub(crate) needs_retry: bool,
}

pub struct Startup {
    pub(crate) options: Options,
    pub(crate) household: Household,
    pub(crate) game: Resumed,
    pub(crate) offers_tutorial: bool,
    pub(crate) health: Health,
}

pub(crate) enum Resumed {
    Game(Box<StoredGame>),
    Nothing,
    /// A new game must only stand in, unsaved: the real one can't be read, or the role has none.
    StandIn,
}

/// Some games, the newest first.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) games: Vec<StoredGame>,
    /// The files among them that gave no game.
    pub(crate) left_out: Vec<String>,
    pub(crate) next: Option<GameId>,
}

/// One of the player's own.
pub(crate) struct Layout {
    pub(crate) name: Name,
    pub(crate) position: Position,
}

pub(crate) struct NearbyFiles {
    pub(crate) secret: Secret,
    pub(crate) friends: BTreeMap<Key, Friend>,
    /// The oldest first.
    pub(crate) tables: Vec<(Slot, Table)>,
    /// The one that was on the screen.
    pub(crate) shown: Option<GameId>,
    /// Of the guests at those tables.
    pub(crate) seats: Vec<SeatRecord>,
}
