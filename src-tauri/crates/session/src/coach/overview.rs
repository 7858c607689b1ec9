//! How far the player has come with the puzzles and the levels.

use ataxx_coach::{Climb, Puzzle, Results, Tally, rating_of};
use ataxx_engine::Level;

use crate::api::{ClimbView, LevelView, ProgressView, PuzzleSummary, PuzzlesView};
use crate::records::Progress;

pub(super) fn puzzles(today: u32, progress: &Progress) -> PuzzlesView {
    let summary = |it: &Puzzle| PuzzleSummary {
        grade: it.grade,
        theme: it.theme,
        solved: progress.has_solved(&it.position),
    };
    PuzzlesView {
        daily: Puzzle::of_the_day(today),
        puzzles: Puzzle::all().iter().map(summary).collect(),
        mistakes: progress.mistakes.iter().map(|it| progress.has_solved(&it.position)).collect(),
    }
}

/// Of those that are alike, the next that is unsolved, or else simply the next.
pub(super) fn puzzle_after(index: usize, themed: bool, progress: &Progress) -> Option<usize> {
    let (all, puzzle) = (Puzzle::all(), Puzzle::all().get(index)?);
    let is_alike = |&next: &usize| {
        all[next].grade == puzzle.grade && (!themed || all[next].theme == puzzle.theme)
    };
    let alike = || (1..=all.len()).map(|step| (index + step) % all.len()).filter(is_alike);
    alike()
        .find(|&next| next != index && !progress.has_solved(&all[next].position))
        .or(alike().next())
}

pub(super) fn mistake_after(index: usize, progress: &Progress) -> Option<usize> {
    let all = &progress.mistakes;
    let mut later = (1..all.len()).map(|step| (index + step) % all.len());
    later.find(|&next| !progress.has_solved(&all[next].position))
}

pub(super) fn progress(results: &Results) -> ProgressView {
    let level = |level| {
        let Tally { won, drawn, lost, helped } = results.tally(level);
        LevelView { rating: rating_of(level), won, drawn, lost, helped }
    };
    let step = |Climb { finished, after, .. }: Climb| ClimbView {
        result: finished.score,
        rating: after.points(),
        deviation: after.deviation(),
    };
    let rating = results.rating();
    ProgressView {
        rating: rating.map(|it| it.points()),
        provisional: rating.is_none_or(|it| it.is_provisional()),
        climb: results.climb().map(step).collect(),
        auto_level: results.auto().level(),
        levels: Level::all().map(level).collect(),
    }
}
