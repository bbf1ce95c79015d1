//! Corpora and their counts.

use serde::Serialize;
use tiquira_core::count::{self, Cell, Summary};
use tiquira_core::text::{self, Reading, Vocabulary};
use tiquira_trace::survey::Uses;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

#[wasm_bindgen]
pub struct Corpus(pub(crate) text::Corpus);

#[derive(Serialize, Tsify)]
pub struct CorpusOpening {
    words: usize,
    sentences: usize,
    /// The first sentences, each as its first words and how many more it has.
    first: Vec<(Vec<String>, usize)>,
    commonest: Vec<(String, usize)>,
}

#[wasm_bindgen]
impl Corpus {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, reading: Ts<Reading>) -> Result<Self> {
        Ok(Self(text::Corpus::read(text, from_js(reading)?)?))
    }

    /// In running words.
    pub fn size(&self) -> usize {
        self.0.tokens().len()
    }

    pub fn uses(&self, word: &str, beside: &str) -> Ts<Uses> {
        to_js(&Uses::new(&self.0, word, beside))
    }

    pub fn opening(&self, sentences: usize, words: usize, commonest: usize) -> Ts<CorpusOpening> {
        let (corpus, all) = (&self.0, Vocabulary::new(&self.0, 1));
        let counted =
            all.words().iter().zip(all.counts()).map(|(word, &count)| (word.into(), count as usize));
        let start = |sentence: &[u32]| {
            let (shown, rest) = sentence.split_at(sentence.len().min(words));
            (corpus.spell(shown), rest.len())
        };
        to_js(&CorpusOpening {
            words: corpus.tokens().len(),
            sentences: corpus.sentences().len(),
            first: corpus.sentences().take(sentences).map(start).collect(),
            commonest: counted.take(commonest).collect(),
        })
    }

    pub fn count(&self, window: u32, min_count: u32) -> Result<Counts> {
        let vocabulary = Vocabulary::new(&self.0, min_count).require(1)?;
        Ok(Counts(count::Counts::new(&self.0, vocabulary, window)?))
    }
}

#[wasm_bindgen]
pub struct Counts(pub(crate) count::Counts);

#[wasm_bindgen]
impl Counts {
    pub fn summary(&self) -> Ts<Summary> {
        to_js(&self.0.summary())
    }

    pub fn cell(&self, word: &str, context: &str) -> Result<Ts<Cell>> {
        Ok(to_js(&self.0.cell(word, context)?))
    }

    pub fn words(&self) -> Vec<String> {
        self.0.vocabulary.words().to_vec()
    }
}
