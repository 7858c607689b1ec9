//! The network's vector code against a plain reading of its description.

use std::array;

use ataxx_engine::Engine;
use ataxx_engine::eval::Evaluator;
use ataxx_engine::eval::rings::Classes;
use ataxx_engine::eval::rows::Rows;
use ataxx_engine::eval::weights::{HIDDEN, LANES, Row, Weights, phase};
use ataxx_rules::bitboard::{self, Board, Grid, Job, Word};
use ataxx_rules::{Cell, Density, Position, Size, Square, Tiling};
use fearless_simd::{Level, Simd, dispatch};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::position;

const ROUND: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];

fn beside(square: Square, (right, up): (i8, i8)) -> Option<Square> {
    Square::new(square.file().checked_add_signed(right)?, square.rank().checked_add_signed(up)?)
}

fn row(position: &Position, square: Square) -> Option<Row> {
    let (us, tiling) = (position.turn(), position.tiling());
    let content = |square: Option<Square>| match square.map(|square| position.cell(square)) {
        None | Some(Cell::Barrier) => 0,
        Some(Cell::Piece(side)) => 1 + u8::from(side != us),
        Some(Cell::Empty) => 3,
    };
    let reaches = |side| usize::from(position.targets(side).contains(square));
    let state = match position.cell(square) {
        Cell::Barrier => return None,
        Cell::Empty => 4 + 2 * reaches(!us) + reaches(us),
        Cell::Piece(side) => {
            let side = side.side().unwrap();
            let safe = (tiling.neighbours(square) & position.targets(!side)).is_empty();
            2 * usize::from(side != us) + usize::from(safe)
        }
    };
    let (places, turns): (&[usize], _) = match tiling {
        Tiling::Squares => (&[0, 1, 2, 3, 4, 5, 6, 7], 4),
        Tiling::Hexagons => (&[0, 1, 3, 4, 5, 7], 6),
    };
    let count = places.len();
    let image = |start: usize, way: usize| {
        array::from_fn(|place| {
            let index = places.iter().position(|&it| it == place);
            let step = index.map(|index| ROUND[places[(start + way * index) % count]]);
            content(step.and_then(|step| beside(square, step)))
        })
    };
    let images: Vec<[u8; 8]> = (0..turns)
        .flat_map(|turn| [1, count - 1].map(|way| image(turn * count / turns, way)))
        .collect();
    let class = Classes::get(tiling).examples.iter().position(|example| images.contains(example));
    let row = Rows::get(tiling).meanings.iter().position(|&it| it == (class.unwrap(), state));
    Some(Weights::built_in(tiling).rows()[row.expect("this pair was thought impossible")])
}

fn plain_estimate(position: &Position) -> i32 {
    let (tiling, squares) = (position.tiling(), || position.size().squares());
    let weights = Weights::built_in(tiling);
    let weights = weights.heads();
    let rows: Vec<_> = squares().filter_map(|at| Some((at, row(position, at)?))).collect();
    let mut inputs = [0; 2 * LANES];
    for &(square, Row { own, .. }) in &rows {
        for lane in 0..LANES {
            let rank = |up| {
                let in_block = |at: Square| {
                    let is_near = at == square || tiling.neighbours(square).contains(at);
                    is_near && square.rank().checked_add_signed(up) == Some(at.rank())
                };
                rows.iter()
                    .filter(|(at, _)| in_block(*at))
                    .map(|(_, row)| row.shared[lane])
                    .sum::<i8>()
            };
            let sum = [rank(1), rank(0), own[lane]].into_iter().fold(rank(-1), i8::saturating_add);
            inputs[lane] += i32::from(sum.max(0));
            inputs[LANES + lane] = inputs[LANES + lane].max(sum.into());
        }
    }
    let empty = position.empty().len() as usize;
    let [ours, theirs] =
        [position.turn(), !position.turn()].map(|side| position.pieces(side).len());
    let lead = (40 + ours).saturating_sub(theirs).min(80) as usize;
    let phase = &weights.phases[phase(empty)];
    let hidden = |unit: usize| {
        let weighed =
            |input: usize| inputs[input] * i32::from(phase.hidden[input / 2][unit][input % 2]);
        let sum: i32 = (0..2 * LANES).map(weighed).sum();
        ((sum + weights.by_empty[empty][unit] + weights.by_lead[lead][unit]) / 1024).clamp(0, 8192)
    };
    ((0..HIDDEN).map(|unit| hidden(unit) * phase.output[unit]).sum::<i32>() + phase.output_bias)
        / 4096
}

/// The estimate with the word that a search would use: on this CPU's best instructions, and on
/// the fewest that this build has code for.
struct Estimates(Size);

impl Job for Estimates {
    type Output = [i32; 2];

    fn run<S: Simd, W: Word>(self, _: S, grid: &Grid<W>, board: Board<W>) -> [i32; 2] {
        #[cfg(feature = "test-plain-code")]
        let fewest = Level::fallback();
        #[cfg(not(feature = "test-plain-code"))]
        let fewest = Level::baseline();
        let weights = Weights::built_in(self.0.tiling());
        let mut evaluator = Evaluator::new(&weights, self.0, grid);
        [Level::new(), fewest]
            .map(|level| dispatch!(level, simd => evaluator.evaluate(simd, grid, &board)).score)
    }
}

#[test]
fn every_path_gives_the_plain_estimate_on_every_shape() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for (seed, size) in (0..).zip(Size::all()) {
        let start = Density::new(seed as u8 % 4 * 10).unwrap().start(size, seed);
        let next = |at: &Position| at.play(*at.legal_moves().choose(rng)?).ok();
        for position in std::iter::successors(Some(start), next).step_by(40).take(6) {
            let plain = plain_estimate(&position);
            assert_eq!(Engine::default().estimate(&position), plain, "{position}");
            assert_eq!(bitboard::run(&position, Estimates(size)), [plain; 2], "{position}");
        }
    }
}

#[test]
fn an_estimate_depends_on_neither_colour_nor_place_nor_size() {
    let estimates = [
        "xxo2/1xo2/2-1o/3oo/x3o x",
        "oox2/1ox2/2-1x/3xx/o3x o",
        "2oxx/2ox1/o1-2/oo3/o3x x",
        "x3o/3oo/2-1o/1xo2/xxo2 x",
        "xxo2--/1xo2--/2-1o--/3oo--/x3o--/-------/------- x",
        "----------/----------/----------/----------/-----xxo2/-----1xo2/-----2-1o/-----3oo/-----x3o/---------- x",
    ]
    .map(|fen| Engine::default().estimate(&position(fen)));
    assert_eq!(estimates, [estimates[0]; 6]);
}

#[test]
fn the_built_in_weights_have_this_layout_and_know_who_is_ahead() {
    for tiling in Tiling::BOTH {
        let weights = Weights::built_in(tiling);
        assert_eq!(Weights::from_bytes(weights.as_bytes()).map(|it| it.tiling()), Some(tiling));
        assert!(Weights::from_bytes(&weights.as_bytes()[1..]).is_none());
    }
    for fen in
        ["xxxx3/xxxx3/xxxx3/xxx4/7/5oo/5oo ?", "---2oo/--4o/-6/xxx4/xxxx2-/xxxx1--/xxxx--- ? hex"]
    {
        let estimate = |side| Engine::default().estimate(&position(&fen.replace('?', side)));
        assert!(estimate("x") > 250 && estimate("o") < -250, "{fen}");
    }
}
