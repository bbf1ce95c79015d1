//! Cutting a corpus into the documents that a bag of words counts.

use serde::{Deserialize, Serialize};

use super::Corpus;
use super::corpus::spans;

/// Long enough to have a topic, short enough to have only one.
const DEFAULT_BLOCK: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DocumentUnit {
    /// The largest unit of which the text has enough.
    Auto,
    /// Files, or a pack's articles or chapters.
    #[serde(alias = "articles", alias = "chapters")]
    Files,
    Paragraphs,
    #[serde(alias = "lines")]
    Sentences,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected 'auto', 'files', 'paragraphs', 'sentences' or a number of words")]
pub enum Documents {
    Unit(DocumentUnit),
    /// Blocks of this many words.
    Blocks(u32),
}

impl Documents {
    /// Replaces `auto` with a unit that gives more documents than `dimensions`, so that the SVD compresses.
    pub fn resolve(self, corpus: &Corpus, dimensions: usize) -> Self {
        if self != Self::Unit(DocumentUnit::Auto) {
            return self;
        }
        let blocks = Self::Blocks(DEFAULT_BLOCK);
        let sentences = Self::Unit(DocumentUnit::Sentences);
        let choices =
            [Self::Unit(DocumentUnit::Files), Self::Unit(DocumentUnit::Paragraphs), blocks, sentences];
        let enough = |wanted: usize| choices.into_iter().find(|choice| choice.split(corpus).len() >= wanted);
        enough(2 * dimensions).or_else(|| enough(2)).unwrap_or(sentences)
    }

    /// Each document's tokens.
    pub fn split(self, corpus: &Corpus) -> Vec<&[u32]> {
        let ends = match self {
            Self::Blocks(words) => return corpus.tokens().chunks(words.max(1) as usize).collect(),
            Self::Unit(DocumentUnit::Auto) => return self.resolve(corpus, 1).split(corpus),
            Self::Unit(DocumentUnit::Files) => &corpus.file_ends,
            Self::Unit(DocumentUnit::Paragraphs) => &corpus.paragraph_ends,
            Self::Unit(DocumentUnit::Sentences) => &corpus.sentence_ends,
        };
        spans(ends).map(|span| &corpus.tokens()[span]).collect()
    }
}
