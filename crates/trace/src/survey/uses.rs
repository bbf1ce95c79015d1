//! The places where a word occurs.

use serde::Serialize;
use tiquira_core::text::{Corpus, find_as_typed};

const SHOWN: usize = 12;

/// Words on each side. text8 is one sentence, so it can't be shown whole.
const REACH: usize = 10;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Occurrence {
    pub words: Vec<String>,
    /// Whether the sentence goes on before and after them.
    pub cut: [bool; 2],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Uses {
    pub count: usize,
    /// How many of them have the other word in sight.
    pub together: usize,
    /// Up to half are of those, and they come first. Both kinds are taken evenly from the whole text.
    pub shown: Vec<Occurrence>,
}

impl Uses {
    pub fn new(corpus: &Corpus, word: &str, beside: &str) -> Self {
        let [word, beside] =
            [word, beside].map(|word| find_as_typed(corpus.words(), word).map(|token| token as u32));
        let [mut together, mut apart] = [Vec::new(), Vec::new()];
        for sentence in corpus.sentences() {
            for at in (0..sentence.len()).filter(|&at| Some(sentence[at]) == word) {
                let (first, end) = (at.saturating_sub(REACH), sentence.len().min(at + 1 + REACH));
                let tokens = &sentence[first..end];
                let kind = if beside.is_some_and(|other| tokens.contains(&other)) {
                    &mut together
                } else {
                    &mut apart
                };
                kind.push((tokens, [first > 0, end < sentence.len()]));
            }
        }
        let of_together = together.len().min((SHOWN / 2).max(SHOWN.saturating_sub(apart.len())));
        let shown = [(&together, of_together), (&apart, apart.len().min(SHOWN - of_together))]
            .into_iter()
            .flat_map(|(all, taken)| (0..taken).map(move |at| all[at * all.len() / taken]))
            .map(|(tokens, cut)| Occurrence { words: corpus.spell(tokens), cut });
        Self { count: together.len() + apart.len(), together: together.len(), shown: shown.collect() }
    }
}
