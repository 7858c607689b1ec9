//! A ring is the eight neighbours of a square, packed in 16 bits. Rings that are the same when
//! turned or mirrored form one class.

use std::array;
use std::sync::LazyLock;

pub const CLASSES: usize = 8740;

/// Where each neighbour's two bits lie, going round from the bottom left.
const PLACES: [(u8, u8); 8] =
    [(0, 3), (1, 4), (2, 5), (14, 15), (8, 11), (7, 10), (6, 9), (12, 13)];
pub(super) const LEFT_NEIGHBOURS: u16 = pack([3, 0, 0, 0, 0, 0, 3, 3]);
pub(super) const RIGHT_NEIGHBOURS: u16 = pack([0, 0, 3, 3, 3, 0, 0, 0]);

/// The neighbours in order round the square, corners at the even places. Each is 0 for a barrier
/// or the edge, 1 for ours, 2 for theirs, or 3 for empty.
pub type Neighbours = [u8; 8];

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
    pub fn get() -> &'static Self {
        static ALL: LazyLock<Classes> = LazyLock::new(Classes::new);
        &ALL
    }

    /// Numbers the classes by their lowest ring. The weights are stored in this order.
    fn new() -> Self {
        let mut classes = Self { of_ring: bytemuck::zeroed_box(), examples: vec![unpack(0)] };
        for ring in 1..=u16::MAX {
            if classes.of_ring[usize::from(ring)] != 0 {
                continue;
            }
            let neighbours = unpack(ring);
            for turn in [0, 2, 4, 6] {
                let turned = array::from_fn(|place| neighbours[(turn + place) % 8]);
                let mirrored = array::from_fn(|place| neighbours[(8 + turn - place) % 8]);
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
    fn the_symmetries_leave_8740_classes() {
        assert_eq!(super::Classes::get().examples.len(), super::CLASSES);
    }
}
