//! One step of gradient descent. It keeps its intermediate values, so a view can show what the lab runs.

use wide::f32x4;

use super::{Objective, Outputs, kernel};
use crate::Result;
use crate::train::Rows;

#[derive(Clone, PartialEq)]
pub struct Weights {
    /// W: the word vectors, followed in fastText by the n-gram vectors.
    pub input: Rows,
    /// W′: each word's vector as something to be predicted.
    pub output: Rows,
}

#[derive(Clone)]
pub struct Update {
    pub outputs: Outputs,
    /// α
    pub rate: f32,
    pub(super) scores: Vec<f32x4>,
    pub(super) errors: Vec<f32x4>,
    partial_scores: Vec<[f32x4; 4]>,
    /// −α · error
    steps: Vec<f32x4>,
    hidden: Rows,
    input_change: Rows,
}

impl Update {
    pub fn new(words: usize, dimensions: usize) -> Result<Self> {
        let (per_output, vector) = (vec![f32x4::ZERO; words.div_ceil(4)], Rows::zeros(1, dimensions)?);
        Ok(Self {
            outputs: Outputs::new(words),
            rate: 0.0,
            scores: per_output.clone(),
            partial_scores: vec![[f32x4::ZERO; 4]; per_output.len()],
            steps: per_output.clone(),
            errors: per_output,
            hidden: vector.clone(),
            input_change: vector,
        })
    }

    /// Computes h as the mean of the `inputs` rows, then the scores and their errors. It changes no weight.
    #[inline]
    pub fn forward(&mut self, weights: &Weights, inputs: &[u32], objective: Objective) {
        let hidden = self.hidden.chunks_mut(0);
        kernel::mean(&weights.input, inputs, hidden);
        kernel::score(
            &weights.output,
            self.outputs.rows(),
            hidden,
            &mut self.partial_scores,
            &mut self.scores,
        );
        match objective {
            Objective::NegativeSampling => self.negative_sampling_errors(),
            Objective::Softmax => self.softmax_errors(),
        }
    }

    /// w′ ← w′ − α · error · h for each output row, and w ← w − α · Σ error · w′ for each input row.
    ///
    /// Where h is a mean of C rows, each row's true gradient is 1/C of that sum. Like word2vec and gensim,
    /// this gives each row the whole of it, which is a step of α·C; plain α learns far more slowly.
    #[inline]
    pub fn descend(&mut self, weights: &mut Weights, inputs: &[u32]) {
        let (rows, change) = (self.outputs.rows(), self.input_change.chunks_mut(0));
        for (step, &error) in self.steps.iter_mut().zip(&self.errors).take(rows.len().div_ceil(4)) {
            *step = error * -self.rate;
        }
        kernel::descend(
            &mut weights.output,
            rows,
            bytemuck::cast_slice(&self.steps),
            self.hidden.chunks(0),
            change,
        );
        kernel::add_to_each(&mut weights.input, inputs, change);
    }

    pub fn loss(&self, objective: Objective) -> f32 {
        match objective {
            Objective::NegativeSampling => self.negative_sampling_loss(),
            Objective::Softmax => self.softmax_loss(),
        }
    }

    /// w′ · h for each output row.
    pub fn scores(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.scores)[..self.outputs.rows().len()]
    }

    /// ∂loss/∂score for each output row.
    pub fn errors(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.errors)[..self.outputs.rows().len()]
    }

    pub fn hidden(&self) -> &[f32] {
        self.hidden.row(0)
    }

    /// −α · ∂loss/∂h: what was added to each input row.
    pub fn input_change(&self) -> &[f32] {
        self.input_change.row(0)
    }
}
