//! The network in floats, as it is trained, and its rounding to the engine's weights.

use std::path::Path;
use std::{array, slice};

use anyhow::{Result, ensure};
use ataxx_engine::eval::rows;
use ataxx_engine::eval::weights::*;
use ataxx_rules::Tiling;
use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, Simd, dispatch};
use rand::{Rng, RngExt};

use super::parts::{PARTS, Parts};
use super::vector::Vector;
use crate::files;

/// Rounded up, so that the model needs no padding. One of hexagons uses only the first of them.
pub(super) const ROWS: usize = rows::count(Tiling::Squares).next_multiple_of(8);
/// A feature's sum over the board is divided by this, to be about as large as its maximum.
pub(super) const SUM_SHRINK: f32 = 16.0;
/// The lead in pieces is an input too, divided by this.
pub(super) const LEAD_SHRINK: f32 = 8.0;
/// No weight grows past this, so that each fits its integer and no sum overflows.
pub(super) const MAX_WEIGHT: f32 = 1.98;

/// A row's own lanes, then its shared ones.
pub(super) type FloatRow = [[f32; LANES]; 2];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct FloatPhase {
    pub(super) hidden: [[f32; HIDDEN]; 2 * LANES],
    pub(super) output: [f32; HIDDEN],
    pub(super) uncertainty: [f32; HIDDEN],
    pub(super) land: [f32; LANES],
    pub(super) leave: [f32; LANES],
    pub(super) output_bias: f32,
    pub(super) uncertainty_bias: f32,
    pub(super) jump_bias: f32,
    padding: [f32; 13],
}

/// The weights that every batch changes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Dense {
    pub(super) parts: [FloatRow; PARTS],
    pub(super) bias: [f32; HIDDEN],
    pub(super) per_lead: [f32; HIDDEN],
    pub(super) by_empty: [[f32; HIDDEN]; MAX_EMPTY + 1],
    pub(super) by_lead: [[f32; HIDDEN]; LEADS],
    /// A phase's weights are these and its own together.
    pub(super) all_phases: FloatPhase,
    pub(super) phases: [FloatPhase; PHASES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    signature: [u8; 64],
    pub(super) rows: [FloatRow; ROWS],
    /// The recent squared gradients of each row's two halves.
    pub(super) squared_gradients: [[f32; 2]; ROWS],
    pub(super) dense: Dense,
}

fn signature(tiling: Tiling) -> &'static [u8] {
    match tiling {
        Tiling::Squares => b"Ataxx model 3\n",
        Tiling::Hexagons => b"Ataxx hexagon model 3\n",
    }
}

fn tiling_of(file: &[u8]) -> Option<Tiling> {
    Tiling::BOTH.into_iter().find(|&tiling| file.starts_with(signature(tiling)))
}

impl Model {
    pub(super) fn blank(tiling: Tiling) -> Box<Self> {
        let (mut model, signature) = (bytemuck::zeroed_box::<Self>(), signature(tiling));
        model.signature[..signature.len()].copy_from_slice(signature);
        model
    }

    pub(crate) fn tiling(&self) -> Tiling {
        tiling_of(&self.signature).unwrap_or_default()
    }

    pub(crate) fn random(tiling: Tiling, rng: &mut impl Rng) -> Box<Self> {
        let mut model = Self::blank(tiling);
        let mut scatter = |weights: &mut [f32], most: f32| {
            weights.fill_with(|| rng.random_range(-most..most));
        };
        let dense = &mut model.dense;
        for [own, shared] in &mut dense.parts {
            scatter(own, 0.08);
            scatter(shared, 0.02);
        }
        scatter(dense.all_phases.hidden.as_flattened_mut(), 0.15);
        scatter(&mut dense.per_lead, 0.5);
        scatter(&mut dense.all_phases.output, 0.2);
        dense.bias.fill(0.2);
        // It starts out liking pieces and clones. Otherwise both sides learn to jump about for ever.
        for (unit, sign) in [1.0, -1.0].into_iter().enumerate() {
            (dense.per_lead[unit], dense.all_phases.output[unit]) = (sign, 1.5 * sign);
        }
        dense.all_phases.jump_bias = -1.5;
        model
    }

