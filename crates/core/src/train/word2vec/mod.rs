//! Learning vectors by prediction: skip-gram, CBOW and fastText.
//!
//! All three make the same update. Some input rows are averaged into h, some output rows are scored against
//! h, and all of them step down the gradient. The methods differ only in which rows those are.

mod examples;
mod kernel;
mod negative_sampling;
mod ngram_rows;
mod noise;
mod outputs;
mod sharing;
mod softmax;
mod trainer;
mod update;

pub use examples::{Examples, Windows};
pub use negative_sampling::{negative_loss, positive_loss, sigmoid};
pub use noise::{Draws, Noise, noise_probabilities};
pub use outputs::Outputs;
pub use softmax::softmax;
pub use trainer::{Objective, Word2Vec};
pub use update::{Update, Weights};
