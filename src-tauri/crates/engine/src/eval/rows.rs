//! Which row of weights a square has, by its ring's class and its own state. Most such pairs can't
//! occur, and have none: a piece beside an enemy and an empty square is never safe.

use std::sync::OnceLock;

use ataxx_rules::Tiling;

use super::rings::{Classes, Neighbours};

/// Ours or theirs, each exposed or safe; or empty, and in reach of neither side, us, them or both.
pub const STATES: usize = 8;

pub const fn count(tiling: Tiling) -> usize {
    match tiling {
        Tiling::Squares => 29_986,
        Tiling::Hexagons => 1_646,
    }
}

pub struct Rows {
    pub(super) of_class: Vec<[u16; STATES]>,
    /// The class and the state of each row. Row 0 is a barrier's.
    pub meanings: Vec<(usize, usize)>,
}

impl Rows {
    pub fn get(tiling: Tiling) -> &'static Self {
        static ALL: [OnceLock<Rows>; 2] = [const { OnceLock::new() }; _];
        ALL[tiling as usize].get_or_init(|| Self::new(tiling))
    }

    fn new(tiling: Tiling) -> Self {
        let examples = &Classes::get(tiling).examples;
        let mut rows = Self { of_class: vec![[0; _]; examples.len()], meanings: vec![(0, 0)] };
        for (class, neighbours) in examples.iter().enumerate() {
            let possible = possible_states(neighbours);
            for state in (0..STATES).filter(|&state| possible[state]) {
                rows.of_class[class][state] = rows.meanings.len() as u16;
                rows.meanings.push((class, state));
            }
        }
        rows
    }
}

/// Any two squares of a ring are within a move of each other.
fn possible_states(neighbours: &Neighbours) -> [bool; STATES] {
    let [ours, theirs, empty] = [1, 2, 3].map(|content| neighbours.contains(&content));
    [empty, !(empty && theirs), empty, !(empty && ours), !(ours || theirs), !theirs, !ours, true]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_have_a_row_for_each_pair_that_can_occur() {
        for tiling in super::Tiling::BOTH {
            assert_eq!(super::Rows::get(tiling).meanings.len(), super::count(tiling));
        }
    }
}
