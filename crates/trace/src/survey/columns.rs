//! Words as LSA sees them before its SVD: columns of the TF-IDF matrix.

use serde::Serialize;

use tiquira_core::Result;
use tiquira_core::count::{bag_of_words, tf_idf};
use tiquira_core::linalg::{Sparse, cosine};
use tiquira_core::text::{Corpus, Documents, Vocabulary};
use tiquira_core::train::Settings;

pub struct DocumentColumns {
    vocabulary: Vocabulary,
    /// One row a word.
    weights: Sparse,
    unit: Documents,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DocumentSplit {
    /// Never `auto`: this is what it chose.
    pub unit: Documents,
    pub documents: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ColumnPair {
    pub cosine: f32,
    /// How many documents hold the first word, the second, and both.
    pub documents: [usize; 3],
}

impl DocumentColumns {
    pub fn new(corpus: &Corpus, settings: &Settings) -> Result<Self> {
        settings.validate()?;
        let vocabulary = Vocabulary::new(corpus, settings.min_count).require(1)?;
        let unit = settings.documents.resolve(corpus, settings.dimensions as usize);
        let weights = tf_idf(bag_of_words(unit.split(corpus), &vocabulary)?).transposed();
        Ok(Self { vocabulary, weights, unit })
    }

    pub fn split(&self) -> DocumentSplit {
        DocumentSplit { unit: self.unit, documents: self.weights.columns() }
    }

    pub fn pair(&self, first: &str, second: &str) -> Result<ColumnPair> {
        let column = |word| self.vocabulary.index(word).map(|row| self.weights.dense_row(row));
        let (first, second) = (column(first)?, column(second)?);
        let holding = |a: &[f32], b: &[f32]| a.iter().zip(b).filter(|&(&a, &b)| a > 0.0 && b > 0.0).count();
        Ok(ColumnPair {
            cosine: cosine(&first, &second).expect("every word of the vocabulary is in some document"),
            documents: [holding(&first, &first), holding(&second, &second), holding(&first, &second)],
        })
    }
}
