//! A corpus counted in a window: its matrices, and the story of any one cell.

use serde::Serialize;

use super::{Stream, Totals, Weighting, cooccurrences, pmi, ppmi};
use crate::linalg::Sparse;
use crate::text::{Corpus, Vocabulary};
use crate::train::MAX_WINDOW;
use crate::{Error, Result};

pub struct Counts {
    pub vocabulary: Vocabulary,
    pub cooccurrences: Sparse,
    pub totals: Totals,
    pub ppmi: Sparse,
    tokens: usize,
    distinct: usize,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountSummary"))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Running words in the text.
    pub tokens: usize,
    pub distinct: usize,
    /// Distinct words that reach the minimum count.
    pub words: usize,
    /// The sum of the matrix.
    pub pairs: f64,
    pub non_zero: usize,
    /// Cells whose PMI is above zero.
    pub positive: usize,
}

/// One cell, with every operand of its PMI.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub count: f64,
    pub row_total: f64,
    pub column_total: f64,
    pub total: f64,
    pub expected: f64,
    /// −∞ for a pair that was never seen.
    pub pmi: f32,
    pub ppmi: f32,
}

impl Counts {
    pub fn new(corpus: &Corpus, vocabulary: Vocabulary, window: u32) -> Result<Self> {
        Error::check_range("window", window, 1.0, MAX_WINDOW.into())?;
        let counts =
            cooccurrences(&Stream::with_gaps(corpus, &vocabulary), window as usize, Weighting::Flat)?;
        let totals = Totals::of(&counts);
        Ok(Self {
            ppmi: ppmi(counts.clone(), &totals),
            cooccurrences: counts,
            totals,
            vocabulary,
            tokens: corpus.tokens().len(),
            distinct: corpus.words().len(),
        })
    }

    pub fn summary(&self) -> Summary {
        Summary {
            tokens: self.tokens,
            distinct: self.distinct,
            words: self.vocabulary.len(),
            pairs: self.totals.all,
            non_zero: self.cooccurrences.non_zero(),
            positive: self.ppmi.non_zero(),
        }
    }

    pub fn cell(&self, word: &str, context: &str) -> Result<Cell> {
        Ok(self.cell_at(self.vocabulary.index(word)?, self.vocabulary.index(context)?))
    }

    pub fn cell_at(&self, word: usize, context: usize) -> Cell {
        let count = self.cooccurrences.get(word, context).into();
        let expected = self.totals.expected(word, context);
        Cell {
            count,
            row_total: self.totals.rows[word],
            column_total: self.totals.columns[context],
            total: self.totals.all,
            expected,
            pmi: pmi(count, expected).unwrap_or(f32::NEG_INFINITY),
            ppmi: self.ppmi.get(word, context),
        }
    }
}
