//! The network's weights, laid out as in their file, so that the built-in ones need no loading.

use std::borrow::Cow;

use ataxx_rules::Tiling;
use bytemuck::{Pod, Zeroable};

use super::rows;

/// Names the layout below. Change its number with any change to that.
fn signature(tiling: Tiling) -> &'static [u8] {
    match tiling {
        Tiling::Squares => b"Ataxx weights 3\n",
        Tiling::Hexagons => b"Ataxx hexagon weights 3\n",
    }
}

/// The features of a square.
pub const LANES: usize = 64;
pub const HIDDEN: usize = 64;
pub const MAX_EMPTY: usize = 100;
/// A larger lead counts as this one.
pub const MAX_LEAD: i32 = 40;
pub const LEADS: usize = 2 * MAX_LEAD as usize + 1;
pub const PHASES: usize = phase(MAX_EMPTY) + 1;

/// Three of these fit in a byte.
pub const MAX_SHARED: i8 = 42;
/// What 1.0 is in the hidden layer's sums, and in the output's.
pub const SUM_ONE: i32 = 1 << 20;
/// What 1.0 is in a hidden value, an output weight and a move's weight.
pub const ONE: i32 = 1 << 10;
pub const MAX_HIDDEN: i32 = 8 * ONE;
/// What 1.0 is in a feature, and in the logit of a move.
pub const FEATURE_ONE: i32 = 64;

/// Phases get shorter towards the end, where each square matters more.
#[inline(always)]
pub const fn phase(empty: usize) -> usize {
    (2 * empty as u8).isqrt() as usize
}

/// What a square adds to the features. It fills a pair of cache lines, which CPUs fetch together.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(128))]
pub struct Row {
    /// To its own.
    pub own: [i8; LANES],
    /// To its own and its neighbours'.
    pub shared: [i8; LANES],
}

impl Row {
    /// Row 0. It keeps a barrier's features at zero, whatever its neighbours share.
    pub const BARRIER: Self = Self { own: [i8::MIN; _], shared: [0; _] };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(128))]
pub struct Phase {
    /// The inputs are each feature's sum, then each one's maximum. They go in pairs, because CPUs
    /// multiply and add two 16-bit numbers in one step.
    pub hidden: [[[i16; 2]; HIDDEN]; LANES],
    pub output: [i32; HIDDEN],
    /// Gives the binary logarithm of the output's expected error.
    pub uncertainty: [i32; HIDDEN],
    /// For the features of the square where a move lands.
    pub land: [i16; LANES],
    /// For those of the square that a jump leaves.
    pub leave: [i16; LANES],
    pub output_bias: i32,
    pub uncertainty_bias: i32,
    pub jump_bias: i32,
    padding: [i32; 29],
}

/// The layers above the features.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(128))]
pub struct Heads {
    pub by_empty: [[i32; HIDDEN]; MAX_EMPTY + 1],
    pub by_lead: [[i32; HIDDEN]; LEADS],
    pub phases: [Phase; PHASES],
}

/// The network for one tiling.
#[derive(Clone)]
pub struct Weights {
    tiling: Tiling,
    /// The file, in pieces as large as a row: the signature, the rows, and the heads.
    pieces: Cow<'static, [Row]>,
}

const fn file_size(tiling: Tiling) -> usize {
    (1 + rows::count(tiling)) * size_of::<Row>() + size_of::<Heads>()
}

const _: () = assert!(cfg!(target_endian = "little"));
const _: () = assert!(file_size(Tiling::Squares) <= 5_000_000);
const _: () = assert!(file_size(Tiling::Hexagons) <= 1_000_000);

impl Weights {
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in(tiling: Tiling) -> Self {
        #[repr(align(128))]
        struct Aligned<const BYTES: usize>([u8; BYTES]);
        static SQUARES: Aligned<{ file_size(Tiling::Squares) }> =
            Aligned(*include_bytes!("../../weights.bin"));
        static HEXAGONS: Aligned<{ file_size(Tiling::Hexagons) }> =
            Aligned(*include_bytes!("../../hexagon-weights.bin"));
        let bytes: &[u8] = match tiling {
            Tiling::Squares => &SQUARES.0,
            Tiling::Hexagons => &HEXAGONS.0,
        };
        Self { tiling, pieces: Cow::Borrowed(bytemuck::cast_slice(bytes)) }
    }

    /// A page loads its weights later, so that it can start without them. These know nothing.
    #[cfg(target_family = "wasm")]
    pub fn built_in(tiling: Tiling) -> Self {
        Self::blank(tiling)
    }

    pub fn blank(tiling: Tiling) -> Self {
        let mut pieces: Vec<Row> = bytemuck::zeroed_vec(file_size(tiling) / size_of::<Row>());
        let signature = signature(tiling);
        bytemuck::bytes_of_mut(&mut pieces[0])[..signature.len()].copy_from_slice(signature);
        pieces[1] = Row::BARRIER;
        Self { tiling, pieces: pieces.into() }
    }

    /// `None` unless the bytes are weights of this layout.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let fits = |&it: &Tiling| bytes.len() == file_size(it) && bytes.starts_with(signature(it));
        let tiling = Tiling::BOTH.into_iter().find(fits)?;
        Some(Self { tiling, pieces: bytemuck::pod_collect_to_vec(bytes).into() })
    }

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pieces)
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub fn rows(&self) -> &[Row] {
        &self.pieces[1..=rows::count(self.tiling)]
    }

    pub fn heads(&self) -> &Heads {
        bytemuck::from_bytes(bytemuck::cast_slice(&self.pieces[1 + rows::count(self.tiling)..]))
    }

    pub fn layers_mut(&mut self) -> (&mut [Row], &mut Heads) {
        let (rows, heads) = self.pieces.to_mut()[1..].split_at_mut(rows::count(self.tiling));
        (rows, bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(heads)))
    }
}
