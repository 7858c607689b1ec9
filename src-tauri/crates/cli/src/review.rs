//! `ataxx review`.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use ataxx_coach::Reviewer;
use ataxx_engine::Engine;
use indicatif::ProgressBar;

use crate::games::for_each_game;
use crate::output::Outcome;

pub(crate) fn run(path: &Path) -> Outcome {
    for_each_game(path, |mut pgn, _, output| {
        let (bar, stop) = (ProgressBar::new(pgn.moves.len() as u64), AtomicBool::new(false));
        let review =
            Reviewer::new(&Engine::default(), &stop).review(pgn.start, &pgn.moves, |_| bar.inc(1));
        bar.finish_and_clear();
        if let Some(review) = review {
            review.clear_marks(&mut pgn);
            review.annotate(&mut pgn);
        }
        writeln!(output, "{pgn}")?;
        output.flush()
    })
}
