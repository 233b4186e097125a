//! The sequential probability ratio test, in the generalised form that Michel Van den Bergh worked
//! out for Fishtest: each hypothesis stands for the likeliest distribution of results that has its Elo.

use anyhow::{Result, ensure};

use super::Sample;

/// Stands in for a count of 0, so that no result is impossible.
const RARE: f64 = 1e-3;

/// The scale of the two bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EloModel {
    #[default]
    Normalized,
    Logistic,
}

impl EloModel {
    pub const ALL: [Self; 2] = [Self::Normalized, Self::Logistic];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Normalized => "normalized",
            Self::Logistic => "logistic",
        }
    }
}

/// A test of H0, a lead of `elo0`, against H1, a lead of `elo1`.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    /// The chance of accepting H1 when H0 holds.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 holds.
    pub beta: f64,
    pub model: EloModel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    pub fn validated(self) -> Result<Self> {
        ensure!(self.elo0 < self.elo1, "elo0 must be less than elo1");
        ensure!(self.elo0 >= -200.0 && self.elo1 <= 200.0, "the bounds must be within 200 of 0");
        ensure!(
            self.alpha > 0.0 && self.beta > 0.0 && self.alpha + self.beta < 1.0,
            "alpha and beta must be above 0, and their sum below 1"
        );
        Ok(self)
    }

    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(&self, sample: &Sample) -> f64 {
        let seen = Sample(sample.0.iter().map(|count| count.max(RARE)).collect());
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| self.likeliest(&seen, elo));
        seen.0.iter().zip(h0.0.iter().zip(&h1.0)).map(|(n, (p0, p1))| n * (p1 / p0).ln()).sum()
    }

    pub fn accepted(&self, sample: &Sample) -> Option<Hypothesis> {
        let ([lower, upper], llr) = (self.bounds(), self.llr(sample));
        (llr >= upper).then_some(Hypothesis::H1).or((llr <= lower).then_some(Hypothesis::H0))
    }

    /// Of the distributions with a lead of `elo`, the one most likely to produce `seen`.
    fn likeliest(&self, seen: &Sample, elo: f64) -> Sample {
        if self.model == EloModel::Logistic {
            let expected = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
            return constrained(seen, |score| score - expected);
        }
        // This constraint depends on the distribution sought, so approach it from a uniform one.
        let lead = elo / seen.normalized_scale();
        (0..20).fold(Sample(vec![1.0; seen.0.len()]), |guess, _| {
            let (mean, deviation) = (guess.mean(), guess.deviation());
            let spread = |score: f64| deviation.midpoint((score - mean).powi(2) / deviation);
            constrained(seen, |score| score - 0.5 - lead * spread(score))
        })
    }
}

/// The distribution most likely to produce `seen`, of those in which `excess` averages 0.
fn constrained(seen: &Sample, excess: impl Fn(f64) -> f64) -> Sample {
    // Bisect for the Lagrange multiplier, between the poles where a weight would turn negative.
    let excesses = || seen.scores().map(|(score, _)| excess(score));
    let mut low = -1.0 / excesses().fold(f64::MIN, f64::max);
    let mut high = -1.0 / excesses().fold(f64::MAX, f64::min);
    let weight = |multiplier: f64, score: f64| 1.0 / (1.0 + multiplier * excess(score));
    for _ in 0..60 {
        let middle = low.midpoint(high);
        let too_low = seen.average(|score| excess(score) * weight(middle, score)) > 0.0;
        *(if too_low { &mut low } else { &mut high }) = middle;
    }
    Sample(seen.scores().map(|(score, count)| count * weight(low.midpoint(high), score)).collect())
}
