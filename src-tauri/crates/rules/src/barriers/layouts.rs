use crate::{Position, Tiling};

/// A named board. The id is stored in players' options, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    id: &'static str,
    rows: &'static str,
    tiling: Tiling,
}

impl Layout {
    pub const ALL: [Self; 25] = [
        Self::new("pebble", "x3o/5/2-2/2-2/5/o3x"),
        Self::new("well", "x4o/6/1-2-1/1-2-1/6/o4x"),
        Self::new("pillars", "x5o/7/2-1-2/7/2-1-2/7/o5x"),
        Self::new("fountain", "x5o/7/3-3/2---2/3-3/7/o5x"),
        Self::new("hourglass", "x5o/7/-5-/--3--/-5-/7/o5x"),
        Self::new("compass", "x2-2o/3-3/7/--3--/7/3-3/o2-2x"),
        Self::new("lagoon", "x5o/2---2/1-3-1/7/1-3-1/2---2/o5x"),
        Self::new("stones", "x5o/3-3/1-3-1/3-3/1-3-1/3-3/o5x"),
        Self::new("weir", "x5o/7/7/1--1--1/7/7/o5x"),
        Self::new("canal", "x3o/5/1-1-1/1-1-1/5/1-1-1/1-1-1/5/o3x"),
        Self::new("harbour", "x2--2o/8/2-2-2/-6-/-6-/2-2-2/8/o2--2x"),
        Self::new("butterfly", "x6o/8/1--2--1/2-2-2/2-2-2/1--2--1/8/o6x"),
        Self::new("strait", "x3--3o/4--4/10/10/4--4/o3--3x"),
        Self::new("snowflake", "x7o/4-4/2-3-2/9/1-1-1-1-1/9/2-3-2/4-4/o7x"),
        Self::new("atoll", "x7o/9/3---3/2-3-2/9/2-3-2/3---3/9/o7x"),
        Self::new("islands", "x8o/10/2--2--2/2-4-2/4--4/4--4/2-4-2/2--2--2/10/o8x"),
        Self::CLASSIC,
        Self::hexagon("hub", "---x2o/--5/-6/o2-2x/6-/5--/x2o---"),
        Self::hexagon("daisy", "---x2o/--2-2/-1-2-1/o5x/1-2-1-/2-2--/x2o---"),
        Self::hexagon(
            "hive",
            "----x3o/---1-2-1/--3-3/-2-2-2/o-2-2-x/2-2-2-/3-3--/1-2-1---/x3o----",
        ),
        Self::hexagon("star", "----x1-1o/---6/---5-/-8/o3-3x/8-/-5---/6---/x1-1o----"),
        Self::hexagon("ring", "----x3o/---6/--7/-3--3/o2---2x/3--3-/7--/6---/x3o----"),
        Self::hexagon("crown", "----x3o/---2--2/--1-3-1/-1-4-1/o7x/1-4-1-/1-3-1--/2--2---/x3o----"),
        Self::hexagon("bridge", "----x3o/---6/--5--/-5--1/o7x/1--5-/--5--/6---/x3o----"),
        Self::hexagon("lantern", "----x3o/---6/--2-1-2/-3-4/o1-3-1x/4-3-/2-1-2--/6---/x3o----"),
    ];
    /// The hexagon with three holes that Hexxagon is played on.
    pub const CLASSIC: Self =
        Self::hexagon("classic", "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/6---/x3o----");

    const fn new(id: &'static str, rows: &'static str) -> Self {
        Self { id, rows, tiling: Tiling::Squares }
    }

    const fn hexagon(id: &'static str, rows: &'static str) -> Self {
        Self { id, rows, tiling: Tiling::Hexagons }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.id == id)
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn tiling(self) -> Tiling {
        self.tiling
    }

    pub fn start(self) -> Position {
        let fen = format!("{} x{}", self.rows, self.tiling.fen_ending());
        fen.parse().expect("the tests read every layout")
    }
}
