//! The running text as vocabulary indices: what a window slides over.

use crate::Random;
use crate::text::{Corpus, RARE, Vocabulary};

/// Stands before and after every sentence, so that a window needs no other bounds check.
pub const END: u32 = u32::MAX;

#[derive(Clone)]
pub struct Stream {
    tokens: Vec<u32>,
    words: usize,
}

impl Stream {
    /// For counting: a rare word keeps its place, as [`Self::gap`].
    pub fn with_gaps(corpus: &Corpus, vocabulary: &Vocabulary) -> Self {
        let mut tokens = Vec::with_capacity(corpus.tokens().len() + corpus.sentences().len() + 1);
        let gap = vocabulary.len() as u32;
        tokens.push(END);
        for sentence in corpus.sentences() {
            let indices = sentence.iter().map(|&token| vocabulary.index_of_token(token));
            tokens.extend(indices.map(|index| if index == RARE { gap } else { index }));
            tokens.push(END);
        }
        Self { tokens, words: vocabulary.len() }
    }

    /// For word2vec: rare words are dropped, so their neighbours move closer.
    pub fn without_gaps(corpus: &Corpus, vocabulary: &Vocabulary) -> Self {
        let mut stream = Self::with_gaps(corpus, vocabulary);
        let gap = stream.gap();
        stream.tokens.retain(|&token| token != gap);
        stream
    }

    /// Drops each occurrence of a word at random, keeping it with the chance `keep[word]`.
    pub fn subsample_into(&self, kept: &mut Self, keep: &[f32], random: &mut Random) {
        kept.tokens.resize(self.tokens.len(), END);
        let mut length = 0;
        for &token in &self.tokens {
            // Writing first and counting after avoids a branch that no processor could predict.
            kept.tokens[length] = token;
            length += usize::from(random.fraction() < keep.get(token as usize).copied().unwrap_or(1.0));
        }
        kept.tokens.truncate(length);
    }

    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    pub fn has_pairs(&self) -> bool {
        self.tokens.windows(2).any(|pair| !pair.contains(&END))
    }

    /// The size of the vocabulary.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn gap(&self) -> u32 {
        self.words as u32
    }

    /// The rest of the sentence to the left and to the right of `position`, nearest first.
    #[inline]
    pub fn outwards(&self, position: usize) -> (impl Iterator<Item = u32>, impl Iterator<Item = u32>) {
        let (before, after) = (self.tokens[..position].iter().rev(), self.tokens[position + 1..].iter());
        (before.copied().take_while(|&token| token != END), after.copied().take_while(|&token| token != END))
    }

    /// The tokens to the left and to the right of `position`, up to `reach` away and within its sentence.
    #[inline]
    pub fn window(&self, position: usize, reach: usize) -> (&[u32], &[u32]) {
        let (left, right) = self.outwards(position);
        let (left, right) = (left.take(reach).count(), right.take(reach).count());
        (&self.tokens[position - left..position], &self.tokens[position + 1..][..right])
    }
}
