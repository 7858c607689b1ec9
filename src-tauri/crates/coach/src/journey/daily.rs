//! The daily challenge. It is worked out from the day alone, so every device has the same one.

use ataxx_engine::{Character, Level};
use ataxx_rules::{Cell, Density, Position, Side};

use super::goal::Goal;
use super::stage::{Mission, Stage};

pub(super) const ID_PREFIX: &str = "day-";

/// Each day takes the next mission, with the next of its boards and that share of barriers in percent.
/// Their number shares no factor with the eight characters or with a week, so every pairing comes up.
const ROUND: [(Mission, [&str; 3], u8); 9] = [
    (Mission::Duel, ["7x7", "6x7", "7x6"], 12),
    (Mission::Hexagons, ["hex4", "hex5", "hex4"], 16),
    (Mission::Comeback, ["7x7", "6x6", "6x7"], 12),
    (Mission::Barriers, ["8x8", "7x8", "7x7"], 28),
    (Mission::Clock, ["6x6", "hex4", "5x7"], 14),
    (Mission::Capture, ["7x7", "8x6", "7x8"], 8),
    (Mission::Hexagons, ["hex5", "hex4", "hex5"], 24),
    (Mission::Grow, ["6x7", "7x6", "6x8"], 18),
    (Mission::Jump, ["6x8", "8x7", "7x7"], 33),
];
const LEVELS: [u8; 5] = [3, 4, 3, 2, 4];
/// What the computer has more in a comeback.
const EXTRA_PIECES: usize = 2;

pub(super) fn id(day: u32) -> String {
    format!("{ID_PREFIX}{day}")
}

pub(super) fn challenge(day: u32) -> Stage {
    let (mission, sizes, percent) = in_turn(ROUND, day);
    let size = in_turn(sizes, day / ROUND.len() as u32).parse().expect("a test reads every size");
    let even = Density::new(percent).map_or(Position::start(size), |it| it.start(size, day.into()));
    let free = even.empty().len();
    let lead = Goal::WinBy(4 + free / 12);
    let others = match mission {
        Mission::Clock => [lead, Goal::TimeLeft(free)],
        Mission::Grow => [Goal::FewJumps(free / 6), lead],
        Mission::Capture | Mission::Jump => [Goal::Capture(3), lead],
        _ => [lead, Goal::NoHelp],
    };
    Stage {
        id: id(day),
        mission,
        start: if mission == Mission::Comeback { with_blue_ahead(even) } else { even },
        side: Side::Red,
        character: in_turn(Character::ALL, day),
        level: Level::new(in_turn(LEVELS, day)).expect("a test reads every level"),
        clock: (mission == Mission::Clock).then_some((4 * free.next_multiple_of(5), 0)),
        goals: [Goal::Win, others[0], others[1]],
    }
}

fn in_turn<T: Copy, const N: usize>(choices: [T; N], turn: u32) -> T {
    choices[turn as usize % N]
}

fn with_blue_ahead(even: Position) -> Position {
    let beside = |corner| (even.tiling().neighbours(corner) & even.empty()).iter();
    let extra = even.pieces(Side::Blue).iter().flat_map(beside).take(EXTRA_PIECES).collect();
    even.with(extra, Cell::Piece(Side::Blue.into()))
}
