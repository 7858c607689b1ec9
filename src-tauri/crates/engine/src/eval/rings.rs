//! A ring is the eight neighbours of a square, packed in 16 bits. A hexagon leaves two of them at
//! zero. Rings that are the same when turned or mirrored form one class.

use std::sync::OnceLock;

use ataxx_rules::Tiling;

/// Where each neighbour's two bits lie, going round from the bottom left.
const PLACES: [(u8, u8); 8] =
    [(0, 3), (1, 4), (2, 5), (14, 15), (8, 11), (7, 10), (6, 9), (12, 13)];
pub(super) const LEFT_NEIGHBOURS: u16 = pack([3, 0, 0, 0, 0, 0, 3, 3]);
pub(super) const RIGHT_NEIGHBOURS: u16 = pack([0, 0, 3, 3, 3, 0, 0, 0]);

/// The neighbours in order round the square, corners at the even places. Each is 0 for a barrier
/// or the edge, 1 for ours, 2 for theirs, or 3 for empty.
pub type Neighbours = [u8; 8];

/// Which of the eight are neighbours, in order round the cell.
pub const fn places(tiling: Tiling) -> &'static [usize] {
    match tiling {
        Tiling::Squares => &[0, 1, 2, 3, 4, 5, 6, 7],
        Tiling::Hexagons => &[0, 1, 3, 4, 5, 7],
    }
}

/// By how many places the smallest turn moves them.
pub const fn turn(tiling: Tiling) -> usize {
    match tiling {
        Tiling::Squares => 2,
        Tiling::Hexagons => 1,
    }
}

/// The bits that a ring may have.
pub(super) fn mask(tiling: Tiling) -> u16 {
    pack(std::array::from_fn(|place| if places(tiling).contains(&place) { 3 } else { 0 }))
}

const fn pack(neighbours: Neighbours) -> u16 {
    let (mut ring, mut index) = (0, 0);
    while index < neighbours.len() {
        let (content, (low, high)) = (neighbours[index] as u16, PLACES[index]);
        ring |= (content & 1) << low | (content >> 1) << high;
        index += 1;
    }
    ring
}

fn unpack(ring: u16) -> Neighbours {
    PLACES.map(|(low, high)| (ring >> low & 1 | (ring >> high & 1) << 1) as u8)
}

pub struct Classes {
    pub(super) of_ring: Box<[u16; 1 << 16]>,
    /// One member of each class.
    pub examples: Vec<Neighbours>,
}

impl Classes {
    pub fn get(tiling: Tiling) -> &'static Self {
        static ALL: [OnceLock<Classes>; 2] = [const { OnceLock::new() }; _];
        ALL[tiling as usize].get_or_init(|| Self::new(tiling))
    }

    /// Numbers the classes by their lowest ring. The weights are stored in this order.
    fn new(tiling: Tiling) -> Self {
        let mut classes = Self { of_ring: bytemuck::zeroed_box(), examples: vec![unpack(0)] };
        let (places, mask) = (places(tiling), mask(tiling));
        let count = places.len();
        for ring in (1..=mask).filter(|ring| ring & !mask == 0) {
            if classes.of_ring[usize::from(ring)] != 0 {
                continue;
            }
            let neighbours = unpack(ring);
            for turn in (0..count).step_by(turn(tiling)) {
                let (mut turned, mut mirrored) = ([0; 8], [0; 8]);
                for (index, &place) in places.iter().enumerate() {
                    turned[place] = neighbours[places[(turn + index) % count]];
                    mirrored[place] = neighbours[places[(count + turn - index) % count]];
                }
                for image in [turned, mirrored] {
                    classes.of_ring[usize::from(pack(image))] = classes.examples.len() as u16;
                }
            }
            classes.examples.push(neighbours);
        }
        classes
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_symmetries_leave_as_many_classes_as_burnsides_lemma_says() {
        let classes = |tiling| super::Classes::get(tiling).examples.len();
        assert_eq!(super::Tiling::BOTH.map(classes), [8740, 430]);
    }
}
