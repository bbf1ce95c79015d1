//! Analogies, offsets, directions and sentences. A list of pairs crosses as its words, one after the other.

use tiquira_core::map::analogy_point;
use tiquira_core::space::{
    AnalogyTrace, Leaning, Neighbour, OffsetAngle, Removal, TwoDirections, TwoSentences,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, list_to_js, to_js};
use crate::space::Space;

fn borrowed(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

fn paired(words: &[String]) -> Vec<[&str; 2]> {
    borrowed(words).as_chunks().0.to_vec()
}

#[wasm_bindgen]
impl Space {
    /// Like `find`, for words to compare: a vector of zeros does not count, and one built from n-grams does.
    #[wasm_bindgen(js_name = findComparable)]
    pub fn find_comparable(&self, words: Vec<String>) -> Vec<String> {
        let spell = |word: &String| match (self.0.unit_vector(word), self.0.index(word)) {
            (Err(_), _) => String::new(),
            (Ok(_), Some(index)) => self.0.words().word(index).into(),
            (Ok(_), None) => word.clone(),
        };
        words.iter().map(spell).collect()
    }

    #[wasm_bindgen(js_name = nearestToSum)]
    pub fn nearest_to_sum(
        &self,
        added: Vec<String>,
        subtracted: Vec<String>,
        exclude_inputs: bool,
        count: usize,
    ) -> Result<Vec<Ts<Neighbour>>> {
        Ok(list_to_js(&self.0.nearest_to_sum(
            &borrowed(&added),
            &borrowed(&subtracted),
            exclude_inputs,
            count,
        )?))
    }

    #[wasm_bindgen(js_name = analogyTrace)]
    pub fn analogy_trace(&self, a: &str, b: &str, c: &str, words: Vec<String>) -> Result<Ts<AnalogyTrace>> {
        Ok(to_js(&self.0.analogy_trace([a, b, c], &words)?))
    }

    #[wasm_bindgen(js_name = analogyPoint)]
    pub fn analogy_point(&self, a: &str, b: &str, c: &str, mapped: Vec<String>) -> Result<Vec<f32>> {
        Ok(analogy_point(&self.0, [a, b, c], &mapped)?.into())
    }

    /// Between a − b and c − d.
    #[wasm_bindgen(js_name = offsetAngle)]
    pub fn offset_angle(&self, a: &str, b: &str, c: &str, d: &str) -> Result<Ts<OffsetAngle>> {
        Ok(to_js(&self.0.offset_angle([a, b], [c, d])?))
    }

    #[wasm_bindgen(js_name = offsetAgreement)]
    pub fn offset_agreement(&self, pairs: Vec<String>) -> Result<Vec<f32>> {
        Ok(self.0.offset_agreement(&paired(&pairs))?)
    }

    pub fn leanings(
        &self,
        pairs: Vec<String>,
        words: Vec<String>,
        apart_from: Vec<String>,
    ) -> Result<Vec<Ts<Leaning>>> {
        Ok(list_to_js(&self.0.leanings(&paired(&pairs), &borrowed(&words), &paired(&apart_from))?))
    }

    #[wasm_bindgen(js_name = twoDirections)]
    pub fn two_directions(
        &self,
        first: Vec<String>,
        second: Vec<String>,
        words: Vec<String>,
    ) -> Result<Ts<TwoDirections>> {
        Ok(to_js(&self.0.two_directions(&paired(&first), &paired(&second), &borrowed(&words))?))
    }

    pub fn removal(&self, pairs: Vec<String>, words: Vec<String>, count: usize) -> Result<Ts<Removal>> {
        Ok(to_js(&self.0.removal(&paired(&pairs), &borrowed(&words), count)?))
    }

    #[wasm_bindgen(js_name = twoSentences)]
    pub fn two_sentences(&self, first: &str, second: &str) -> Ts<TwoSentences> {
        to_js(&self.0.two_sentences(first, second))
    }
}
