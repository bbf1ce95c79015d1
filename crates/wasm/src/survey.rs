//! What the lab shows of a corpus and of the methods.

use tiquira_core::train::{Settings, glove_weight};
use tiquira_trace::survey::{self, Census, ColumnPair, DocumentSplit, SharedNgrams, SparsitySample};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};
use crate::corpus::{Corpus, Counts};

#[wasm_bindgen]
impl Corpus {
    pub fn census(&self, min_count: u32) -> Result<Ts<Census>> {
        Ok(to_js(&Census::new(&self.0, min_count)?))
    }

    #[wasm_bindgen(js_name = documentColumns)]
    pub fn document_columns(&self, settings: Ts<Settings>) -> Result<DocumentColumns> {
        Ok(DocumentColumns(survey::DocumentColumns::new(&self.0, &from_js(settings)?)?))
    }
}

#[wasm_bindgen]
impl Counts {
    #[wasm_bindgen(js_name = sparsitySample)]
    pub fn sparsity_sample(&self, size: usize) -> Ts<SparsitySample> {
        to_js(&SparsitySample::new(&self.0, size))
    }
}

#[wasm_bindgen]
pub struct DocumentColumns(survey::DocumentColumns);

#[wasm_bindgen]
impl DocumentColumns {
    pub fn split(&self) -> Ts<DocumentSplit> {
        to_js(&self.0.split())
    }

    pub fn pair(&self, first: &str, second: &str) -> Result<Ts<ColumnPair>> {
        Ok(to_js(&self.0.pair(first, second)?))
    }
}

#[wasm_bindgen(js_name = sharedNgrams)]
pub fn shared_ngrams(first: &str, second: &str, settings: Ts<Settings>) -> Result<Ts<SharedNgrams>> {
    Ok(to_js(&SharedNgrams::new(from_js(settings)?.ngram_scheme(), first, second)))
}

#[wasm_bindgen(js_name = gloveWeights)]
pub fn glove_weights(counts: &[f32], saturation: f32) -> Vec<f32> {
    counts.iter().map(|&count| glove_weight(count, saturation)).collect()
}
