//! Word embeddings.
