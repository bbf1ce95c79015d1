//! What the simulators show: the steps of the same computations, with their operands.

pub mod counting;
pub mod word2vec;
