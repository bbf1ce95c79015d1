//! One step of gradient descent. It keeps its intermediate values, so a view can show what the lab runs.

use wide::f32x4;

use super::{Objective, kernel};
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
    /// The rows of W whose mean is h. A word that is twice in the window is here twice.
    pub inputs: Vec<u32>,
    /// The rows of W′ that are scored, each once: the true words, then the negatives.
    pub outputs: Vec<u32>,
    /// The negatives as they were drawn, repeats included.
    pub negatives: Vec<u32>,
    pub rate: f32,
    true_words: usize,
    /// For each word, its place in `outputs` plus one, or zero.
    places: Vec<u32>,
    pub(super) labels: Vec<f32x4>,
    pub(super) times: Vec<f32x4>,
    pub(super) scores: Vec<f32x4>,
    pub(super) errors: Vec<f32x4>,
    hidden: Vec<f32x4>,
    input_change: Vec<f32x4>,
    dimensions: usize,
}

impl Update {
    pub fn new(words: usize, dimensions: usize) -> Self {
        let per_output = vec![f32x4::ZERO; words.div_ceil(4)];
        let per_dimension = vec![f32x4::ZERO; dimensions.div_ceil(4)];
        Self {
            inputs: Vec::new(),
            outputs: Vec::new(),
            negatives: Vec::new(),
            rate: 0.0,
            true_words: 0,
            places: vec![0; words],
            labels: per_output.clone(),
            times: per_output.clone(),
            scores: per_output.clone(),
            errors: per_output,
            hidden: per_dimension.clone(),
            input_change: per_dimension,
            dimensions,
        }
    }

    /// Starts the outputs afresh, with the words that should be predicted.
    #[inline]
    pub fn set_true_words(&mut self, words: &[u32]) {
        for word in self.outputs.drain(..) {
            self.places[word as usize] = 0;
        }
        for &word in words {
            self.add_output(word, 1.0, 1.0);
        }
        self.true_words = self.outputs.len();
    }

    #[inline]
    pub(super) fn is_true_word(&self, word: u32) -> bool {
        (self.places[word as usize].wrapping_sub(1) as usize) < self.true_words
    }

    #[inline]
    pub fn add_negative(&mut self, word: u32, weight: f32) {
        self.negatives.push(word);
        self.add_output(word, 0.0, weight);
    }

    /// For the full softmax: every word that is not the true one.
    pub(super) fn add_all_other_words(&mut self) {
        for word in 0..self.places.len() as u32 {
            if !self.is_true_word(word) {
                self.add_output(word, 0.0, 1.0);
            }
        }
    }

    /// A word that comes twice keeps one row, which counts twice.
    #[inline]
    fn add_output(&mut self, word: u32, label: f32, weight: f32) {
        let times: &mut [f32] = bytemuck::cast_slice_mut(&mut self.times);
        match self.places[word as usize] as usize {
            0 => {
                times[self.outputs.len()] = weight;
                bytemuck::cast_slice_mut(&mut self.labels)[self.outputs.len()] = label;
                self.outputs.push(word);
                self.places[word as usize] = self.outputs.len() as u32;
            }
            place => times[place - 1] += weight,
        }
    }

    /// Computes h, the scores and their errors, and changes no weight.
    #[inline]
    pub fn forward(&mut self, weights: &Weights, objective: Objective) {
        kernel::mean(&weights.input, &self.inputs, &mut self.hidden);
        kernel::score(
            &weights.output,
            &self.outputs,
            &self.hidden,
            bytemuck::cast_slice_mut(&mut self.scores),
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
    pub fn descend(&mut self, weights: &mut Weights) {
        let (errors, change) = (bytemuck::cast_slice(&self.errors), &mut self.input_change);
        kernel::descend(&mut weights.output, &self.outputs, errors, self.rate, &self.hidden, change);
        kernel::add_to_each(&mut weights.input, &self.inputs, change);
    }

    pub fn loss(&self, objective: Objective) -> f32 {
        match objective {
            Objective::NegativeSampling => self.negative_sampling_loss(),
            Objective::Softmax => self.softmax_loss(),
        }
    }

    /// How many of `outputs` are true words.
    pub fn true_words(&self) -> usize {
        self.true_words
    }

    /// How many times each of `outputs` counts.
    pub fn times(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.times)[..self.outputs.len()]
    }

    /// w′ · h for each of `outputs`.
    pub fn scores(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.scores)[..self.outputs.len()]
    }

    /// ∂loss/∂score for each of `outputs`.
    pub fn errors(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.errors)[..self.outputs.len()]
    }

    pub fn hidden(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.hidden)[..self.dimensions]
    }

    /// −α · ∂loss/∂h: what was added to each input row.
    pub fn input_change(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.input_change)[..self.dimensions]
    }
}
