use ataxx_engine::eval::Evaluator;
use ataxx_engine::{Weights, expected_points};
use ataxx_rules::Tiling;
use ataxx_rules::bitboard::Grid;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::*;
use crate::selfplay::Shard;

fn trained(tiling: Tiling) -> (Box<Model>, Vec<Sample>) {
    let folder = tempfile::tempdir().unwrap();
    let shard = folder.path().join("shard");
    let weights = Weights::built_in(tiling).into();
    Shard { weights, seed: 1, games: 60, nodes: 30 }.complete(&shard).unwrap();
    let (mut samples, rng) =
        (Samples::read(&[shard], tiling).unwrap(), &mut Pcg32::seed_from_u64(1));
    let mut model = Model::random(tiling, rng);
    let before = compute(&mut Batch::new(tiling), &model, &samples.training);
    train(&mut model, &mut samples, 30, 1.0, rng);
    let after = compute(&mut Batch::new(tiling), &model, &samples.training);
    assert!(after.value < before.value / 2.0 && after.moves < before.moves - 0.5);
    (model, samples.training)
}

#[test]
fn the_engine_judges_with_the_exported_weights_as_the_trainer_did() {
    Tiling::BOTH.into_iter().for_each(assert_judged_alike);
}

fn assert_judged_alike(tiling: Tiling) {
    let (model, samples) = trained(tiling);
    let (weights, mut batch, grid) = (model.rounded(), Batch::new(tiling), Grid::wide(tiling));
    for sample in samples.iter().take(300) {
        let (mut evaluator, board) = (Evaluator::new(&weights, sample.size, grid), &sample.board);
        let (score, total, best) = dispatch!(Level::new(), simd => {
            let (score, mut total, mut best) = (evaluator.evaluate(simd, grid, board).score, 0.0, 0.0);
            board.for_each_step(grid, |step| {
                let odds = (evaluator.policy(simd, step) as f32 / 64.0).exp();
                total += odds;
                best += if step == sample.best { odds } else { 0.0 };
            });
            (score, total, best)
        });
        let loss = compute(&mut batch, &model, &[*sample]);
        let error = (expected_points(score) as f32 - sample.value).abs();
        assert!((error - loss.value.sqrt()).abs() < 0.01);
        assert!(total == 0.0 || ((total / best).ln() - loss.moves).abs() < 0.06);
    }
}

#[test]
fn raising_all_landings_alike_changes_neither_the_loss_nor_the_gradient() {
    let (model, samples) = trained(Tiling::Squares);
    for sample in samples.iter().take(300) {
        let learn = |level: f32| {
            let (mut phase, mut gradient) = (model.dense.all_phases, model.dense.all_phases);
            phase.land[0] = level;
            let mut push = 0.0;
            let loss = dispatch!(Level::new(), simd => {
                let features = |square: u8| {
                    let lanes = std::array::from_fn(|lane| (usize::from(square) * lane % 7 + 1) as f32);
                    vector::Vector::load(simd, &lanes)
                };
                heads::learn_move(&phase, sample, features, &mut gradient, |square, error, _| {
                    push += if sample.board.empty >> square & 1 == 1 { error } else { 0.0 };
                })
            });
            assert!(push.abs() < 1e-4, "the level would drift: {push}");
            loss
        };
        assert!((learn(0.0) - learn(100.0)).abs() < 0.01);
    }
}

#[test]
fn weights_come_back_the_same_from_the_model_that_is_made_of_them() {
    for weights in Tiling::BOTH.map(Weights::built_in) {
        assert!(Model::from_weights(&weights).rounded().as_bytes() == weights.as_bytes());
    }
}

#[test]
fn a_dead_unit_is_revived_and_the_loss_stays() {
    let ((mut model, samples), batch) =
        (trained(Tiling::Squares), &mut Batch::new(Tiling::Squares));
    let rng = &mut Pcg32::seed_from_u64(1);
    model.dense.bias[5] = -1000.0;
    let before = compute(batch, &model, &samples).value;
    assert_eq!(batch.dense.bias[5], 0.0);
    assert!(revive(&mut model, batch, &samples, rng) >= 1);
    let after = compute(batch, &model, &samples).value;
    assert!(batch.dense.bias[5] != 0.0 && after < 1.2 * before, "{before} {after}");
}
