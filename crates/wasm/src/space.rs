//! Spaces and their queries.

use serde::Serialize;
use tiquira_core::formats::stored::{self, Precision};
use tiquira_core::space::{self, Answer, Neighbour, Score};
use tiquira_core::text::{close_spellings, completions};
use tiquira_trace::survey::Similarity;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, list_to_js, to_js};

#[wasm_bindgen]
pub struct Space(pub(crate) tiquira_core::Space);

#[derive(Serialize, Tsify)]
pub struct SpaceShape {
    words: usize,
    dimensions: usize,
    /// Whether it can build vectors for unseen words.
    subwords: bool,
}

#[wasm_bindgen(js_name = readStored)]
pub fn read_stored(bytes: &[u8]) -> Result<Space> {
    Ok(Space(stored::read(bytes)?))
}

#[wasm_bindgen]
impl Space {
    pub fn shape(&self) -> Ts<SpaceShape> {
        let space = &self.0;
        to_js(&SpaceShape {
            words: space.len(),
            dimensions: space.dimensions(),
            subwords: space.subwords().is_some(),
        })
    }

    /// Another handle on the same vectors, to be freed on its own.
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn stored(&self) -> Vec<u8> {
        stored::write(&self.0, Precision::Single)
    }

    /// The first `count` words, a line each: one string crosses far faster than 400,000.
    #[wasm_bindgen(js_name = wordLines)]
    pub fn word_lines(&self, count: usize) -> String {
        self.0.words().iter().take(count).flat_map(|word| [word, "\n"]).collect()
    }

    /// Each word as the space spells it, or an empty string where it lacks the word.
    pub fn find(&self, words: Vec<String>) -> Vec<String> {
        let spell =
            |word: &String| self.0.index(word).map_or("", |index| self.0.words().word(index)).to_owned();
        words.iter().map(spell).collect()
    }

    pub fn completions(&self, typed: &str, count: usize) -> Vec<String> {
        completions(self.0.words(), typed, count)
    }

    #[wasm_bindgen(js_name = closeSpellings)]
    pub fn close_spellings(&self, typed: &str, count: usize) -> Vec<String> {
        close_spellings(self.0.words(), typed, count)
    }

    pub fn vector(&self, word: &str) -> Result<Vec<f32>> {
        Ok(self.0.vector(word)?.into_owned())
    }

    pub fn cosine(&self, a: &str, b: &str) -> Result<f32> {
        Ok(self.0.cosine(a, b)?)
    }

    pub fn neighbours(&self, word: &str, count: usize) -> Result<Vec<Ts<Neighbour>>> {
        Ok(list_to_js(&self.0.neighbours(word, count)?))
    }

    pub fn restrict(&self, word_lines: &str) -> Self {
        Self(self.0.restrict(word_lines.split('\n')))
    }

    pub fn score(&self, questions: &str, exclude_inputs: bool) -> Result<Ts<Score>> {
        Ok(to_js(&self.0.score(questions, exclude_inputs)?))
    }

    pub fn similarity(&self, pairs: &str) -> Result<Ts<Similarity>> {
        Ok(to_js(&Similarity::of(&self.0, pairs)?))
    }

    pub fn answers(&self, questions: &str, exclude_inputs: bool) -> Result<Vec<Ts<Answer>>> {
        Ok(list_to_js(&self.0.answers(questions, exclude_inputs)?))
    }
}

/// Joins the parts of a pack.
#[wasm_bindgen]
pub struct PackJoiner(space::SpaceBuilder);

#[wasm_bindgen]
impl PackJoiner {
    #[wasm_bindgen(constructor)]
    pub fn new(words: usize, dimensions: usize) -> Result<Self> {
        let mut builder = space::SpaceBuilder::new(dimensions);
        builder.reserve(words)?;
        Ok(Self(builder))
    }

    pub fn append(&mut self, part: &[u8]) -> Result<()> {
        Ok(stored::append(part, &mut self.0)?)
    }

    pub fn finish(self) -> Result<Space> {
        Ok(Space(self.0.finish()?))
    }
}
