//! word2vec one update at a time.

use tiquira_trace::word2vec::{
    self, Meeting, NoiseDraw, Run, RunSettings, RunSummary, ScoringCost, SentenceExamples, SlowUpdate,
    Snapshot, SoftmaxPass, TwoRoads,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

#[wasm_bindgen(js_name = sentenceExamples)]
pub fn sentence_examples(sentence: &str, window: u32) -> Result<Ts<SentenceExamples>> {
    Ok(to_js(&word2vec::sentence_examples(sentence, window)?))
}

#[wasm_bindgen(js_name = scoringCost)]
pub fn scoring_cost(words: u32, negative: u32, dimensions: u32) -> Ts<ScoringCost> {
    to_js(&word2vec::scoring_cost(words, negative, dimensions))
}

#[wasm_bindgen]
pub struct Word2VecRun(Run);

#[wasm_bindgen(js_name = runWord2Vec)]
pub fn run_word2vec(text: &str, settings: Ts<RunSettings>, pairs: Vec<String>) -> Result<Word2VecRun> {
    Ok(Word2VecRun(Run::new(text, &from_js(settings)?, &pairs)?))
}

#[wasm_bindgen]
impl Word2VecRun {
    pub fn summary(&self) -> Ts<RunSummary> {
        to_js(&self.0.summary)
    }

    #[wasm_bindgen(js_name = softmaxPass)]
    pub fn softmax_pass(&self, updates: usize, example: usize) -> Ts<SoftmaxPass> {
        to_js(&self.0.softmax_pass(updates, example))
    }

    #[wasm_bindgen(js_name = noiseDraw)]
    pub fn noise_draw(&self, seed: Option<u32>) -> Ts<NoiseDraw> {
        to_js(&self.0.noise_draw(seed))
    }

    /// Without a number, an update with something to see.
    #[wasm_bindgen(js_name = slowUpdate)]
    pub fn slow_update(&self, number: Option<usize>) -> Ts<SlowUpdate> {
        to_js(&self.0.slow_update(number.unwrap_or_else(|| self.0.showcase())))
    }

    pub fn snapshot(&self, updates: usize) -> Ts<Snapshot> {
        to_js(&self.0.snapshot(updates))
    }

    #[wasm_bindgen(js_name = twoRoads)]
    pub fn two_roads(&self) -> Result<Ts<TwoRoads>> {
        Ok(to_js(&self.0.two_roads()?))
    }

    pub fn meeting(&self, updates: usize) -> Result<Ts<Meeting>> {
        Ok(to_js(&self.0.meeting(updates)?))
    }
}
