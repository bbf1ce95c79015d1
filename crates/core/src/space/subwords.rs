//! fastText's pieces of words, and the vectors of unseen words built from them.

use ndarray::Array2;

use crate::linalg::add_scaled;
use crate::text::unicode::nfc;

/// Which n-grams a word has, and how they share a table of fixed size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NgramScheme {
    pub shortest: u32,
    pub longest: u32,
    pub buckets: u32,
}

impl NgramScheme {
    /// The n-grams of `<word>`, shortest first. The brackets mark where the word begins and ends.
    pub fn ngrams(&self, word: &str) -> Vec<String> {
        let letters: Vec<char> = nfc(format!("<{}>", word.trim().to_lowercase())).chars().collect();
        let sizes = self.shortest.max(1) as usize..=letters.len().min(self.longest as usize);
        sizes.flat_map(|size| letters.windows(size)).map(String::from_iter).collect()
    }

    /// FNV-1a over signed bytes, as in fastText and gensim.
    pub fn bucket(&self, ngram: &str) -> u32 {
        let mix = |hash: u32, byte: u8| (hash ^ byte as i8 as u32).wrapping_mul(16_777_619);
        ngram.bytes().fold(2_166_136_261, mix) % self.buckets
    }
}

/// The buckets that training reached. The rest would hold only their random start, so they are not kept.
#[derive(Clone)]
pub struct Subwords {
    pub scheme: NgramScheme,
    /// In ascending order, one for each row of `vectors`.
    pub buckets: Vec<u32>,
    pub vectors: Array2<f32>,
}

impl Subwords {
    /// The row that an n-gram shares with whatever else falls in its bucket.
    pub fn row_of(&self, ngram: &str) -> Option<usize> {
        self.buckets.binary_search(&self.scheme.bucket(ngram)).ok()
    }

    /// The mean of a word's n-grams, if any of them was trained.
    pub fn compose(&self, word: &str) -> Option<Vec<f32>> {
        let ngrams = self.scheme.ngrams(word);
        let rows: Vec<usize> = ngrams.iter().filter_map(|ngram| self.row_of(ngram)).collect();
        let mut mean = vec![0.0; self.vectors.ncols()];
        for &row in &rows {
            add_scaled(&mut mean, 1.0 / ngrams.len() as f32, &self.vectors.row(row).to_vec());
        }
        (!rows.is_empty()).then_some(mean)
    }
}
