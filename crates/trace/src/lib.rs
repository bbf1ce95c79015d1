//! What the screens draw: the steps of the core's own computations, with their operands.
//!
//! It works on small inputs, so unlike the core it is built for size.

pub mod counting;
pub mod health;
pub mod survey;
pub mod word2vec;
