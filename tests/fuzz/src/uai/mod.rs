//! UAI lines, through the program's own reader and into a short search.

#[path = "../../../../src-tauri/crates/cli/src/uai/command.rs"]
#[allow(dead_code, reason = "only the commands that reach the engine are carried out")]
mod command;
#[path = "../../../../src-tauri/crates/cli/src/uai/options.rs"]
mod options;

use std::sync::atomic::AtomicBool;

use ataxx_engine::{Clock, Engine, Level, Query};
use ataxx_party::{Limits, Strength};
use ataxx_rules::{Position, Size};
use command::Command;
use options::Setting;

use crate::common::bytes;
use crate::notation::assert_harmless;

const MAX_NODES: u64 = 300;

pub(crate) fn run(input: &[u8]) {
    let (engine, stop) = (Engine::with_table_bytes(1 << 10), AtomicBool::new(false));
    let (mut position, mut query, mut level) =
        (*Position::start(Size::STANDARD), Query::default(), None);
    for line in String::from_utf8_lossy(input).lines().take(8) {
        match command::parse(line) {
            Err(error) => assert_harmless(&error),
            Ok(Command::Position(new)) => position = new,
            Ok(Command::Moves(moves)) => match command::after_moves(position, &moves) {
                Ok(new) => position = new,
                Err(error) => assert_harmless(&error),
            },
            Ok(Command::Set(Setting::MultiPV, lines)) => query.lines = lines,
            Ok(Command::Set(Setting::Level, number)) => level = Level::new(number as u8),
            Ok(Command::SetCharacter(character)) => query.character = character,
            Ok(Command::Go(go)) => {
                go.ignored.iter().for_each(|cause| assert_harmless(cause));
                let (limits, increment, moves_to_go) =
                    (&mut query.limits, go.increments[0], go.moves_to_go);
                (limits.depth, limits.time) = (go.depth, go.move_time);
                limits.nodes = Some(go.nodes.unwrap_or(MAX_NODES).min(MAX_NODES));
                limits.clock =
                    go.times[0].map(|remaining| Clock { remaining, increment, moves_to_go });
                query.moves =
                    go.moves.iter().filter_map(|it| position.parse_move(it).ok()).collect();
                let best = match (position.of_two(), level) {
                    (Some(two), Some(level)) => engine.play_within(&two, level, 1, &query, &stop),
                    (Some(two), None) => {
                        engine.search(&two, &query, &stop, |_| ()).map(|it| it.best())
                    }
                    (None, _) => {
                        let strength = Strength::of_level(level.unwrap_or(Level::MAX).number());
                        let limits = Limits { nodes: query.limits.nodes, time: go.move_time };
                        let moves = position.legal_moves();
                        strength.choose(&position, moves, 1, limits, &stop).map(|it| it.mv)
                    }
                };
                assert_eq!(
                    best.is_some_and(|mv| position.play(mv).is_ok()),
                    position.ending().is_none()
                );
            }
            Ok(_) => {}
        }
    }
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    bytes(&[
        "uai\nisready\nuainewgame\nposition startpos moves g2 a2 a7c5\ngo depth 3 nodes 50\nstop\nd\neval",
        "setoption name MultiPV value 3\nposition fen x3o/5/2-2/5/o3x o 95 1\ngo btime 100 binc 5 movestogo 3",
        "setoption name Level value 9\nposition fen oxx2/xxx2/xxx2/5/5 o moves 0000\ngo movetime 5 searchmoves d5 c3d3",
        "position fen x8o/10/10/10/10/10/10/10/10/o8x x\ngo mate 2 wtime -1 winc 0 infinite\nperft 1\nquit",
        "setoption name Character value trixie\nsetoption name Level value 3\ngo",
        "position fen x4o/6/6/6/6/y4g x 0 1 party moves b6 e6\ngo movetime 5",
        "moves P@g2 Pc3\ngo ponder nodes 50 simulations 50 btime 1000.5 depth",
    ])
}
