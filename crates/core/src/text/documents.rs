//! Cutting a corpus into the documents that a bag of words counts.

use serde::de::{self, IntoDeserializer, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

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

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Documents {
    Unit(DocumentUnit),
    /// Blocks of this many words.
    Blocks(u32),
}

/// By hand, because the derived form brings a copy of serde's whole data model into the page's download.
impl<'de> Deserialize<'de> for Documents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrNumber;
        impl de::Visitor<'_> for NameOrNumber {
            type Value = Documents;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("'auto', 'files', 'paragraphs', 'sentences' or a number of words")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Documents, E> {
                let unit = DocumentUnit::deserialize(name.into_deserializer());
                unit.map(Documents::Unit).map_err(|_: E| E::invalid_value(Unexpected::Str(name), &self))
            }

            fn visit_i64<E: de::Error>(self, words: i64) -> Result<Documents, E> {
                let blocks = u32::try_from(words).map(Documents::Blocks);
                blocks.map_err(|_| E::invalid_value(Unexpected::Signed(words), &self))
            }
        }
        deserializer.deserialize_any(NameOrNumber)
    }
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
