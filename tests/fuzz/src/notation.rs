//! FEN and PGN: whatever is read can be played on, and is written so that it reads back.

use ataxx_engine::Engine;
use ataxx_game::HeadStart;
use ataxx_rules::{AnyPosition, Contents, PgnReader};

use crate::common::bytes;

pub(crate) fn fen(input: &[u8]) {
    match String::from_utf8_lossy(input).parse::<AnyPosition>() {
        Err(error) => assert_harmless(&error.to_string()),
        Ok(position) => {
            assert_eq!(position.to_string().parse(), Ok(position));
            let moves = position.legal_moves();
            assert_eq!(moves.is_empty(), position.ending().is_some());
            for mv in moves.into_iter().step_by(7) {
                assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
                position.play(mv).unwrap();
            }
            let Some(position) = position.of_two() else { return };
            Engine::with_table_bytes(8).estimate(&position);
            let (start, given) = HeadStart::give(position, position.turn(), 4);
            assert!(given.is_none() || start.outcome().is_none());
        }
    }
}

pub(crate) fn pgn(input: &[u8]) {
    match Contents::of(input) {
        Err(error) => assert_harmless(&error.to_string()),
        Ok(Contents::Position(Err(error))) => assert_harmless(&error.to_string()),
        Ok(Contents::NotText(kind)) => assert_harmless(&kind.to_string()),
        Ok(_) => {}
    }
    for game in PgnReader::new(input) {
        match game {
            Err(error) => assert_harmless(&error.to_string()),
            Ok((pgn, end)) => {
                let written = pgn.to_string();
                assert_harmless(&written.replace('\n', ""));
                let again: Vec<_> =
                    PgnReader::new(written.as_bytes()).map(Result::unwrap).collect();
                let [(read, read_end)] = &again[..] else { panic!("{written}") };
                assert_eq!((&read.moves, read.result, read_end), (&pgn.moves, pgn.result, &end));
                assert_eq!(read.to_string(), written);
            }
        }
    }
}

/// Nothing in it can steer a terminal.
pub(crate) fn assert_harmless(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

pub(crate) fn fens() -> Vec<Vec<u8>> {
    bytes(&[
        "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1",
        "x8o/10/10/10/4--4/10/10/10/10/o8x o 99 4294967295",
        "P5p/7/3*3/7/7/7/p5P[] w - - 0 1",
        "ooooo/ooooo/xx1oo/xxxoo/xxxxo b",
        "---g-xx/--ggg-g/-gg-ogg/ggxxxxx/g-xx-x-/oooox--/1ooo--- o 0 35 hex party",
        "xx-ogg/x-oogg/gg-ogg/-gg1oo/-gg-yy/yggyyy y 1 32 party",
    ])
}

pub(crate) fn pgns() -> Vec<Vec<u8>> {
    let game = "Club night\r\n[Event \"a \\\"b\\\"\"]\n[black \"Åsa\"]\n[Result \"0-1\"]\n\n\
        { Before } 1. g2?! { Slow } (1. b7 (1. a6) a2) a2 $14 2.A7-C5 ; to the end\n P@b1 0-1\n\n";
    let passes =
        "[FEN \"oxx2/xxx2/xxx2/5/5 o 0 9\"]\n9... pass 10. d5 e5 0000 c3d3 1/2-1/2 1. g2 *";
    let utf_16 = "\u{feff}".encode_utf16().chain(game.encode_utf16()).flat_map(u16::to_le_bytes);
    let fairy =
        "[White \"Ann\"]\n[FEN \"P1P1p/5/2*2/5/p3P w 0 1\"]\n1. Pab3 P@a2!+- 2. Pc1 ± 0-0 { Late }";
    let positions = "Openings\n1. x3o/5/5/5/o3x x\nFEN: \"x3o/5/5/5/o3x o\"";
    bytes(&[game, passes, fairy, positions]).into_iter().chain([utf_16.collect()]).collect()
}
