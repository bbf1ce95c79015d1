//! The full softmax: "which word of the whole vocabulary is it?"
//!
//! ```text
//! y = softmax(u),  u = W′h      loss = −ln y_true      ∂loss/∂u = y − one-hot(true)
//! ```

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

/// The true word's score comes first.
pub(super) fn errors(scores: &[f32]) -> Vec<f32> {
    let mut errors = softmax(scores);
    errors[0] -= 1.0;
    errors
}

pub(super) fn loss(scores: &[f32]) -> f32 {
    log_sum_exp(scores) - scores[0]
}
