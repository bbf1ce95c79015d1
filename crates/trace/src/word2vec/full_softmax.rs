//! One example's way through the full network, and what scoring the whole vocabulary costs.

use serde::Serialize;

use super::{Excerpt, Run, table};
use tiquira_core::train::word2vec::softmax;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SoftmaxPass {
    pub excerpt: Excerpt,
    /// Where each one-hot input has its 1.
    pub inputs: Vec<u32>,
    pub target: u32,
    /// W and W′, one row a word.
    pub input: Vec<Vec<f32>>,
    pub output: Vec<Vec<f32>>,
    pub hidden: Vec<f32>,
    /// u and y, by word.
    pub scores: Vec<f32>,
    pub probabilities: Vec<f32>,
    /// Σ exp(u)
    pub normaliser: f64,
    pub loss: f32,
}

impl Run {
    /// What the model, after so many updates, makes of one example of the text. The run must use the softmax.
    pub fn softmax_pass(&self, updates: usize, example: usize) -> SoftmaxPass {
        let weights = self.after(updates).weights;
        let mut model = self.after(example % self.summary.updates_per_epoch + 1);
        let inputs = model.inputs().to_vec();
        let hidden = model.update.rescore(&weights, &inputs);
        let update = &model.update;
        let mut scores = vec![0.0; self.summary.words.len()];
        for (&word, score) in update.outputs().iter().zip(update.scores()) {
            scores[word as usize] = score;
        }
        SoftmaxPass {
            excerpt: Excerpt::of(&model, self.settings.window),
            target: update.outputs()[0],
            input: table(&weights.input),
            output: table(&weights.output),
            hidden,
            probabilities: softmax(&scores),
            normaliser: scores.iter().map(|&score| libm::exp(score.into())).sum(),
            loss: update.loss(),
            inputs,
            scores,
        }
    }
}

/// The multiplications that it takes to score one example.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoringCost {
    pub softmax: f64,
    pub sampling: f64,
    pub ratio: f64,
}

/// Each output row costs one dot product. A word that is drawn twice has the same score twice, so it counts once.
pub fn scoring_cost(words: u32, negative: u32, dimensions: u32) -> ScoringCost {
    let rows = [words, negative.saturating_add(1).min(words)];
    let [softmax, sampling] = rows.map(|rows| f64::from(rows) * f64::from(dimensions));
    ScoringCost { softmax, sampling, ratio: softmax / sampling }
}
