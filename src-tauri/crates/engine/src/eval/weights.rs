//! The network's weights, laid out as in their file, so that the built-in ones need no loading.

use bytemuck::{Pod, Zeroable};

use super::rings::CLASSES;

/// Names the layout below. Change its number with any change to that.
const SIGNATURE: &[u8] = b"Ataxx weights 2\n";

/// The features of a square.
pub const LANES: usize = 32;
pub const HIDDEN: usize = 32;
/// Ours or theirs, each exposed or safe; or empty, and in reach of neither side, us, them or both.
pub const STATES: usize = 8;
pub const ROWS: usize = CLASSES * STATES;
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
pub const MAX_HIDDEN: i32 = 16 * ONE;
/// What 1.0 is in a feature, and in the logit of a move.
pub const FEATURE_ONE: i32 = 64;

/// Phases get shorter towards the end, where each square matters more.
#[inline(always)]
pub const fn phase(empty: usize) -> usize {
    (2 * empty as u8).isqrt() as usize
}

/// What a square adds to the features. It fills one cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row {
    /// To its own.
    pub own: [i8; LANES],
    /// To those of the 3×3 block around it.
    pub shared: [i8; LANES],
}

impl Row {
    /// Row 0. It keeps a barrier's features at zero, whatever its neighbours share.
    pub const BARRIER: Self = Self { own: [i8::MIN; _], shared: [0; _] };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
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
    padding: [i32; 13],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    signature: [u8; 64],
    pub rows: [Row; ROWS],
    pub by_empty: [[i32; HIDDEN]; MAX_EMPTY + 1],
    pub by_lead: [[i32; HIDDEN]; LEADS],
    pub phases: [Phase; PHASES],
}

const _: () = assert!(cfg!(target_endian = "little") && size_of::<Weights>() <= 5_000_000);

impl Weights {
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> &'static Self {
        #[repr(align(64))]
        struct Aligned([u8; size_of::<Weights>()]);
        static BYTES: Aligned = Aligned(*include_bytes!("../../weights.bin"));
        bytemuck::from_bytes(&BYTES.0)
    }

    /// A page loads its weights later, so that it can start without them. These know nothing.
    #[cfg(target_family = "wasm")]
    pub fn built_in() -> &'static Self {
        static BLANK: std::sync::LazyLock<Box<Weights>> = std::sync::LazyLock::new(Weights::blank);
        &BLANK
    }

    pub fn blank() -> Box<Self> {
        let mut weights: Box<Self> = bytemuck::zeroed_box();
        weights.signature[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
        weights.rows[0] = Row::BARRIER;
        weights
    }

    /// `None` unless the bytes are weights of this layout.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        (bytes.len() == size_of::<Self>() && bytes.starts_with(SIGNATURE)).then(|| {
            let mut weights = Self::blank();
            bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(bytes);
            weights
        })
    }

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}
