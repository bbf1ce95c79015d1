//! The pieces that fastText sees in two words, and those that they have in common.

use serde::Serialize;

use tiquira_core::space::NgramScheme;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SharedNgrams {
    pub first: Vec<String>,
    pub second: Vec<String>,
    /// Each once, even if a word repeats it.
    pub shared: Vec<String>,
}

impl SharedNgrams {
    pub fn new(scheme: NgramScheme, first: &str, second: &str) -> Self {
        let pieces = |word: &str| if word.trim().is_empty() { Vec::new() } else { scheme.ngrams(word) };
        let (first, second) = (pieces(first), pieces(second));
        let mut shared = Vec::new();
        for ngram in &first {
            if second.contains(ngram) && !shared.contains(ngram) {
                shared.push(ngram.clone());
            }
        }
        Self { first, second, shared }
    }
}
