//! Mines the coach's puzzles from self-play. The same build always finds the same ones.

mod finding;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use ataxx_coach::{Grade, Puzzle, Theme};
use ataxx_engine::{Engine, Level};
use ataxx_rules::{Density, Layout, Position, Size};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::output::{self, print};
use crate::{files, levels};

/// Larger boards are hard to take in on a phone.
const SIZES: [&str; 9] = ["5x5", "6x5", "6x6", "7x6", "7x7", "7x7", "8x8", "hex4", "hex5"];
/// With more, the first grades would fill up with whatever is commonest.
const PUZZLES_A_GAME: usize = 3;

/// Keeps the built-in puzzles that still hold, since players have solved them, and adds to them. A
/// theme with fewer than `per_theme` gets more even in a grade that is full.
pub(crate) fn mine(out: &Path, per_grade: usize, per_theme: usize, most_games: u64) -> Result<()> {
    let is_rare =
        |all: &[Puzzle], theme| all.iter().filter(|it| it.theme == theme).count() < per_theme;
    let is_short =
        |all: &[Puzzle], grade| all.iter().filter(|it| it.grade == grade).count() < per_grade;
    let lacks_any = |all: &[Puzzle]| {
        Grade::ALL.iter().any(|&it| is_short(all, it))
            || Theme::ALL.iter().any(|&it| is_rare(all, it))
    };
    let mut all = Puzzle::all().to_vec();
    all.retain(finding::still_holds);
    let bar = output::progress_bar("games", most_games);
    let mut known: HashSet<_> = all.iter().map(|it| it.position).collect();
    let mut games = 0;
    while lacks_any(&all) && games < most_games {
        games += 1;
        let rng = &mut Pcg32::seed_from_u64(games);
        let (mut positions, mut taken) = (game(rng).unwrap_or_default(), Vec::<Theme>::new());
        positions.shuffle(rng);
        for position in positions {
            // Two of a theme from one game would mostly be the same idea a move apart.
            let is_wanted = |it: &Puzzle| {
                !taken.contains(&it.theme)
                    && (is_short(&all, it.grade) || is_rare(&all, it.theme))
                    && has_room(&all, it, per_grade)
            };
            let found = finding::puzzle_in(position.as_start(position.turn()), is_wanted);
            if let Some(puzzle) = found.filter(|it| known.insert(it.position)) {
                taken.push(puzzle.theme);
                all.push(puzzle);
            }
            if taken.len() == PUZZLES_A_GAME {
                break;
            }
        }
        bar.inc(1);
    }
    // Mixed, so that a grade does not begin with a hundred of one kind.
    all.shuffle(&mut Pcg32::seed_from_u64(0));
    all.sort_by_key(|it| it.grade);
    let lines: String = all.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    files::replace(out, lines.as_bytes())?;
    ensure!(!lacks_any(&all), "after {games} games, a grade or a theme still has too few puzzles");
    print(&format!("{} puzzles, after {games} games", all.len()))
}

fn has_room(all: &[Puzzle], puzzle: &Puzzle, per_grade: usize) -> bool {
    let of_grade = || all.iter().filter(|it| it.grade == puzzle.grade);
    let may_add = |is_such: fn(&Puzzle) -> bool| {
        let is_free = puzzle.grade == Grade::Easy || !is_such(puzzle);
        is_free || of_grade().filter(|it| is_such(it)).count() < per_grade / 5
    };
    of_grade().filter(|it| it.theme == puzzle.theme).count() < per_grade / 4
        && may_add(Puzzle::is_greedy)
        && may_add(Puzzle::is_the_only_clone)
}

fn game(rng: &mut Pcg32) -> Option<Vec<Position>> {
    let size: Size = SIZES.choose(rng)?.parse().ok()?;
    let density = Density::new(if rng.random() { 0 } else { rng.random_range(5..25) })?;
    let is_classic = size == Size::STANDARD_HEXAGON && rng.random();
    let start =
        if is_classic { Layout::CLASSIC.start() } else { density.start(size, rng.random()) };
    let red = rng.random_range(6..=9);
    let players = [Level::new(red)?, Level::new(red + rng.random_range(0..=2) - 1)?];
    Some(levels::play(&Engine::with_table_bytes(1 << 16), start, players, rng))
}
