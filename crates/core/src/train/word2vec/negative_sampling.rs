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

use super::kernel::PerRow;
use super::update::Group;
use crate::linalg::exp;

/// Beyond this, σ is 0 or 1 to the last digit, and smaller numbers would only slow the processor down.
const SATURATION: f32 = 30.0;

/// σ(s) = 1 / (1 + e⁻ˢ), four at a time.
#[inline(always)]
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

/// error = σ(s) − label
#[inline(always)]
pub(super) fn errors(group: &Group) -> PerRow {
    [sigmoids(group.scores[0]) - group.labels[0], sigmoids(group.scores[1]) - group.labels[1]]
}

/// The true word's score comes first.
pub(super) fn loss(scores: &[f32]) -> f32 {
    positive_loss(scores[0]) + scores[1..].iter().copied().map(negative_loss).sum::<f32>()
}
