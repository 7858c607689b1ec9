//! Reads stages.txt, which docs/journey.md describes.

use ataxx_engine::{Character, Level};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::goal::Goal;
use super::stage::Stage;

/// A test makes sure that no line is skipped but the comments.
pub(super) fn stages(text: &str) -> Vec<Stage> {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(stage).collect()
}

fn stage(line: &str) -> Option<Stage> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [id, mission, character, level, side, clock, first, second, third, ref fen @ ..] =
        words[..]
    else {
        return None;
    };
    Some(Stage {
        id: id.into(),
        mission: named(mission)?,
        start: fen.join(" ").parse().ok()?,
        side: named(side)?,
        character: Character::find(character)?,
        level: Level::new(level.parse().ok()?)?,
        clock: match clock.split_once('+') {
            Some((seconds, increment)) => Some((seconds.parse().ok()?, increment.parse().ok()?)),
            None if clock == "-" => None,
            None => return None,
        },
        goals: [goal(first)?, goal(second)?, goal(third)?],
    })
}

fn named<'a, T: Deserialize<'a>>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

fn goal(word: &str) -> Option<Goal> {
    let (name, count) = match word.split_once(':') {
        Some((name, count)) => (name, Some(count.parse().ok()?)),
        None => (word, None),
    };
    Some(match (name, count) {
        ("win", None) => Goal::Win,
        ("wipeOut", None) => Goal::WipeOut,
        ("noHelp", None) => Goal::NoHelp,
        ("winBy", Some(pieces)) => Goal::WinBy(pieces),
        ("winWithin", Some(moves)) => Goal::WinWithin(moves),
        ("keep", Some(pieces)) => Goal::Keep(pieces),
        ("capture", Some(pieces)) => Goal::Capture(pieces),
        ("fewJumps", Some(jumps)) => Goal::FewJumps(jumps),
        ("timeLeft", Some(seconds)) => Goal::TimeLeft(seconds),
        _ => return None,
    })
}
