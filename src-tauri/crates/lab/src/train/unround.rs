//! Turns the engine's weights back into a model, so that training can go on from them alone.

use std::array;

use ataxx_engine::eval::weights::*;

use super::model::{Dense, LEAD_SHRINK, Model, hidden_one};
use super::parts::Parts;

/// The parts are fitted to the rows in this many passes.
const PASSES: i32 = 8;
/// As if each row had been seen some times, so that its first steps do not undo what it knows.
const SQUARED_GRADIENTS: f32 = 0.05;

impl Model {
    /// Rounding it gives the same weights again.
    pub(crate) fn from_weights(weights: &Weights) -> Box<Self> {
        let mut model = Self::blank(weights.tiling());
        model.split_rows(weights);
        model.dense.split_tables(weights.heads());
        model.dense.split_phases(weights.heads());
        model.squared_gradients.fill([SQUARED_GRADIENTS; 2]);
        model
    }

    /// The parts take all that they can explain, and each row keeps the rest.
    fn split_rows(&mut self, weights: &Weights) {
        let (parts, rows) = (Parts::new(weights.tiling()), weights.rows());
        for pass in 0..=PASSES {
            let rate = if pass < PASSES { 0.04 / (1 + pass) as f32 } else { 0.0 };
            // The stride shares no factor with their number, so it visits each row, in mixed order.
            for row in (1..rows.len()).map(|index| index * 7919 % rows.len()) {
                let Row { own, shared } = rows[row];
                let rest = self.rows[row].as_flattened_mut();
                for (float, &byte) in rest.iter_mut().zip(own.iter().chain(&shared)) {
                    *float = f32::from(byte) / FEATURE_ONE as f32;
                }
                for part in parts.of_row(row) {
                    add(rest, self.dense.parts[part].as_flattened(), -1.0);
                }
                for part in parts.of_row(row) {
                    add(self.dense.parts[part].as_flattened_mut(), rest, rate);
                }
            }
        }
    }
}

impl Dense {
    fn split_tables(&mut self, heads: &Heads) {
        self.by_empty = heads.by_empty.map(|sums| floats(sums, SUM_ONE));
        self.by_empty.iter().for_each(|row| add(&mut self.bias, row, 1.0 / (MAX_EMPTY + 1) as f32));
        self.by_empty.iter_mut().for_each(|row| add(row, &self.bias, -1.0));

        self.by_lead = heads.by_lead.map(|sums| floats(sums, SUM_ONE));
        let leads = || (-MAX_LEAD..=MAX_LEAD).map(|lead| lead as f32 / LEAD_SHRINK);
        let squares: f32 = leads().map(|lead| lead * lead).sum();
        for (row, lead) in self.by_lead.iter().zip(leads()) {
            add(&mut self.per_lead, row, lead / squares);
        }
        for (row, lead) in self.by_lead.iter_mut().zip(leads()) {
            add(row, &self.per_lead, -lead);
        }
    }

    /// What all phases share is their mean.
    fn split_phases(&mut self, heads: &Heads) {
        for (own, phase) in self.phases.iter_mut().zip(&heads.phases) {
            own.hidden = array::from_fn(|input| {
                floats(phase.hidden[input / 2].map(|pair| pair[input % 2]), hidden_one(input))
            });
            own.output = floats(phase.output, ONE);
            own.uncertainty = floats(phase.uncertainty, ONE);
            own.land = floats(phase.land, ONE);
            own.leave = floats(phase.leave, ONE);
            [own.output_bias, own.uncertainty_bias] =
                floats([phase.output_bias, phase.uncertainty_bias], SUM_ONE);
            [own.jump_bias] = floats([phase.jump_bias], FEATURE_ONE);
            add(self.all_phases.floats(), own.floats(), 1.0 / PHASES as f32);
        }
        for own in &mut self.phases {
            add(own.floats(), self.all_phases.floats(), -1.0);
        }
    }
}

fn floats<const N: usize>(integers: [impl Into<i32>; N], one: i32) -> [f32; N] {
    integers.map(|integer| integer.into() as f32 / one as f32)
}

fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}