    /// The file holds a model, or the engine's weights.
    pub(crate) fn read(path: &Path) -> Result<Box<Self>> {
        let bytes = files::read(path)?;
        if let Some(weights) = Weights::from_bytes(&bytes) {
            return Ok(Self::from_weights(&weights));
        }
        let fits = bytes.len() == size_of::<Self>() && tiling_of(&bytes).is_some();
        ensure!(fits, "{} holds no model or weights of this version", path.display());
        let mut model: Box<Self> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *model).copy_from_slice(&bytes);
        Ok(model)
    }

    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        files::replace(path, bytemuck::bytes_of(self))
    }

    /// Training too uses the rounded rows, so the network learns to live with the rounding.
    #[inline(always)]
    pub(super) fn rounded_row<S: Simd>(&self, simd: S, parts: &Parts, row: usize) -> Row {
        if row == 0 {
            return Row::BARRIER;
        }
        let mut own = Vector::load(simd, &self.rows[row][0]);
        let mut shared = Vector::load(simd, &self.rows[row][1]);
        for part in parts.of_row(row) {
            (own, shared) = (own + &self.dense.parts[part][0], shared + &self.dense.parts[part][1]);
        }
        Row { own: round(own, i8::MAX), shared: round(shared, MAX_SHARED) }
    }

    pub(crate) fn rounded(&self) -> Weights {
        let (mut weights, parts) = (Weights::blank(self.tiling()), Parts::new(self.tiling()));
        let ((rows, heads), dense) = (weights.layers_mut(), &self.dense);
        for (index, row) in rows.iter_mut().enumerate() {
            *row = dispatch!(Level::new(), simd => self.rounded_row(simd, &parts, index));
        }
        let scaled = |value: f32, one: i32| (value * one as f32).round() as i32;
        for (sums, floats) in heads.by_empty.iter_mut().zip(&dense.by_empty) {
            *sums = array::from_fn(|unit| scaled(floats[unit] + dense.bias[unit], SUM_ONE));
        }
        for (index, lead) in (-MAX_LEAD..=MAX_LEAD).enumerate() {
            let lead = lead as f32 / LEAD_SHRINK;
            let float = |unit: usize| dense.by_lead[index][unit] + lead * dense.per_lead[unit];
            heads.by_lead[index] = array::from_fn(|unit| scaled(float(unit), SUM_ONE));
        }
        for (index, phase) in heads.phases.iter_mut().enumerate() {
            let floats = dense.phase(index);
            phase.output = floats.output.map(|float| scaled(float, ONE));
            phase.uncertainty = floats.uncertainty.map(|float| scaled(float, ONE));
            phase.uncertainty_bias = scaled(floats.uncertainty_bias, SUM_ONE);
            for (input, floats) in floats.hidden.iter().enumerate() {
                for (pair, float) in phase.hidden[input / 2].iter_mut().zip(floats) {
                    pair[input % 2] = scaled(*float, hidden_one(input)) as i16;
                }
            }
            phase.land = floats.land.map(|float| scaled(float, ONE) as i16);
            phase.leave = floats.leave.map(|float| scaled(float, ONE) as i16);
            phase.output_bias = scaled(floats.output_bias, SUM_ONE);
            phase.jump_bias = scaled(floats.jump_bias, FEATURE_ONE);
        }
        weights
    }
}

impl Dense {
    /// Makes a hidden unit that is never active a near twin of a `live` one. They halve its
    /// outputs between them, so the network judges much as before.
    pub(super) fn revive(&mut self, dead: usize, live: usize, rng: &mut impl Rng) {
        for phase in [&mut self.all_phases].into_iter().chain(&mut self.phases) {
            phase.hidden.iter_mut().for_each(|weights| weights[dead] = weights[live]);
            for outputs in [&mut phase.output, &mut phase.uncertainty] {
                outputs[live] /= 2.0;
                outputs[dead] = outputs[live];
            }
        }
        let others = [&mut self.bias, &mut self.per_lead].into_iter();
        for weights in others.chain(&mut self.by_empty).chain(&mut self.by_lead) {
            weights[dead] = weights[live];
        }
        for weights in &mut self.all_phases.hidden {
            let nudge = rng.random_range(-0.1..0.1);
            weights[dead] += nudge;
            weights[live] -= nudge;
        }
    }

    #[inline(always)]
    pub(super) fn phase(&self, index: usize) -> FloatPhase {
        let mut phase = self.all_phases;
        phase.add(&self.phases[index]);
        for weight in phase.hidden.as_flattened_mut() {
            *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        phase
    }

    pub(super) fn floats(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(slice::from_mut(self))
    }
}

impl FloatPhase {
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        let other: &[f32] = bytemuck::cast_slice(slice::from_ref(other));
        self.floats().iter_mut().zip(other).for_each(|(sum, value)| *sum += value);
    }

    #[inline(always)]
    pub(super) fn floats(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(slice::from_mut(self))
    }
}

/// What 1.0 is in the hidden layer's weights for this input.
pub(super) fn hidden_one(input: usize) -> i32 {
    SUM_ONE / FEATURE_ONE / if input < LANES { SUM_SHRINK as i32 } else { 1 }
}

#[inline(always)]
fn round<S: Simd>(lanes: Vector<S>, most: i8) -> [i8; LANES] {
    (lanes * FEATURE_ONE as f32).clamp(-f32::from(most), most.into()).round_to_i8()
}
