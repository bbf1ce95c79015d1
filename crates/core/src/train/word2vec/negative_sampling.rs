//! Negative sampling: "did these two words really occur together?"
//!
//! With the score s = w′ · h, the answer is σ(s), and
//!
//! ```text
//! loss = −ln σ(s_true) − Σ ln σ(−s_negative)
//!
//! ∂loss/∂s = σ(s) − 1   for the true word
//! ∂loss/∂s = σ(s)       for a negative: σ(+s), although its loss has σ(−s)
//! ```

use wide::f32x4;

use crate::Random;

use super::{Noise, Update};

/// A word that takes up nearly all of the noise could be drawn for ever; then the update has fewer negatives.
const MAX_REDRAWS: usize = 1000;

/// Beyond this, σ is 0 or 1 to the last digit, and smaller numbers would only slow the processor down.
const SATURATION: f32 = 30.0;

/// σ(s) = 1 / (1 + e⁻ˢ), four at a time.
#[inline]
fn sigmoids(scores: f32x4) -> f32x4 {
    let scores = scores.fast_max(f32x4::splat(-SATURATION)).fast_min(f32x4::splat(SATURATION));
    f32x4::ONE / (f32x4::ONE + (-scores).exp())
}

pub fn sigmoid(score: f32) -> f32 {
    sigmoids(f32x4::splat(score)).to_array()[0]
}

/// −ln σ(s)
pub fn positive_loss(score: f32) -> f32 {
    (-score).max(0.0) + libm::log1pf(libm::expf(-score.abs()))
}

/// −ln σ(−s)
pub fn negative_loss(score: f32) -> f32 {
    positive_loss(-score)
}

impl Update {
    /// Draws `count` negatives, never a true word, each counting `weight` times.
    #[inline]
    pub(super) fn draw_negatives(&mut self, count: usize, weight: f32, noise: &Noise, random: &mut Random) {
        self.negatives.clear();
        let mut redraws = 0;
        while self.negatives.len() < count && redraws < MAX_REDRAWS {
            let word = noise.draw(random);
            if self.is_true_word(word) {
                redraws += 1;
            } else {
                self.add_negative(word, weight);
            }
        }
    }

    /// error = σ(s) − label, times how often the row is in the update.
    #[inline]
    pub(super) fn negative_sampling_errors(&mut self) {
        for lane in 0..self.outputs.len().div_ceil(4) {
            let label = self.labels[lane];
            self.errors[lane] = self.times[lane] * (sigmoids(self.scores[lane]) - label);
        }
    }

    pub(super) fn negative_sampling_loss(&self) -> f32 {
        let term = |at: usize| match self.scores()[at] {
            score if at < self.true_words() => self.times()[at] * positive_loss(score),
            score => self.times()[at] * negative_loss(score),
        };
        (0..self.outputs.len()).map(term).sum()
    }
}
