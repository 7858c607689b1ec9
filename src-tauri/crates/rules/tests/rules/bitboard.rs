use ataxx_rules::Position;
use ataxx_rules::bitboard::{self, Board, Grid, Job, Step, Word};
use fearless_simd::Simd;

/// The moves that the board allows, of every pair of indices.
struct Allowed;

impl Job for Allowed {
    type Output = Vec<String>;

    fn run<S: Simd, W: Word>(self, _: S, grid: &Grid<W>, board: Board<W>) -> Vec<String> {
        let steps = (0..128).flat_map(|from| (0..128).map(move |to| Step { from, to }));
        steps
            .filter(|&step| board.allows(grid, step))
            .map(|step| grid.to_move(step).to_string())
            .collect()
    }
}

#[test]
fn a_board_allows_its_legal_moves_and_no_other_step() {
    for fen in [
        "xoo4/x-o1x-1/x1o1xxx/1oo2x1/1oo1x2/1-1x1-1/1ox1ooo o",
        "x6x/8/8/3o4/8/8/8/x6x x",
        "x8x/10/10/10/4-5/4o5/10/10/10/x8x x",
        "x--4/---4/---4/7/7/7/o6 x",
    ] {
        let position: Position = fen.parse().unwrap();
        let mut legal: Vec<String> =
            position.legal_moves().iter().map(ToString::to_string).collect();
        let mut allowed = bitboard::run(&position, Allowed);
        legal.sort();
        allowed.sort();
        assert_eq!(allowed, legal, "{fen}");
    }
}

#[test]
fn a_grid_s_width_is_the_step_from_one_rank_to_the_next() {
    let (grid, above_a1) = (Grid::wide(ataxx_rules::Tiling::Squares), "a2".parse().unwrap());
    assert_eq!((grid.width(), grid.to_step(above_a1)), (10, Step::clone_to(10)));
}
