use std::collections::HashSet;

use ataxx_rules::{Cell, Density, Layout, Position, Side, Size, Square};

fn barriers(start: &Position) -> Vec<Square> {
    start.size().squares().filter(|&square| start.cell(square) == Cell::Barrier).collect()
}

fn assert_fair_start(start: &Position) {
    let (size, barriers) = (start.size(), barriers(start));
    for side in Side::BOTH {
        assert_eq!(start.pieces(side), Position::start(size).pieces(side), "{start}");
    }
    // As it is drawn: twice the distance from the middle, across and up.
    let place = |square: &Square| {
        let across = 2 * i32::from(square.file()) + 1 - i32::from(size.width());
        let up = 2 * i32::from(square.rank()) + 1 - i32::from(size.height());
        (across, if size.hexagon_side().is_some() { up - across / 2 } else { up })
    };
    let places: Vec<_> = barriers.iter().map(place).collect();
    for &(across, up) in places.iter().filter(|_| *start != Layout::CLASSIC.start()) {
        let images = [(-across, up), (across, -up)];
        assert!(images.iter().all(|it| places.contains(it)), "not mirrored: {start}");
    }
    let mut unvisited: Vec<Square> = size.squares().filter(|s| !barriers.contains(s)).collect();
    let mut frontier = vec![unvisited.pop().unwrap()];
    while let Some(square) = frontier.pop() {
        frontier
            .extend(unvisited.extract_if(.., |s| size.tiling().neighbours(square).contains(*s)));
    }
    assert_eq!(unvisited, [], "cut off: {start}");
    assert_eq!(start.outcome(), None);
}

#[test]
fn random_boards_are_mirrored_joined_and_as_dense_as_asked() {
    for size in Size::all() {
        for percent in [0, 8, 16, 24, 33] {
            for seed in 0..40 {
                let start = Density::new(percent).unwrap().start(size, seed);
                assert_fair_start(&start);
                let count = barriers(&start).len();
                let asked = f64::from(size.area()) * f64::from(percent) / 100.0;
                assert!((count as f64 - asked).abs() < 3.0, "{percent}%: {start}");
                assert_eq!(count == 0, percent == 0, "{percent}%: {start}");
            }
        }
    }
}

#[test]
fn seeds_give_varied_boards_and_repeat() {
    let draw = |seed| Density::new(16).unwrap().start(Size::STANDARD, seed);
    assert!((0..50).map(draw).collect::<HashSet<_>>().len() > 30);
    assert_eq!(draw(7), draw(7));
}

#[test]
fn a_third_is_the_most() {
    assert!(Density::new(33).is_some());
    assert_eq!(Density::new(34), None);
}

#[test]
fn layouts_are_mirrored_joined_and_distinct() {
    let starts: HashSet<Position> = Layout::ALL.iter().map(|layout| layout.start()).collect();
    assert_eq!(starts.len(), Layout::ALL.len());
    assert!(starts.len() >= 12);
    for layout in Layout::ALL {
        assert_fair_start(&layout.start());
        assert_eq!(Layout::find(layout.id()), Some(layout));
    }
}

#[test]
fn every_dealt_start_is_fair_and_a_rigged_one_is_not() {
    assert!(Layout::ALL.iter().all(|layout| layout.start().is_fair_start()));
    let densest = Density::new(Density::MAX_PERCENT).unwrap();
    for (width, height, seed) in (0..360).map(|n| (5 + n % 6, 5 + n / 6 % 6, n)) {
        assert!(densest.start(Size::new(width, height).unwrap(), seed as u64).is_fair_start());
    }
    for rigged in [
        "x3--o/4---/4---/7/---4/---4/o--3x x",
        "x5o/7/7/-------/7/7/o5x x",
        "x5o/1-----1/1-----1/1-----1/1-----1/1-----1/o5x x",
        "xx4o/7/7/7/7/7/o5x x",
        "x5o/7/7/7/7/7/o5x x 99 1",
    ] {
        assert!(!rigged.parse::<Position>().unwrap().is_fair_start(), "{rigged}");
    }
}
