//! `ataxx games`, and the reading of a file that `ataxx review` shares.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use ataxx_rules::{AnyPosition, Contents, Pgn};

use crate::output::{Outcome, cant_write, say};

pub(crate) fn run(path: &Path) -> Outcome {
    for_each_game(path, |pgn, end, output| writeln!(output, "{end}\t{}", pgn.result.as_str()))
}

/// `write` gets each good game with its last position. A bad one is named, and fails the run.
pub(crate) fn for_each_game(
    path: &Path,
    mut write: impl FnMut(Pgn, AnyPosition, &mut dyn Write) -> io::Result<()>,
) -> Outcome {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| format!("can't open {path:?}: {error}"))?)
    };
    let contents = Contents::of(input).map_err(|error| format!("can't read {path:?}: {error}"))?;
    let games = match contents {
        Contents::Games(games) => games,
        Contents::Position(_) => Err(format!("{path:?} holds a position (FEN), not games (PGN)"))?,
        Contents::Positions => Err(format!("{path:?} holds positions (FEN), not games (PGN)"))?,
        Contents::NotText(kind) => Err(format!("can't read {path:?}: {kind}"))?,
    };
    let (mut output, mut all, mut bad) = (BufWriter::new(io::stdout().lock()), 0_u64, 0_u64);
    for game in games {
        all += 1;
        match game {
            Ok((pgn, end)) => write(pgn, end, &mut output).map_err(cant_write)?,
            Err(error) => {
                bad += 1;
                // On a terminal the message then stands where its game would.
                output.flush().map_err(cant_write)?;
                say(&format!("ataxx: {error}"));
            }
        }
    }
    output.flush().map_err(cant_write)?;
    if all == 0 {
        say(&format!("ataxx: {path:?} holds no games"));
    }
    if bad == 0 {
        Ok(())
    } else {
        Err(format!("{bad} of {all} games in {path:?} can't be read").into())
    }
}
