//! What the lab shows of a corpus and of the methods, besides their vectors.

mod census;
mod columns;
mod shared_ngrams;
mod sparsity;

pub use census::Census;
pub use columns::{ColumnPair, DocumentColumns, DocumentSplit};
pub use shared_ngrams::SharedNgrams;
pub use sparsity::SparsitySample;
