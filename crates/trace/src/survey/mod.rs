//! What the lab shows of a corpus and of the methods, besides their vectors.

mod census;
mod columns;
mod shared_ngrams;
mod similarity;
mod sparsity;
mod uses;

pub use census::Census;
pub use columns::{ColumnPair, DocumentColumns, DocumentSplit};
pub use shared_ngrams::SharedNgrams;
pub use similarity::Similarity;
pub use sparsity::SparsitySample;
pub use uses::Uses;
