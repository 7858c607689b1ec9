//! The value and the moves of one sample: their losses, and the gradients that lessen them.

use ataxx_engine::eval::features::Pooled;
use ataxx_engine::eval::weights::{
    FEATURE_ONE, LANES, MAX_HIDDEN, MAX_LEAD, ONE, phase as phase_of,
};
use ataxx_rules::bitboard::{Grid, Step, Word};
use fearless_simd::Simd;

use super::model::{Dense, FloatPhase, LEAD_SHRINK, SUM_SHRINK};
use super::samples::Sample;
use super::vector::{Floats, Vector, sigmoid};

/// A little of the error in the logit itself. Without it, nothing is learned about a game that is
/// all but won.
const LOGIT_ERROR_WEIGHT: f32 = 0.02;
/// How much the uncertainty counts, beside the value.
const UNCERTAINTY_WEIGHT: f32 = 0.01;

/// Gives the loss, and its gradient for each feature's sum and for each one's maximum.
#[inline(always)]
pub(super) fn learn_value<S: Simd>(
    simd: S,
    dense: &Dense,
    phase: &FloatPhase,
    sample: &Sample,
    pooled: &Pooled,
    gradient: &mut Dense,
) -> (f32, [Vector<S>; 2]) {
    let sums = Vector::from_i16(simd, &pooled[..LANES]) * (1.0 / (FEATURE_ONE as f32 * SUM_SHRINK));
    let maxima = Vector::from_i16(simd, &pooled[LANES..]) * (1.0 / FEATURE_ONE as f32);
    let inputs = [sums.to_array(), maxima.to_array()];
    let inputs = inputs.as_flattened();
    let empty = sample.board.empty.count() as usize;
    let lead = sample.board.lead().clamp(-MAX_LEAD, MAX_LEAD);
    let (lead_row, lead) = ((lead + MAX_LEAD) as usize, lead as f32 / LEAD_SHRINK);

    let mut hidden = Vector::load(simd, &dense.per_lead) * lead + &dense.bias;
    hidden = hidden + &dense.by_empty[empty] + &dense.by_lead[lead_row];
    for (weights, &input) in phase.hidden.iter().zip(inputs) {
        hidden = hidden + Vector::load(simd, weights) * input;
    }
    let most = (MAX_HIDDEN / ONE) as f32;
    let hidden = hidden.clamp(0.0, most);
    let logit = hidden.dot(&phase.output) + phase.output_bias;

    let (predicted, target) = (sigmoid(logit), sample.value.clamp(1e-4, 1.0 - 1e-4));
    let logit_error = logit - (target / (1.0 - target)).ln();
    let error = predicted - target + LOGIT_ERROR_WEIGHT * logit_error.clamp(-1.0, 1.0);
    // The likelihood of a Laplace distribution is greatest at the mean size of the errors.
    let uncertainty = (hidden.dot(&phase.uncertainty) + phase.uncertainty_bias).max(-20.0).exp2();
    let uncertainty_error = UNCERTAINTY_WEIGHT * (1.0 - (logit_error.abs() / uncertainty).min(6.0));

    let of_phase = &mut gradient.phases[phase_of(empty)];
    of_phase.output_bias += error;
    (hidden * error).add_to(&mut of_phase.output);
    of_phase.uncertainty_bias += uncertainty_error;
    (hidden * uncertainty_error).add_to(&mut of_phase.uncertainty);
    let of_hidden = Vector::load(simd, &phase.output) * error
        + Vector::load(simd, &phase.uncertainty) * uncertainty_error;
    let of_hidden = of_hidden.through_clamp(hidden, most);
    of_hidden.add_to(&mut gradient.bias);
    of_hidden.add_to(&mut gradient.by_empty[empty]);
    of_hidden.add_to(&mut gradient.by_lead[lead_row]);
    (of_hidden * lead).add_to(&mut gradient.per_lead);
    let mut of_inputs = [[0.0; LANES]; 2];
    for (input, of_input) in of_inputs.as_flattened_mut().iter_mut().enumerate() {
        (of_hidden * inputs[input]).add_to(&mut gradient.phases[phase_of(empty)].hidden[input]);
        *of_input = of_hidden.dot(&phase.hidden[input]);
    }
    let of_sums = Vector::load(simd, &of_inputs[0]) * (1.0 / SUM_SHRINK);
    ((predicted - target).powi(2), [of_sums, Vector::load(simd, &of_inputs[1])])
}

/// A softmax over the legal moves. Gives its cross-entropy, and passes `pass_back` the gradient for
/// the logit of each square, with the weights that made that logit.
#[inline(always)]
pub(super) fn learn_move<S: Simd>(
    phase: &FloatPhase,
    sample: &Sample,
    features: impl Fn(u8) -> Vector<S>,
    gradient: &mut FloatPhase,
    mut pass_back: impl FnMut(u8, f32, &Floats),
) -> f32 {
    let (grid, board, best) = (Grid::wide(sample.size.tiling()), &sample.board, sample.best);
    if best == Step::PASS {
        return 0.0;
    }
    let (targets, clones) = (board.targets(grid), board.clone_targets(grid));
    let jumpers = grid.reach(board.empty) & board.us;
    // A move's odds are the product of its two squares'.
    let (mut odds, mut shares) = ([0.0_f32; 128], [0.0_f32; 128]);
    let exp = |logit: f32| logit.clamp(-35.0, 35.0).exp();
    for from in jumpers.bits() {
        odds[usize::from(from)] = exp(features(from).dot(&phase.leave) + phase.jump_bias);
    }
    // Only the differences between landings count, so their level is free to wander.
    let mut highest = f32::MIN;
    for to in targets.bits() {
        odds[usize::from(to)] = features(to).dot(&phase.land);
        highest = highest.max(odds[usize::from(to)]);
    }
    let mut total = 0.0;
    for to in targets.bits() {
        let landing = exp(odds[usize::from(to)] - highest);
        let mut ways = f32::from(clones.has(to));
        for from in (grid.jumps(to) & board.us).bits() {
            ways += odds[usize::from(from)];
            shares[usize::from(from)] += odds[usize::from(from)] * landing;
        }
        (odds[usize::from(to)], shares[usize::from(to)]) = (landing, landing * ways);
        total += landing * ways;
    }

    for square in (targets | jumpers).bits() {
        let chosen = square == best.to || square == best.from;
        let error = shares[usize::from(square)] / total - f32::from(chosen);
        if targets.has(square) {
            (features(square) * error).add_to(&mut gradient.land);
            pass_back(square, error, &phase.land);
        } else {
            (features(square) * error).add_to(&mut gradient.leave);
            gradient.jump_bias += error;
            pass_back(square, error, &phase.leave);
        }
    }
    let leaving = if best.is_clone() { 1.0 } else { odds[usize::from(best.from)] };
    total.ln() - (odds[usize::from(best.to)] * leaving).ln()
}
