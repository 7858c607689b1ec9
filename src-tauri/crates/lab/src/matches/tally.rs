//! A match's score, its Elo and its sequential test. The two games of an opening are not
//! independent, so the pair is the unit of the statistics.

use std::fmt;

use ataxx_rules::Side;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;
/// ln(0.95 / 0.05): each kind of error has a chance of 5%.
pub(super) const LLR_BOUND: f64 = 2.944_439;

/// For the first player.
#[derive(Default)]
pub(super) struct Tally {
    /// Lost, drawn and won.
    games: [u32; 3],
    /// By their half points, from 0 to 4.
    pairs: [u32; 5],
    red_half_points: u32,
}

impl Tally {
    /// The winners of the game that the first player had as red, and of the one as blue.
    pub(super) fn add(&mut self, winners: [Option<Side>; 2]) {
        let half_points =
            |winner: Option<Side>, side| winner.map_or(1, |w| 2 * usize::from(w == side));
        let games = [half_points(winners[0], Side::Red), half_points(winners[1], Side::Blue)];
        for (game, winner) in games.into_iter().zip(winners) {
            self.games[game] += 1;
            self.red_half_points += half_points(winner, Side::Red) as u32;
        }
        self.pairs[games[0] + games[1]] += 1;
    }

    /// The mean score, and the variance of that mean.
    fn moments(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let mean = f64::from(self.games[1] + 2 * self.games[2]) / (4.0 * count);
        let squared_miss = |half_points: usize| (half_points as f64 / 4.0 - mean).powi(2);
        // A fifth of a pair of each kind keeps a short, one-sided match from looking certain.
        let spread: f64 =
            (0..5).map(|kind| (f64::from(self.pairs[kind]) + 0.2) * squared_miss(kind)).sum();
        (mean, spread / (count + 1.0) / count)
    }

    /// The log-likelihood ratio of the two hypotheses, given in Elo, in the normal approximation.
    pub(super) fn llr(&self, [null, alternative]: [f64; 2]) -> f64 {
        let (mean, variance) = self.moments();
        let [low, high] = [null, alternative].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub(super) fn red_percent(&self) -> f64 {
        50.0 * f64::from(self.red_half_points) / f64::from(self.games.iter().sum::<u32>())
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (mean, variance)) = (self.games, self.moments());
        let [low, middle, high] = [-Z, 0.0, Z].map(|z| elo(mean + z * variance.sqrt()));
        write!(f, "+{won} ={drawn} -{lost}, {:.1}%, ", 100.0 * mean)?;
        write!(f, "{middle:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: [Option<Side>; 2] = [Some(Side::Red), Some(Side::Blue)];
    const SPLIT: [Option<Side>; 2] = [Some(Side::Red), Some(Side::Red)];
    const LOST: [Option<Side>; 2] = [Some(Side::Blue), Some(Side::Red)];

    fn tally(won: usize, split: usize, lost: usize) -> Tally {
        let mut tally = Tally::default();
        for (pair, count) in [(WON, won), (SPLIT, split), (LOST, lost)] {
            (0..count).for_each(|_| tally.add(pair));
        }
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // A pair scores 1 or 0.5, so the mean of 1,000 has a standard error of 0.0079.
        let tally = tally(500, 500, 0);
        assert_eq!(tally.to_string(), "+1500 =0 -500, 75.0%, +191 Elo (+177 to +206)");
        assert_eq!(tally.red_percent(), 75.0);
    }

    #[test]
    fn the_sequential_test_needs_evidence_either_way() {
        assert!(tally(2, 0, 0).llr([0.0, 10.0]).abs() < LLR_BOUND);
        assert!(tally(400, 500, 300).llr([0.0, 10.0]) > LLR_BOUND);
        assert!(tally(300, 500, 400).llr([0.0, 10.0]) < -LLR_BOUND);
    }
}
