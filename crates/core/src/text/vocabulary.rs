//! The words that occur often enough to get a vector.

use std::cmp::Reverse;

use super::Corpus;
use super::spelling::{find_as_typed, without_accents};
use crate::{Error, Lexicon, Result};

/// Stands for a word that is not in the vocabulary.
pub const RARE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Vocabulary {
    words: Lexicon,
    counts: Vec<u32>,
    by_token: Vec<u32>,
    min_count: u32,
}

impl Vocabulary {
    /// Commonest first; ties in order of first appearance.
    pub fn new(corpus: &Corpus, min_count: u32) -> Self {
        Self::ordered_by(corpus, min_count, |token| Reverse(corpus.counts()[token]))
    }

    /// Every word, in dictionary order: what a reader expects of a small matrix.
    pub fn alphabetical(corpus: &Corpus) -> Self {
        let word = |token| corpus.words().word(token);
        Self::ordered_by(corpus, 1, |token| (without_accents(word(token)), word(token)))
    }

    fn ordered_by<K: Ord>(corpus: &Corpus, min_count: u32, key: impl Fn(usize) -> K) -> Self {
        let all = corpus.counts();
        let frequent: Vec<usize> = (0..all.len()).filter(|&token| all[token] >= min_count).collect();
        let order = crate::linalg::ordered(frequent.len(), &|a, b| key(frequent[a]).cmp(&key(frequent[b])));
        let kept: Vec<usize> = order.into_iter().map(|at| frequent[at]).collect();
        let mut by_token = vec![RARE; all.len()];
        for (index, &token) in kept.iter().enumerate() {
            by_token[token] = index as u32;
        }
        let words = kept.iter().map(|&token| corpus.words().word(token)).collect();
        Self { words, counts: kept.iter().map(|&token| all[token]).collect(), by_token, min_count }
    }

    /// Refuses a vocabulary that is too small to work with, naming the cause.
    pub fn require(self, needed: usize) -> Result<Self> {
        match self.len() {
            _ if self.by_token.is_empty() => Err(Error::EmptyCorpus),
            found if found < needed => {
                Err(Error::TooFewFrequentWords { found, needed, min_count: self.min_count })
            }
            _ => Ok(self),
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    pub fn index(&self, word: &str) -> Result<usize> {
        find_as_typed(&self.words, word).ok_or_else(|| Error::UnknownWord { word: word.into() })
    }

    /// The vocabulary index of one of the corpus's tokens, or [`RARE`].
    #[inline]
    pub fn index_of_token(&self, token: u32) -> u32 {
        self.by_token[token as usize]
    }

    /// Subsampling: the chance that an occurrence of each word is kept. A `sample` of 0 keeps them all.
    ///
    /// keep = (√(f / t) + 1) · t / f, for a word with the share f of the text and the threshold t.
    pub fn keep_chances(&self, sample: f64) -> Vec<f32> {
        let threshold = sample * self.counts.iter().map(|&count| f64::from(count)).sum::<f64>();
        let keep = |count: f64| (((count / threshold).sqrt() + 1.0) * threshold / count).min(1.0);
        self.counts.iter().map(|&count| if sample > 0.0 { keep(count.into()) as f32 } else { 1.0 }).collect()
    }
}
