//! Thirty-two floats at a time: the features of a square, or the hidden layer.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i8x32, i16x16, i32x16};

pub(super) type Floats = [f32; 32];

#[inline(always)]
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd>(f32x16<S>, f32x16<S>);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, value: f32) -> Self {
        Self(f32x16::splat(simd, value), f32x16::splat(simd, value))
    }

    #[inline(always)]
    pub(super) fn load(simd: S, floats: &Floats) -> Self {
        Self(f32x16::from_slice(simd, &floats[..16]), f32x16::from_slice(simd, &floats[16..]))
    }

    #[inline(always)]
    pub(super) fn from_i8(simd: S, values: &[i8; 32]) -> Self {
        let (low, high) = i8x32::load_array_ref(simd, values).widen();
        Self(to_floats(low), to_floats(high))
    }

    #[inline(always)]
    pub(super) fn from_i16(simd: S, values: &[i16]) -> Self {
        let (low, high) = values.split_at(16);
        Self(to_floats(i16x16::from_slice(simd, low)), to_floats(i16x16::from_slice(simd, high)))
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> Floats {
        bytemuck::cast([self.0.to_array(), self.1.to_array()])
    }

    /// The values must fit.
    #[inline(always)]
    pub(super) fn round_to_i8(self) -> [i8; 32] {
        to_integers(self.0).saturating_narrow(to_integers(self.1)).to_array()
    }

    #[inline(always)]
    pub(super) fn add_to(self, sum: &mut Floats) {
        *sum = (Self::load(self.0.simd, sum) + self).to_array();
    }

    #[inline(always)]
    pub(super) fn dot(self, floats: &Floats) -> f32 {
        let other = Self::load(self.0.simd, floats);
        let (low, high) = self.0.mul_add(other.0, self.1 * other.1).split();
        (low + high).reduce_sum()
    }

    #[inline(always)]
    pub(super) fn clamp(self, least: f32, most: f32) -> Self {
        Self(self.0.max(least).min(most), self.1.max(least).min(most))
    }

    /// Zero in the lanes where `a` is not below `b`.
    #[inline(always)]
    pub(super) fn where_below(self, a: Self, b: Self) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(a.0.simd_lt(b.0).select(self.0, zero), a.1.simd_lt(b.1).select(self.1, zero))
    }

    /// This gradient on its way back through a clamp that gave `clamped`.
    #[inline(always)]
    pub(super) fn through_clamp(self, clamped: Self, most: f32) -> Self {
        let (least, most) = (Self::splat(self.0.simd, 0.0), Self::splat(self.0.simd, most));
        self.where_below(least, clamped).where_below(clamped, most)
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
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<S: Simd> Add<&Floats> for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, floats: &Floats) -> Self {
        self + Self::load(self.0.simd, floats)
    }
}

impl<S: Simd> Sub for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl<S: Simd> Mul<f32> for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
