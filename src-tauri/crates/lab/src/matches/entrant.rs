//! Who plays in a match, and for how long.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};

pub(super) const NODE_TIME: Duration = Duration::from_micros(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    Clock {
        time: Duration,
        increment: Duration,
    },
    /// A clock on which each node takes [`NODE_TIME`].
    NodeClock {
        time: Duration,
        increment: Duration,
    },
    MoveTime(Duration),
    Nodes(u64),
    Depth(u8),
}

/// `1000+10` is a clock and its increment in milliseconds, and `200000+2000nodes` one in nodes.
/// The others are `20ms`, `5000nodes` and `6plies`, each for one move.
impl FromStr for Pace {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let millis = |text: &str| Some(Duration::from_millis(text.parse::<u32>().ok()?.into()));
        let clock = |(time, increment)| {
            Some(Self::Clock { time: millis(time)?, increment: millis(increment)? })
        };
        let nodes = |text: &str| Some(NODE_TIME * text.parse::<u32>().ok()?);
        let node_clock = |(time, increment)| {
            Some(Self::NodeClock { time: nodes(time)?, increment: nodes(increment)? })
        };
        (text.split_once('+').and_then(clock))
            .or_else(|| text.strip_suffix("nodes")?.split_once('+').and_then(node_clock))
            .or_else(|| millis(text.strip_suffix("ms")?).map(Self::MoveTime))
            .or_else(|| text.strip_suffix("nodes")?.parse().ok().map(Self::Nodes))
            .or_else(|| text.strip_suffix("plies")?.parse().ok().map(Self::Depth))
            .context("write a pace as 1000+10, 200000+2000nodes, 20ms, 5000nodes or 6plies")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A program that speaks UAI.
    Program(PathBuf),
    /// This build's engine, with these weights or its own.
    BuiltIn(Option<PathBuf>),
}

/// A program, a `.bin` file of weights, or `built-in`. After commas come its own `pace=` and its
/// UAI options, such as `Threads=2`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) kind: Kind,
    pub(crate) pace: Option<Pace>,
    pub(crate) options: Vec<(String, String)>,
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',');
        let kind = match parts.next().unwrap_or_default() {
            "built-in" => Kind::BuiltIn(None),
            path if path.ends_with(".bin") => Kind::BuiltIn(Some(path.into())),
            path => Kind::Program(path.into()),
        };
        let mut entrant = Self { kind, pace: None, options: Vec::new() };
        for part in parts {
            match part.split_once('=') {
                Some(("pace", pace)) => entrant.pace = Some(pace.parse()?),
                Some((name, value)) if !part.contains(char::is_control) => {
                    entrant.options.push((name.into(), value.into()));
                }
                _ => bail!("{part:?} is not of the form NAME=VALUE"),
            }
        }
        Ok(entrant)
    }
}
