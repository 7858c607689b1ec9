use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of squares, one bit each.
pub trait Word:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const NONE: Self;

    fn bit(index: u8) -> Self;

    fn count(self) -> u32;

    /// The indices of the set bits, lowest first.
    fn bits(self) -> impl Iterator<Item = u8>;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, index: u8) -> bool {
        (self & Self::bit(index)).any()
    }
}

struct Bits<W>(W);

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn bit(index: u8) -> Self {
                1 << index
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn bits(self) -> impl Iterator<Item = u8> {
                Bits(self)
            }
        }

        impl Iterator for Bits<$word> {
            type Item = u8;

            #[inline(always)]
            fn next(&mut self) -> Option<u8> {
                if self.0 == 0 {
                    return None;
                }
                let index = self.0.trailing_zeros() as u8;
                self.0 &= self.0 - 1;
                Some(index)
            }
        }
    };
}

word!(u64);
word!(u128);
