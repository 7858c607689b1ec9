//! The tutorial: small boards, each learned by one move of red's. Six teach the rules, and six a theme.

use ataxx_rules::{Move, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Clone,
    Jump,
    Capture,
    Hole,
    Barriers,
    End,
    #[serde(untagged)]
    Theme(Theme),
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub topic: Topic,
    fen: &'static str,
    /// Blue's move, which is shown first.
    prelude: Option<&'static str>,
    /// One of the moves that pass it.
    example: &'static str,
}

impl Lesson {
    pub const ALL: [Self; 12] = [
        Self::new(Topic::Clone, "4o/5/2x2/5/5 x", None, "b3"),
        Self::new(Topic::Jump, "4o/5/5/1x3/5 x", None, "b2d2"),
        Self::new(Topic::Capture, "2o1o/3o1/1x1o1/2oo1/5 x", None, "c3"),
        Self::new(Topic::Hole, "5/1ooo1/1ooo1/1ooo1/x4 o", Some("c3c5"), "a1c3"),
        Self::new(Topic::Barriers, "2-1o/2-oo/1x-2/2-o1/2-2 x", None, "b3d3"),
        Self::new(Topic::End, "ooooo/ooooo/xx1oo/xxxoo/xxxxo x", None, "c3"),
        Self::strategy(Theme::WipeOut, "x3o/3oo/2x2/xx3/x3x x", "c3d5"),
        Self::strategy(Theme::CloseHole, "xx--2/x1x3/xo--2/xoo3/2--1o x", "b4"),
        Self::strategy(Theme::SafeCapture, "4o/2ooo/1oooo/1xxx1/1xxx1 x", "e2"),
        Self::strategy(Theme::QuietClone, "2-1x/1xxx1/--x--/1oooo/o1-1o x", "a4"),
        Self::strategy(Theme::WallOff, "2xooo/1-xo-o/1-xx-1/1-xx-o/2xxoo x", "b5"),
        Self::strategy(Theme::ForcePass, "2xxoo/1xxxoo/1xxxxx/1ooooo/3ooo x", "b3c1"),
    ];

    const fn strategy(theme: Theme, fen: &'static str, example: &'static str) -> Self {
        Self::new(Topic::Theme(theme), fen, None, example)
    }

    const fn new(
        topic: Topic,
        fen: &'static str,
        prelude: Option<&'static str>,
        example: &'static str,
    ) -> Self {
        Self { topic, fen, prelude, example }
    }

    pub fn start(&self) -> Position {
        self.fen.parse().expect("a test plays every lesson")
    }

    pub fn prelude(&self) -> Option<Move> {
        self.prelude?.parse().ok()
    }

    pub fn example(&self) -> Option<Move> {
        self.example.parse().ok()
    }

    /// Any move passes that does what the lesson asks. `position` is the one after any prelude.
    pub fn is_passed_by(&self, position: &Position, mv: Move) -> bool {
        let takes = mv.to().map_or(0, |to| position.captures(to).len());
        match self.topic {
            Topic::Clone | Topic::End => mv.is_clone(),
            Topic::Jump => matches!(mv, Move::Jump { .. }),
            Topic::Capture => takes == 4,
            Topic::Hole => takes == 8,
            Topic::Barriers => takes == 3,
            Topic::Theme(theme) => Theme::of(position, &[mv]) == Some(theme),
        }
    }
}
