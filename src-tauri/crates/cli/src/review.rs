//! `ataxx review`.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use ataxx_coach::Reviewer;
use ataxx_engine::Engine;
use indicatif::ProgressBar;

use crate::games::for_each_game;
use crate::output::Outcome;

pub(crate) fn run(path: &Path) -> Outcome {
    let mut parties = 0;
    for_each_game(path, |mut pgn, _, output| {
        let Some(start) = pgn.start.of_two() else {
            parties += 1;
            return writeln!(output, "{pgn}").and_then(|()| output.flush());
        };
        let (bar, stop) = (ProgressBar::new(pgn.moves.len() as u64), AtomicBool::new(false));
        let review =
            Reviewer::new(&Engine::default(), &stop).review(start, &pgn.moves, |_| bar.inc(1));
        bar.finish_and_clear();
        if let Some(review) = review {
            review.clear_marks(&mut pgn);
            review.annotate(&mut pgn);
        }
        writeln!(output, "{pgn}")?;
        output.flush()
    })?;
    match parties {
        0 => Ok(()),
        _ => {
            Err(format!("a review needs two players, and {parties} of the games have more").into())
        }
    }
}
