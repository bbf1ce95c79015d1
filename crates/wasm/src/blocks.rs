//! Skip-gram on several workers.

use tiquira_core::train::word2vec::blocks;
use tiquira_core::train::{Progress, Settings, vocabulary_for};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};
use crate::corpus::Corpus;
use crate::space::Space;

#[wasm_bindgen]
pub struct Schedule(blocks::Schedule);

#[wasm_bindgen]
impl Schedule {
    /// None for a run that goes in the order of the text.
    pub fn of(corpus: &Corpus, settings: Ts<Settings>) -> Result<Option<Self>> {
        let (corpus, settings) = (&corpus.0, &from_js(settings)?);
        let vocabulary = vocabulary_for(corpus, settings)?;
        if !blocks::suits_blocks(corpus, &vocabulary, settings) {
            return Ok(None);
        }
        Ok(Some(Self(blocks::Schedule::new(corpus, vocabulary, settings)?)))
    }

    pub fn counts(&self) -> Vec<u32> {
        self.0.counts().to_vec()
    }

    #[wasm_bindgen(js_name = nextStretch)]
    pub fn next_stretch(&mut self) -> Option<Vec<u32>> {
        self.0.next_stretch()
    }

    pub fn progress(&self, shard: &mut Shard) -> Result<Ts<Progress>> {
        Ok(to_js(&self.0.progress(&mut shard.0)?))
    }

    pub fn space(&self, inputs: &[f32]) -> Result<Space> {
        Ok(Space(self.0.space(inputs)?))
    }
}

#[wasm_bindgen]
pub struct Shard(blocks::Shard);

#[wasm_bindgen]
impl Shard {
    #[wasm_bindgen(constructor)]
    pub fn new(counts: &[u32], settings: Ts<Settings>, worker: usize, workers: usize) -> Result<Self> {
        Ok(Self(blocks::Shard::new(counts, &from_js(settings)?, worker, workers)?))
    }

    pub fn begin(&mut self, stretch: &[u32]) {
        self.0.begin(stretch);
    }

    pub fn train(&mut self) -> Option<usize> {
        self.0.train()
    }

    // These three copy straight between the tables and JavaScript's arrays, so that WebAssembly's memory doesn't grow.

    pub fn inputs(&self) -> js_sys::Float32Array {
        self.0.inputs().into()
    }

    pub fn outputs(&mut self) -> js_sys::Float32Array {
        (&*self.0.outputs()).into()
    }

    #[wasm_bindgen(js_name = setOutputs)]
    pub fn set_outputs(&mut self, outputs: &js_sys::Float32Array) {
        outputs.copy_to(self.0.outputs());
    }
}
