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

use super::Update;
use crate::linalg::exp;

/// Beyond this, σ is 0 or 1 to the last digit, and smaller numbers would only slow the processor down.
const SATURATION: f32 = 30.0;

/// σ(s) = 1 / (1 + e⁻ˢ), four at a time.
#[inline]
fn sigmoids(scores: f32x4) -> f32x4 {
    let scores = scores.fast_max(f32x4::splat(-SATURATION)).fast_min(f32x4::splat(SATURATION));
    f32x4::ONE / (f32x4::ONE + exp(-scores))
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
    /// error = σ(s) − label, times how often the row is in the update. The label is 1 for a true word.
    #[inline(never)]
    pub(super) fn negative_sampling_errors(&mut self) {
        let true_words = f32x4::splat(self.outputs.true_words() as f32);
        let mut places = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let rows = self.errors.iter_mut().zip(&self.scores).zip(&self.outputs.times);
        for ((error, &score), &times) in rows.take(self.outputs.rows().len().div_ceil(4)) {
            let label = places.simd_lt(true_words) & f32x4::ONE;
            *error = times * (sigmoids(score) - label);
            places += f32x4::splat(4.0);
        }
    }

    pub(super) fn negative_sampling_loss(&self) -> f32 {
        let term = |(at, (&score, times)): (usize, (&f32, &f32))| {
            times * if at < self.outputs.true_words() { positive_loss(score) } else { negative_loss(score) }
        };
        self.scores().iter().zip(self.outputs.times()).enumerate().map(term).sum()
    }
}
