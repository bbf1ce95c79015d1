//! Assembling a space row by row, as a file or a pack streams in.

use ndarray::Array2;

use super::Space;
use crate::error::Quantity;
use crate::{Error, Lexicon, Result};

/// Words × dimensions: 1.2 GB of vectors, which is a million words of 300 dimensions.
pub const MAX_NUMBERS: usize = 300_000_000;

pub struct SpaceBuilder {
    words: Lexicon,
    values: Vec<f32>,
    dimensions: usize,
}

impl SpaceBuilder {
    pub fn new(dimensions: usize) -> Self {
        Self { words: Lexicon::default(), values: Vec::new(), dimensions }
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// Makes room for `rows` more words. WebAssembly memory never shrinks, so growing once keeps the peak low.
    pub fn reserve(&mut self, rows: usize) -> Result<()> {
        self.check_room(rows)?;
        Ok(self.values.try_reserve_exact(rows * self.dimensions)?)
    }

    /// Adds a word and returns true, unless it is already there: the first vector wins.
    pub fn push(&mut self, word: &str, vector: &[f32]) -> Result<bool> {
        assert_eq!(vector.len(), self.dimensions);
        self.check_room(1)?;
        if self.values.capacity() - self.values.len() < self.dimensions {
            self.values.try_reserve_exact(self.values.len() / 4 + self.dimensions)?;
        }
        let is_new = self.words.len() == self.words.intern(word);
        if is_new {
            self.values.extend_from_slice(vector);
        }
        Ok(is_new)
    }

    pub fn finish(self) -> Result<Space> {
        let vectors = Array2::from_shape_vec((self.words.len(), self.dimensions), self.values);
        Space::from_lexicon(self.words, vectors.expect("each word was pushed with a whole row"))
    }

    fn check_room(&self, rows: usize) -> Result<()> {
        let numbers =
            (self.words.len() as u64).saturating_add(rows as u64).saturating_mul(self.dimensions as u64);
        Error::check_size(Quantity::Numbers, numbers, MAX_NUMBERS)
    }
}
