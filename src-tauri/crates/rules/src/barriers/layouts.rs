use crate::Position;

/// A named board. The id is stored in players' options, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    id: &'static str,
    rows: &'static str,
}

impl Layout {
    pub const ALL: [Self; 16] = [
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
    ];

    const fn new(id: &'static str, rows: &'static str) -> Self {
        Self { id, rows }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.id == id)
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn start(self) -> Position {
        format!("{} x", self.rows).parse().expect("the tests read every layout")
    }
}
