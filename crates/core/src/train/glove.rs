//! GloVe: vectors whose dot products approach the logarithm of the co-occurrence counts.
//!
//! loss = Σ ½ · f(X) · (w · c + b_w + b_c − ln X)², over the cells X that are not zero.

use wide::f32x4;

use super::{Progress, Rows, Settings, Trainer, blame_learning_rate};
use crate::count::{Stream, Weighting, cooccurrences};
use crate::text::{Corpus, Vocabulary};
use crate::{Error, Lexicon, Random, Result, Space};

/// f(X) = min(1, (X / saturation)^¾): rare pairs are noisy, and very common ones must not dominate.
pub fn glove_weight(count: f32, saturation: f32) -> f32 {
    let root = (count / saturation).min(1.0).sqrt();
    root * root.sqrt()
}

/// One cell's loss, and its derivative with respect to the prediction w · c + b_w + b_c.
fn glove_cell(prediction: f32, log_count: f32, weight: f32) -> (f32, f32) {
    let miss = prediction - log_count;
    (0.5 * weight * miss * miss, weight * miss)
}

struct Cell {
    word: u32,
    context: u32,
    log_count: f32,
    weight: f32,
}

/// The words' parameters, or the contexts'.
struct Side {
    vectors: Rows,
    biases: Vec<f32>,
    /// AdaGrad's running sums of squared gradients: one for each whole vector, and one for each bias.
    squares: Vec<[f32; 2]>,
}

impl Side {
    fn new(words: usize, dimensions: usize, random: &mut Random) -> Result<Self> {
        let vectors = Rows::random(words, dimensions, random)?;
        Ok(Self { vectors, biases: vec![0.0; words], squares: vec![[1.0; 2]; words] })
    }

    /// Steps the bias, and returns the step size for the vector, whose gradient is error · the other vector.
    fn adapt(&mut self, row: u32, error: f32, other_mean_square: f32, rate: f32) -> f32 {
        let [vector_squares, bias_squares] = &mut self.squares[row as usize];
        *vector_squares += error * error * other_mean_square;
        *bias_squares += error * error;
        self.biases[row as usize] -= rate * error / bias_squares.sqrt();
        rate * error / vector_squares.sqrt()
    }
}

pub struct Glove {
    lexicon: Lexicon,
    settings: Settings,
    cells: Vec<Cell>,
    words: Side,
    contexts: Side,
    updates: u64,
    tokens: usize,
}

impl Glove {
    pub fn new(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Self> {
        let stream = Stream::with_gaps(corpus, &vocabulary);
        let counts = cooccurrences(&stream, settings.window as usize, Weighting::Harmonic)?;
        if counts.non_zero() == 0 {
            return Err(Error::NoPairs);
        }
        let mut cells = Vec::new();
        cells.try_reserve_exact(counts.non_zero())?;
        counts.cells().for_each(|(word, context, count)| {
            let weight = glove_weight(count, settings.saturation as f32);
            cells.push(Cell {
                word: word as u32,
                context: context as u32,
                log_count: libm::logf(count),
                weight,
            });
        });
        drop((stream, counts));
        let mut random = Random::new(settings.seed);
        random.shuffle(&mut cells);
        let mut side = || Side::new(vocabulary.len(), settings.dimensions as usize, &mut random);
        let (words, contexts, tokens) = (side()?, side()?, corpus.tokens().len());
        let lexicon = vocabulary.words().clone();
        Ok(Self { lexicon, settings: settings.clone(), cells, words, contexts, updates: 0, tokens })
    }

    /// Descends on one cell and returns its loss before the step.
    #[inline]
    fn update(&mut self, at: usize) -> f32 {
        let Cell { word, context, log_count, weight } = self.cells[at];
        let (mut product, mut word_square, mut context_square) = (f32x4::ZERO, f32x4::ZERO, f32x4::ZERO);
        for (&w, &c) in self
            .words
            .vectors
            .chunks(word)
            .as_flattened()
            .iter()
            .zip(self.contexts.vectors.chunks(context).as_flattened())
        {
            product += w * c;
            word_square += w * w;
            context_square += c * c;
        }
        let biases = self.words.biases[word as usize] + self.contexts.biases[context as usize];
        let (loss, error) = glove_cell(product.reduce_add() + biases, log_count, weight);

        let (rate, per_dimension) =
            (self.settings.learning_rate as f32, 1.0 / self.settings.dimensions as f32);
        let word_step = self.words.adapt(word, error, context_square.reduce_add() * per_dimension, rate);
        let context_step =
            self.contexts.adapt(context, error, word_square.reduce_add() * per_dimension, rate);
        let (word_step, context_step) = (f32x4::splat(word_step), f32x4::splat(context_step));
        for (w, c) in self
            .words
            .vectors
            .chunks_mut(word)
            .as_flattened_mut()
            .iter_mut()
            .zip(self.contexts.vectors.chunks_mut(context).as_flattened_mut())
        {
            (*w, *c) = (*w - word_step * *c, *c - context_step * *w);
        }
        loss
    }
}

impl Trainer for Glove {
    fn step(&mut self, budget: usize) -> Result<Progress> {
        let cells = self.cells.len() as u64;
        let total = cells * u64::from(self.settings.epochs);
        let count = (total - self.updates).min(budget as u64);
        let order = (0..cells as usize).cycle().skip((self.updates % cells) as usize).take(count as usize);
        let loss: f64 = order.map(|at| f64::from(self.update(at))).sum();
        self.updates += count;
        if !loss.is_finite() {
            return Err(Error::Diverged { learning_rate: self.settings.learning_rate });
        }
        Ok(Progress {
            fraction: self.updates as f64 / total as f64,
            words: self.updates as f64 / cells as f64 * self.tokens as f64,
            loss: (count > 0).then(|| (loss / count as f64) as f32),
        })
    }

