//! The full softmax: "which word of the whole vocabulary is it?"
//!
//! ```text
//! y = softmax(u),  u = W′h      loss = −ln y_true      ∂loss/∂u = y − one-hot(true)
//! ```

use super::Update;

/// ln Σ exp(u), without overflow.
fn log_sum_exp(scores: &[f32]) -> f32 {
    let highest = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    highest + libm::logf(scores.iter().map(|score| libm::expf(score - highest)).sum())
}

/// y_j = exp(u_j) / Σ exp(u_k)
pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let normaliser = log_sum_exp(scores);
    scores.iter().map(|score| libm::expf(score - normaliser)).collect()
}

/// These expect the true word first among the outputs, and then every other word.
impl Update {
    pub(super) fn softmax_errors(&mut self) {
        let mut errors = softmax(self.scores());
        errors[0] -= 1.0;
        bytemuck::cast_slice_mut(&mut self.errors)[..errors.len()].copy_from_slice(&errors);
    }

    pub(super) fn softmax_loss(&self) -> f32 {
        log_sum_exp(self.scores()) - self.scores()[0]
    }
}
