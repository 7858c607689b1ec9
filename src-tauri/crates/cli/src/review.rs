//! `ataxx review`.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use ataxx_coach::{Cause, Judgement, Mark, Review, Reviewer, Slip};
use ataxx_engine::Engine;
use ataxx_rules::{Note, Pgn, Side};
use indicatif::ProgressBar;

use crate::games::for_each_game;
use crate::output::Outcome;

const GLYPHS: [(Mark, u8); 3] = [(Mark::Inaccuracy, 6), (Mark::Mistake, 2), (Mark::Blunder, 4)];
/// Our comments start with it, so that a second review replaces them.
const BETTER: &str = "Better: ";

pub(crate) fn run(path: &Path) -> Outcome {
    for_each_game(path, |mut pgn, _, output| {
        let (bar, stop) = (ProgressBar::new(pgn.moves.len() as u64), AtomicBool::new(false));
        let review =
            Reviewer::new(&Engine::default(), &stop).review(pgn.start, &pgn.moves, |_| bar.inc(1));
        bar.finish_and_clear();
        review.inspect(|review| annotate(&mut pgn, review));
        writeln!(output, "{pgn}")?;
        output.flush()
    })
}

fn annotate(pgn: &mut Pgn, review: &Review) {
    let slipped =
        |plies: usize| plies.checked_sub(1).and_then(|ply| review.moves.get(ply)?.slip).is_some();
    pgn.notes.retain(|(plies, note)| match note {
        Note::Glyph(glyph) if GLYPHS.iter().any(|(_, ours)| ours == glyph) => false,
        Note::Comment(text) => !text.starts_with(BETTER),
        // A move can carry only one mark.
        _ => note.mark().is_none() || !slipped(*plies),
    });
    let ours =
        (1..).zip(&review.moves).flat_map(|(plies, it)| notes(it).map(move |note| (plies, note)));
    pgn.notes.splice(..0, ours);
    pgn.notes.sort_by_key(|&(plies, _)| plies);

    for side in Side::BOTH {
        let name = format!("{}Accuracy", Pgn::tag_of(side));
        pgn.tags.retain(|(other, _)| *other != name);
        pgn.tags.extend(review.accuracy(side).map(|percent| (name, percent.round().to_string())));
    }
}

fn notes(judgement: &Judgement) -> impl Iterator<Item = Note> + use<> {
    let &Judgement { side, best, played, slip, .. } = judgement;
    slip.into_iter().flat_map(move |Slip { mark, better, cause }| {
        let glyph =
            GLYPHS.into_iter().find(|&(other, _)| other == mark).map(|(_, it)| Note::Glyph(it));
        let cause =
            cause.map(|cause| format!(" This {}.", wording(cause, !side))).unwrap_or_default();
        let chances = format!("The chances fall from {}% to {}%.", best.round(), played.round());
        glyph.into_iter().chain([Note::Comment(format!("{BETTER}{better}.{cause} {chances}"))])
    })
}

fn wording(cause: Cause, opponent: Side) -> String {
    let opponent = if opponent == Side::Red { "red" } else { "blue" };
    match cause {
        Cause::MissesWin { moves } => format!("misses a win in {moves}"),
        Cause::AllowsWin { moves } => format!("lets {opponent} win in {moves}"),
        Cause::LeavesHole { takes } => format!("leaves a hole where {opponent} takes {takes}"),
        Cause::AllowsCapture { takes } => format!("lets {opponent} take {takes}"),
        Cause::MissesCapture { takes } => format!("misses a capture of {takes}"),
        Cause::NeedlessJump => "jumps where a clone would gain a piece".into(),
    }
}
