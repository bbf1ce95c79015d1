//! How often each word occurs, and what a minimum count leaves of the text.

use serde::Serialize;

use tiquira_core::Result;
use tiquira_core::text::{Corpus, Vocabulary};

const OPENING_WORDS: usize = 120;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Census {
    pub tokens: usize,
    /// The first words of the text, as read.
    pub opening: Vec<String>,
    /// Every distinct word, commonest first.
    pub words: Vec<String>,
    pub counts: Vec<usize>,
    /// How many of `words` reach the minimum count…
    pub kept: usize,
    /// …and how many of the running words they are.
    pub kept_tokens: usize,
}

impl Census {
    pub fn new(corpus: &Corpus, min_count: u32) -> Result<Self> {
        let all = Vocabulary::new(corpus, 1).require(1)?;
        let tokens = corpus.tokens();
        let counts: Vec<usize> = all.counts().iter().map(|&count| count as usize).collect();
        let kept = counts.partition_point(|&count| count >= min_count as usize);
        Ok(Self {
            tokens: tokens.len(),
            opening: corpus.spell(&tokens[..tokens.len().min(OPENING_WORDS)]),
            words: all.words().to_vec(),
            kept_tokens: counts[..kept].iter().sum(),
            kept,
            counts,
        })
    }
}
