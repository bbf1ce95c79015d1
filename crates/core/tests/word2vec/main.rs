//! word2vec as the course shows it: gradients, replay, and what it learns from the eleven sentences.

mod blocks;
#[path = "../common/mod.rs"]
mod common;
mod gradients;
mod learning;
mod replay;
mod textbook;
mod traces;

use tiquira_trace::word2vec::{Run, RunSettings};

/// The screen's defaults where the dot products meet PMI. The browser tests check the same claims with the page's own.
fn defaults() -> RunSettings {
    RunSettings {
        cbow: false,
        softmax: false,
        dimensions: 10,
        window: 2,
        negative: 5,
        exponent: 0.75,
        rate: 0.05,
        epochs: 500,
        seed: 0,
    }
}

fn toy_run(settings: RunSettings) -> Run {
    let pairs = ["gato", "cachorro", "carro", "automóvel", "gato", "carro"].map(String::from);
    Run::new(common::TOY, &settings, &pairs).unwrap()
}
