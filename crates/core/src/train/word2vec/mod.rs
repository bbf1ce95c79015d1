//! Learning vectors by prediction: skip-gram, CBOW and fastText.
//!
//! All three make the same update. Some input rows are averaged into h, some output rows are scored against
//! h, and all of them step down the gradient. The methods differ only in which rows those are.
//! `textbook.rs` is the place to start.

pub mod blocks;
mod examples;
mod kernel;
mod negative_sampling;
mod ngram_rows;
mod noise;
mod pace;
mod softmax;
mod textbook;
mod trainer;
mod update;

pub use examples::{Examples, Windows};
pub use negative_sampling::{negative_loss, positive_loss, sigmoid};
pub use noise::{Draws, Noise, noise_probabilities};
pub use softmax::softmax;
pub use textbook::textbook_update;
pub use trainer::Word2Vec;
pub use update::{Hidden, Objective, Update, Weights};
