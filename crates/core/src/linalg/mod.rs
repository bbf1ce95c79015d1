//! Vectors, sparse matrices and the truncated SVD.

mod eigen;
mod exp;
mod order;
mod orthonormal;
mod randomized;
mod sparse;
mod sparse_product;
mod statistics;
mod svd;
mod vector;

pub(crate) use exp::{exp, log2};
pub use order::{descending, distinct, ordered};
pub use randomized::SvdJob;
pub use sparse::{RowSums, Sparse};
pub use statistics::{correlation, mean};
pub use svd::{Svd, exact_svd, truncated_svd};
pub use vector::{add_scaled, cosine, dot, length, unit};
