//! Which input rows make up each word in fastText: its own, and one for each of its n-grams.

use ndarray::Array2;

use super::kernel;
use crate::Lexicon;
use crate::linalg::distinct;
use crate::space::{NgramScheme, Subwords};
use crate::train::Rows;

#[derive(Clone)]
pub struct NgramRows {
    scheme: NgramScheme,
    /// The buckets that some word uses, in ascending order. Their rows follow the words' own.
    buckets: Vec<u32>,
    by_word: Vec<Vec<u32>>,
    repeats: Vec<bool>,
}

impl NgramRows {
    pub fn new(words: &Lexicon, scheme: NgramScheme) -> Self {
        let buckets_of = |word| scheme.ngrams(word).iter().map(|ngram| scheme.bucket(ngram)).collect();
        let mut by_word: Vec<Vec<u32>> = words.iter().map(buckets_of).collect();
        let buckets = distinct(&by_word.concat());
        for (word, rows) in by_word.iter_mut().enumerate() {
            for bucket in rows.iter_mut() {
                *bucket = (words.len() + buckets.partition_point(|other| other < bucket)) as u32;
            }
            rows.push(word as u32);
        }
        let repeats = by_word.iter().map(|rows| distinct(rows).len() < rows.len()).collect();
        Self { scheme, buckets, by_word, repeats }
    }

    pub fn rows(&self) -> usize {
        self.by_word.len() + self.buckets.len()
    }

    pub fn of(&self, word: u32) -> &[u32] {
        &self.by_word[word as usize]
    }

    /// Whether a row is twice among the word's, as "ana" is in "banana".
    pub fn repeats(&self, word: u32) -> bool {
        self.repeats[word as usize]
    }

    /// Each word's vector: the mean of its rows, as in training.
    pub fn word_vectors(&self, input: &Rows) -> crate::Result<Array2<f32>> {
        let mut means = Rows::zeros(self.by_word.len(), input.dimensions())?;
        for (word, rows) in self.by_word.iter().enumerate() {
            kernel::mean(input, rows, [means.chunks_mut(word as u32)]);
        }
        Ok(means.to_array(0..means.rows()))
    }

    pub fn subwords(&self, input: &Rows) -> Subwords {
        let vectors = input.to_array(self.by_word.len()..self.rows());
        Subwords { scheme: self.scheme, buckets: self.buckets.clone(), vectors }
    }
}
