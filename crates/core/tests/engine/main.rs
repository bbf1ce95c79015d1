//! The pipeline from text to queries, against the lesson's figures and naive implementations.

#[path = "../common/mod.rs"]
mod common;
mod large_svd;
mod search;
mod stored;
mod text;
mod text8;
mod training;
