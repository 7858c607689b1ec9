//! Self-play. A game depends only on the weights, the nodes, the seed and its number, so a shard
//! comes out the same on any machine, however often its work is cut off.

pub(crate) mod record;
pub(crate) mod starts;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use ataxx_engine::eval::weights::Weights;
use ataxx_engine::{Engine, LOGIT, Limits, Query};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use record::{Game, Ply, SIGNATURE};
use sha2::{Digest, Sha256};

use crate::output;

/// A search meets many positions after a bad move, so the games must hold some too.
const RANDOM_MOVE_PERCENT: u32 = 2;
/// Most games are cut off once a side is this sure of winning: the rest teaches little.
const SURE: i32 = 9 * LOGIT / 2;
const PLAYED_OUT_PERCENT: u32 = 8;
const LOPSIDED_PERCENT: u32 = 15;
/// A game with this many plies since a clone is going nowhere.
const STALLED: u32 = 50;

#[derive(Clone)]
pub(crate) struct Shard {
    pub(crate) weights: Arc<Weights>,
    pub(crate) seed: u64,
    pub(crate) games: u64,
    /// A move's search starts no new depth after this many nodes.
    pub(crate) nodes: u64,
}

impl Shard {
    /// Adds the games that the file lacks.
    pub(crate) fn complete(&self, path: &Path) -> Result<()> {
        let name = path.display();
        let (mut file, done) =
            self.resume(path).with_context(|| format!("can't go on with {name}"))?;
        // A small table stays in the CPU's cache.
        let bytes = self.nodes.saturating_mul(1024).min(1 << 24);
        let mut engine = Engine::with_table_bytes(bytes as usize);
        engine.set_weights(Arc::clone(&self.weights));
        let bar = output::progress_bar("self-play", self.games).with_position(done);
        for number in done..self.games {
            let line = format!("{}\n", self.play(&mut engine, number)?);
            file.write_all(line.as_bytes()).with_context(|| format!("can't write {name}"))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// Opens the file at the end of its last whole game, and counts its games.
    fn resume(&self, path: &Path) -> Result<(File, u64)> {
        let digest = hex::encode(&Sha256::digest(self.weights.as_bytes())[..8]);
        let heading =
            format!("{SIGNATURE} seed {}, {} nodes, weights {digest}\n", self.seed, self.nodes);
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().context("another process is writing it")?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if let Some(missing) = heading.as_bytes().strip_prefix(bytes.as_slice()) {
            file.write_all(missing)?;
            return Ok((file, 0));
        }
        ensure!(bytes.starts_with(heading.as_bytes()), "it does not start with {heading:?}");
        let whole = record::whole_lines(&bytes);
        file.set_len(whole.len() as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok((file, whole.iter().filter(|&&byte| byte == b'\n').count() as u64 - 1))
    }

    fn play(&self, engine: &mut Engine, number: u64) -> Result<Game> {
        let seed = Sha256::digest([self.seed, number].map(u64::to_le_bytes).as_flattened());
        let rng = &mut Pcg64::from_seed(seed.into());
        let mut limits = Limits::default();
        (limits.soft_nodes, limits.nodes) = (Some(self.nodes), Some(self.nodes.saturating_mul(10)));
        let (query, stop) = (Query::from(limits), AtomicBool::new(false));
        engine.clear();

        let lopsided = rng.random_ratio(LOPSIDED_PERCENT, 100);
        let start = starts::random_start(self.weights.tiling(), lopsided, rng);
        let play_out = lopsided || rng.random_ratio(PLAYED_OUT_PERCENT, 100);
        let (mut position, mut plies) = (start, Vec::<Ply>::new());
        while let Some(report) = engine.search(&position, &query, &stop, |_| ()) {
            let (best, score) = (report.best(), report.score());
            let sure = |score: i32| score.abs() >= SURE;
            let decided = sure(score) && plies.last().is_some_and(|last| sure(last.score));
            let explore = rng.random_ratio(RANDOM_MOVE_PERCENT, 100);
            let played =
                explore.then(|| starts::random_move(&position, rng)).flatten().unwrap_or(best);
            plies.push(Ply { best, score, played });
            position = position.play(played)?;
            if decided && !play_out || position.plies_since_clone() >= STALLED {
                break;
            }
        }
        Ok(Game { start, plies })
    }
}
