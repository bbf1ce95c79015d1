//! The pipeline from text to queries, against the lesson's figures and naive implementations.

#[path = "../common/mod.rs"]
mod common;
mod geometry;
mod large_svd;
mod lesson_glove;
mod search;
mod short_texts;
mod stored;
mod survey;
mod text;
mod text8;
mod training;
