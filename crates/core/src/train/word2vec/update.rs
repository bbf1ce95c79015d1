//! One step of gradient descent: `textbook.rs`, made fast. It keeps its intermediate values, so a view can show
//! what the lab runs.

use super::kernel::{self, GROUP, PerRow};
use super::{Draws, Noise, negative_sampling, softmax};
use crate::Result;
use crate::train::Rows;
use crate::train::rows::Chunk;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Objective {
    NegativeSampling,
    Softmax,
}

#[derive(Clone, PartialEq)]
pub struct Weights {
    /// W: the word vectors, followed in fastText by the n-gram vectors.
    pub input: Rows,
    /// W′: each word's vector as something to be predicted.
    pub output: Rows,
}

/// Scores h against some rows of W′, and moves both.
#[derive(Clone)]
pub struct Update {
    /// α
    pub rate: f32,
    objective: Objective,
    count: usize,
    groups: Vec<Group>,
    /// The true word first. The last group is filled up with row 0, which takes a step of nothing.
    rows: Vec<[u32; GROUP]>,
    moved: Rows,
}

#[derive(Clone)]
pub(super) struct Group {
    /// 1 for the true word, and otherwise 0.
    pub labels: PerRow,
    /// 0 for a row that only fills the group, and otherwise 1.
    counts: PerRow,
    pub scores: PerRow,
    /// ∂loss/∂score
    pub errors: PerRow,
    /// −α · error
    steps: PerRow,
}

impl Group {
    #[inline(never)]
    fn forward(&mut self, output: &Rows, rows: &[u32; GROUP], hidden: &[Chunk], rate: f32) {
        self.scores = kernel::score(output, rows, hidden);
        self.set_errors(negative_sampling::errors(self), rate);
    }

    #[inline(always)]
    fn set_errors(&mut self, errors: PerRow, rate: f32) {
        self.errors = errors;
        self.steps = [0, 1].map(|half| self.counts[half] * -rate * errors[half]);
    }
}

fn per_row(value: impl Fn(usize) -> f32) -> PerRow {
    bytemuck::cast(std::array::from_fn::<_, 8, _>(value))
}

impl Update {
    /// `count` is how many rows of W′ each update scores.
    pub fn new(objective: Objective, count: usize, dimensions: usize) -> Result<Self> {
        let group = |first: usize| Group {
            labels: per_row(|k| f32::from(first + k == 0)),
            counts: per_row(|k| f32::from(first + k < count)),
            scores: PerRow::default(),
            errors: PerRow::default(),
            steps: PerRow::default(),
        };
        let groups: Vec<Group> = (0..count).step_by(GROUP).map(group).collect();
        let rows = vec![[0; GROUP]; groups.len()];
        Ok(Self { rate: 0.0, objective, count, groups, rows, moved: Rows::zeros(1, dimensions)? })
    }

    /// The rows of W′ in the latest update: the true word, and then the others. A word drawn twice is here twice.
    pub fn outputs(&self) -> &[u32] {
        &self.rows.as_flattened()[..self.count]
    }

    pub fn outputs_mut(&mut self) -> &mut [u32] {
        &mut self.rows.as_flattened_mut()[..self.count]
    }

    /// Takes the true word, and with it fresh negatives or else every other word.
    #[inline]
    pub fn choose(&mut self, true_word: u32, noise: &Noise, draws: &mut Draws) {
        let objective = self.objective;
        let [first, others @ ..] = self.outputs_mut() else { unreachable!("an update has a true word") };
        *first = true_word;
        match objective {
            Objective::NegativeSampling => draws.fill(others, true_word, noise, |_| ()),
            Objective::Softmax => {
                (0..).zip(others).for_each(|(word, row)| *row = word + u32::from(word >= true_word));
            }
        }
    }

    /// The scores w′ · h and their errors. It changes no weight.
    #[inline]
    pub(super) fn forward(&mut self, output: &Rows, hidden: &[Chunk]) {
        for (rows, group) in self.rows.iter().zip(&mut self.groups) {
            group.forward(output, rows, hidden, self.rate);
        }
        if self.objective == Objective::Softmax {
            self.softmax_errors();
        }
    }

