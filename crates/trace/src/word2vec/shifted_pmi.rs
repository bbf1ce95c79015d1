//! Where the two roads meet: skip-gram's dot products beside a number that comes from counting alone.
//!
//! A pair is true n(w, c) times an epoch, and drawn as false about K · n(w) · P(c) times. The pulls and the
//! pushes cancel when
//!
//! ```text
//! w · w′ = ln[n(w, c) / (K · n(w) · P(c))]
//! ```
//!
//! which is PMI, in natural logarithms and with the noise's P(c), shifted down by ln K (Levy and Goldberg, 2014).

use serde::Serialize;

use super::Run;
use tiquira_core::Result;
use tiquira_core::count::Counts;
use tiquira_core::linalg::{correlation, dot, mean};
use tiquira_core::train::word2vec::noise_probabilities;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MeetingPair {
    pub word: usize,
    pub context: usize,
    /// n(w, c), n(w) and P(c)
    pub count: f64,
    pub word_total: f64,
    pub noise: f64,
    pub shifted_pmi: f32,
    pub dot: f32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Meeting {
    /// Every pair that was seen.
    pub pairs: Vec<MeetingPair>,
    /// Pearson's r, unless either side is the same for all the pairs.
    pub correlation: Option<f32>,
    /// How far above the diagonal the points lie, on average.
    pub lift: f32,
}

impl Run {
    pub fn meeting(&self, updates: usize) -> Result<Meeting> {
        let model = self.after(updates);
        let noise = noise_probabilities(model.vocabulary.counts(), self.settings.noise_exponent);
        let counts = Counts::new(&self.corpus, model.vocabulary, self.settings.window)?;
        let mut pairs = Vec::new();
        for (word, &word_total) in counts.totals.rows.iter().enumerate() {
            for (context, &noise) in noise.iter().enumerate() {
                let count = f64::from(counts.cooccurrences.get(word, context));
                if count > 0.0 {
                    let drawn = f64::from(self.settings.negative) * word_total * noise;
                    let shifted_pmi = libm::logf((count / drawn) as f32);
                    let dot = dot(model.weights.input.row(word), model.weights.output.row(context));
                    pairs.push(MeetingPair { word, context, count, word_total, noise, shifted_pmi, dot });
                }
            }
        }
        let (counted, learned): (Vec<_>, Vec<_>) =
            pairs.iter().map(|pair| (pair.shifted_pmi, pair.dot)).unzip();
        Ok(Meeting {
            pairs,
            correlation: correlation(&counted, &learned),
            lift: mean(&learned) - mean(&counted),
        })
    }
}
