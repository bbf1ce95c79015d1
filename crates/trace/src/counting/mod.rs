//! The counting chain on a corpus small enough to show whole: counts → PMI → PPMI → SVD.

mod comparison;
mod evidence;
mod plane;
mod reduction;
mod row;

use std::cell::OnceCell;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

pub use comparison::{Comparison, PairMeasure};
pub use evidence::{CellTrace, Evidence};
pub use plane::Plane;
pub(crate) use plane::turn_to_match;
pub use reduction::{RebuiltCell, Spectrum};
pub use row::RowTrace;

use tiquira_core::Quantity;
use tiquira_core::count::{Counts, Stream, bag_of_words};
use tiquira_core::linalg::{Sparse, Svd, descending};
use tiquira_core::text::{Corpus, Vocabulary};
use tiquira_core::{Error, Result};

/// Beyond so many different words, a matrix is too large to read, or to redo at each keystroke.
pub const MAX_TRACED_WORDS: usize = 200;

pub struct Chain {
    corpus: Corpus,
    stream: Stream,
    counts: Counts,
    bag: Sparse,
    window: usize,
    k: usize,
    count_svd: OnceCell<Svd>,
    ppmi_svd: OnceCell<Svd>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ChainMatrix"))]
#[serde(rename_all = "camelCase")]
pub enum Matrix {
    /// Sentences × words. The others are words × contexts.
    Bag,
    Counts,
    /// NaN for a pair that was never seen.
    Pmi,
    Ppmi,
    /// The PPMI matrix from its first k directions.
    Rebuilt,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ChainOutline"))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub sentences: Vec<Vec<String>>,
    /// In the order of the matrices' rows and columns.
    pub words: Vec<String>,
    pub pairs: f64,
    pub non_zero: usize,
    pub positive: usize,
    /// The words that have no context.
    pub alone: Vec<String>,
    /// A word worth looking at first, and a context of it where it has one.
    pub typical: (String, String),
}

impl Chain {
    /// Counts at once, but leaves each SVD until something needs it.
    pub fn new(text: &str, window: u32, k: u32) -> Result<Self> {
        Error::check_range("k", k, 1.0, MAX_TRACED_WORDS as f64)?;
        let corpus = Corpus::from_text(text)?;
        Error::check_size(Quantity::TracedWords, corpus.words().len() as u64, MAX_TRACED_WORDS)?;
        let vocabulary = Vocabulary::alphabetical(&corpus).require(1)?;
        Ok(Self {
            stream: Stream::with_gaps(&corpus, &vocabulary),
            bag: bag_of_words(corpus.sentences(), &vocabulary)?,
            counts: Counts::new(&corpus, vocabulary, window)?,
            corpus,
            window: window as usize,
            k: k as usize,
            count_svd: OnceCell::new(),
            ppmi_svd: OnceCell::new(),
        })
    }

    pub fn outline(&self) -> Outline {
        let (summary, totals) = (self.counts.summary(), &self.counts.totals.rows);
        // The busiest word is usually an article, so take the next.
        let word = descending(totals)[1.min(totals.len() - 1)];
        let context = self.contexts(word).first().copied().unwrap_or(word);
        Outline {
            sentences: self.corpus.sentences().map(|sentence| self.corpus.spell(sentence)).collect(),
            words: self.counts.vocabulary.words().to_vec(),
            pairs: summary.pairs,
            non_zero: summary.non_zero,
            positive: summary.positive,
            alone: (0..totals.len()).filter(|&at| totals[at] == 0.0).map(|at| self.spell(at)).collect(),
            typical: (self.spell(word), self.spell(context)),
        }
    }

    pub fn matrix(&self, matrix: Matrix) -> Array2<f32> {
        let counts = &self.counts;
        match matrix {
            Matrix::Bag => self.bag.to_dense(),
            Matrix::Counts => counts.cooccurrences.to_dense(),
            Matrix::Pmi => {
                let mut pmi = Array2::from_elem((self.size(), self.size()), f32::NAN);
                for (word, context, _) in counts.cooccurrences.cells() {
                    pmi[[word, context]] = counts.cell_at(word, context).pmi;
                }
                pmi
            }
            Matrix::Ppmi => counts.ppmi.to_dense(),
            Matrix::Rebuilt => self.rebuilt(),
        }
    }

    /// A word's contexts, most counted first.
    fn contexts(&self, word: usize) -> Vec<usize> {
        let (contexts, counts) = self.counts.cooccurrences.row(word);
        descending(counts).into_iter().map(|at| contexts[at] as usize).collect()
    }

    fn size(&self) -> usize {
        self.counts.vocabulary.len()
    }

    fn index(&self, word: &str) -> Result<usize> {
        self.counts.vocabulary.index(word)
    }

    fn spell(&self, word: usize) -> String {
        self.counts.vocabulary.words().word(word).to_owned()
    }
}