    /// A word's two vectors differ only by their random start, so their sum averages some noise away.
    fn space(&self) -> Result<Space> {
        let all = 0..self.lexicon.len();
        let vectors = self.words.vectors.to_array(all.clone()) + self.contexts.vectors.to_array(all);
        Space::from_lexicon(self.lexicon.clone(), vectors)
            .map_err(|error| blame_learning_rate(error, &self.settings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::linalg::dot;
    use crate::train::Method;

    /// The published loss, written out apart from the trainer.
    fn loss(w: &[f32], c: &[f32], biases: f32, count: f32) -> f32 {
        0.5 * (count / 3.0).powf(0.75).min(1.0) * (dot(w, c) + biases - count.ln()).powi(2)
    }

    #[test]
    fn each_update_follows_the_finite_difference_gradient() {
        let corpus = Corpus::from_text(include_str!("../../../../assets/toy-corpus.txt")).unwrap();
        let settings = Settings { dimensions: 5, saturation: 3.0, ..Settings::new(Method::Glove) };
        let mut glove = Glove::new(&corpus, Vocabulary::new(&corpus, 1), &settings).unwrap();
        glove.step(200).unwrap();
        for at in 0..glove.cells.len() {
            let (word, context) = (glove.cells[at].word as usize, glove.cells[at].context as usize);
            let count = glove.cells[at].log_count.exp();
            let parameters = |glove: &Glove| {
                let biases = [glove.words.biases[word], glove.contexts.biases[context]];
                [glove.words.vectors.row(word), glove.contexts.vectors.row(context), &biases].concat()
            };
            let before = parameters(&glove);
            glove.update(at);
            let after = parameters(&glove);
            let ([w, b_w], [c, b_c]) = (glove.words.squares[word], glove.contexts.squares[context]);
            let squares = [&[w; 5][..], &[c; 5], &[b_w, b_c]].concat();
            for parameter in 0..12 {
                let nudged = |by: f32| {
                    let mut p = before.clone();
                    p[parameter] += by;
                    loss(&p[..5], &p[5..10], p[10] + p[11], count)
                };
                let slope = (nudged(0.01) - nudged(-0.01)) / 0.02;
                let rate = settings.learning_rate as f32 / squares[parameter].sqrt();
                let taken = (before[parameter] - after[parameter]) / rate;
                assert!(
                    (slope - taken).abs() < 1e-4,
                    "cell {at}, parameter {parameter}: {slope} and {taken}"
                );
            }
        }
    }
}
