//! The noise distribution, and one draw of negatives from it.

use serde::Serialize;

use super::Run;
use tiquira_core::Random;
use tiquira_core::train::word2vec::{Draws, Noise, noise_probabilities};

const SEEDS_TRIED: u32 = 200;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NoiseDraw {
    /// n(c), n(c)^exponent, the share of the text and P(c), by word.
    pub counts: Vec<u32>,
    pub weights: Vec<f64>,
    pub shares: Vec<f64>,
    pub probabilities: Vec<f64>,
    pub total_weight: f64,
    /// The true pair: the word that asks, and the right answer.
    pub pair: [u32; 2],
    /// Every word that came up, in order. The right answer was thrown back each time.
    pub draws: Vec<u32>,
    pub seed: u32,
    /// By word: whether the text does put it near the word that asks, so that it is false only by being drawn.
    pub companions: Vec<bool>,
}

impl Run {
    /// Draws K negatives for the lead pair. Each `seed` gives another draw. Without one, it looks for a draw whose
    /// words all differ and are plainly false.
    pub fn noise_draw(&self, seed: Option<u32>) -> NoiseDraw {
        let model = self.after(0);
        let (counts, exponent) = (model.vocabulary.counts(), self.settings.noise_exponent);
        let pair = self.lead_pair(&model.vocabulary);
        let (noise, companions) = (Noise::new(counts, exponent), self.companions(pair[0], &model.vocabulary));
        let draw = |seed: u32| {
            let (mut kept, mut draws) = (vec![0; self.settings.negative as usize], Vec::new());
            Draws::new(Random::new(seed)).fill(&mut kept, pair[1], &noise, |word| draws.push(word));
            draws
        };
        let is_plain = |draws: Vec<u32>| {
            (0..draws.len()).all(|at| !companions[draws[at] as usize] && !draws[..at].contains(&draws[at]))
        };
        let seed = seed.or_else(|| (1..=SEEDS_TRIED).find(|&seed| is_plain(draw(seed)))).unwrap_or(1);
        let weights: Vec<f64> = counts.iter().map(|&count| libm::pow(count.into(), exponent)).collect();
        NoiseDraw {
            counts: counts.to_vec(),
            shares: noise_probabilities(counts, 1.0),
            probabilities: noise_probabilities(counts, exponent),
            total_weight: weights.iter().sum(),
            weights,
            pair,
            draws: draw(seed),
            seed,
            companions,
        }
    }
}