    #[cold]
    fn softmax_errors(&mut self) {
        let errors = softmax::errors(&self.scores());
        for (group, errors) in self.groups.iter_mut().zip(errors.chunks(GROUP)) {
            group.set_errors(per_row(|k| errors.get(k).copied().unwrap_or(0.0)), self.rate);
        }
    }

    /// After [`Self::forward`]: h ← h − α · Σ error · w′, and w′ ← w′ − α · error · h for each output row.
    #[inline]
    pub(super) fn descend(&mut self, output: &mut Rows, hidden: &mut [Chunk]) {
        if let ([rows], [group]) = (&self.rows[..], &self.groups[..]) {
            return kernel::descend::<true, true>(output, rows, &group.steps, hidden);
        }
        self.descend_groups(output, hidden);
    }

    /// A word may be in two groups, so every row is read before any is changed.
    #[inline(never)]
    fn descend_groups(&mut self, output: &mut Rows, hidden: &mut [Chunk]) {
        let moved = self.moved.chunks_mut(0);
        moved.copy_from_slice(hidden);
        for (rows, group) in self.rows.iter().zip(&self.groups) {
            kernel::descend::<true, false>(output, rows, &group.steps, moved);
        }
        for (rows, group) in self.rows.iter().zip(&self.groups) {
            kernel::descend::<false, true>(output, rows, &group.steps, hidden);
        }
        hidden.copy_from_slice(moved);
    }

    /// Scores the same outputs against other weights, and returns h.
    pub fn rescore(&mut self, weights: &Weights, inputs: &[u32]) -> Vec<f32> {
        let mut hidden = self.moved.clone();
        kernel::mean(&weights.input, inputs, [hidden.chunks_mut(0)]);
        self.forward(&weights.output, hidden.chunks(0));
        hidden.row(0).to_vec()
    }

    pub fn loss(&self) -> f32 {
        match self.objective {
            Objective::NegativeSampling => negative_sampling::loss(&self.scores()),
            Objective::Softmax => softmax::loss(&self.scores()),
        }
    }

    /// w′ · h for each of the outputs.
    pub fn scores(&self) -> Vec<f32> {
        self.listed(|group| group.scores)
    }

    /// ∂loss/∂score for each of the outputs.
    pub fn errors(&self) -> Vec<f32> {
        self.listed(|group| group.errors)
    }

    fn listed(&self, values: fn(&Group) -> PerRow) -> Vec<f32> {
        let of_group = |group| bytemuck::cast::<_, [f32; 8]>(values(group)).into_iter().take(GROUP);
        self.groups.iter().flat_map(of_group).take(self.count).collect()
    }
}

/// The input side of an update: where h comes from, and where its change goes.
#[derive(Clone)]
pub struct Hidden {
    start: Rows,
    now: Rows,
}

impl Hidden {
    pub fn new(dimensions: usize) -> Result<Self> {
        Ok(Self { start: Rows::zeros(1, dimensions)?, now: Rows::zeros(1, dimensions)? })
    }

    /// Makes an update for each of `true_words` in turn, all with the same `inputs`. `choose` picks its outputs.
    ///
    /// Where h is a mean of C rows, each row's true gradient is 1/C of h's. Like word2vec and gensim, this gives
    /// each row the whole of it, which is a step of α·C; plain α learns far more slowly. The mean of distinct rows
    /// then moves just as h does, so it needn't be taken again between the updates.
    #[inline]
    pub fn learn(
        &mut self,
        weights: &mut Weights,
        inputs: &[u32],
        true_words: &[u32],
        update: &mut Update,
        mut choose: impl FnMut(&mut Update, u32),
    ) {
        let Weights { input, output } = weights;
        let hidden = if let &[row] = inputs {
            input.chunks_mut(row)
        } else {
            kernel::mean(input, inputs, [self.start.chunks_mut(0), self.now.chunks_mut(0)]);
            self.now.chunks_mut(0)
        };
        for &true_word in true_words {
            choose(update, true_word);
            update.forward(output, hidden);
            update.descend(output, hidden);
        }
        if inputs.len() > 1 {
            kernel::move_each(input, inputs, self.start.chunks(0), self.now.chunks(0));
        }
    }
}
