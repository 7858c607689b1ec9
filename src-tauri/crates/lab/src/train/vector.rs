//! Sixty-four floats at a time: the features of a square, or the hidden layer.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i8x32, i16x16, i32x16};

pub(super) type Floats = [f32; 64];

#[inline(always)]
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd>([f32x16<S>; 4]);

/// Makes a vector a quarter at a time. A closure might not be inlined, and would then be compiled
/// without the CPU's vector instructions.
macro_rules! by_quarters {
    ($quarter:ident => $value:expr) => {
        by_quarters!($quarter in 0 1 2 3 => $value)
    };
    ($quarter:ident in $($number:literal)* => $value:expr) => {
        Vector([$({
            let $quarter: usize = $number;
            $value
        }),*])
    };
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, value: f32) -> Self {
        Self([f32x16::splat(simd, value); _])
    }

    #[inline(always)]
    pub(super) fn load(simd: S, floats: &Floats) -> Self {
        by_quarters!(it => f32x16::from_slice(simd, &floats[16 * it..][..16]))
    }

    #[inline(always)]
    pub(super) fn from_i8(simd: S, values: &[i8; 64]) -> Self {
        let (first, second) = i8x32::from_slice(simd, &values[..32]).widen();
        let (third, fourth) = i8x32::from_slice(simd, &values[32..]).widen();
        by_quarters!(it => to_floats([first, second, third, fourth][it]))
    }

    #[inline(always)]
    pub(super) fn from_i16(simd: S, values: &[i16]) -> Self {
        by_quarters!(it => to_floats(i16x16::from_slice(simd, &values[16 * it..][..16])))
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> Floats {
        let [first, second, third, fourth] = self.0;
        bytemuck::cast([first.to_array(), second.to_array(), third.to_array(), fourth.to_array()])
    }

    /// The values must fit.
    #[inline(always)]
    pub(super) fn round_to_i8(self) -> [i8; 64] {
        let low = to_integers(self.0[0]).saturating_narrow(to_integers(self.0[1]));
        let high = to_integers(self.0[2]).saturating_narrow(to_integers(self.0[3]));
        low.combine(high).to_array()
    }

    #[inline(always)]
    pub(super) fn add_to(self, sum: &mut Floats) {
        *sum = (self + &*sum).to_array();
    }

    #[inline(always)]
    pub(super) fn dot(self, floats: &Floats) -> f32 {
        let (a, b) = (self.0, Self::load(self.simd(), floats).0);
        let sum = a[0].mul_add(b[0], a[1] * b[1]) + a[2].mul_add(b[2], a[3] * b[3]);
        let (low, high) = sum.split();
        (low + high).reduce_sum()
    }

    #[inline(always)]
    pub(super) fn clamp(self, least: f32, most: f32) -> Self {
        by_quarters!(it => self.0[it].max(least).min(most))
    }

    /// Zero in the lanes where `a` is not below `b`.
    #[inline(always)]
    pub(super) fn where_below(self, a: Self, b: Self) -> Self {
        let zero = f32x16::splat(self.simd(), 0.0);
        by_quarters!(it => a.0[it].simd_lt(b.0[it]).select(self.0[it], zero))
    }

    /// This gradient on its way back through a clamp that gave `clamped`.
    #[inline(always)]
    pub(super) fn through_clamp(self, clamped: Self, most: f32) -> Self {
        let (least, most) = (Self::splat(self.simd(), 0.0), Self::splat(self.simd(), most));
        self.where_below(least, clamped).where_below(clamped, most)
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.0[0].simd
    }
}

#[inline(always)]
fn to_floats<S: Simd>(values: i16x16<S>) -> f32x16<S> {
    let (low, high) = values.widen();
    low.combine(high).to_float()
}

#[inline(always)]
fn to_integers<S: Simd>(values: f32x16<S>) -> i16x16<S> {
    let (low, high) = values.round_ties_even().to_int::<i32x16<S>>().split();
    low.saturating_narrow(high)
}

impl<S: Simd> Add for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        by_quarters!(it => self.0[it] + other.0[it])
    }
}

impl<S: Simd> Add<&Floats> for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, floats: &Floats) -> Self {
        self + Self::load(self.simd(), floats)
    }
}

impl<S: Simd> Sub for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        by_quarters!(it => self.0[it] - other.0[it])
    }
}

impl<S: Simd> Mul<f32> for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        by_quarters!(it => self.0[it] * factor)
    }
}
