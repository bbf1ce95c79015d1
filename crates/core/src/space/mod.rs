//! Words and their vectors: where every method and every file ends, and what every view reads.

mod analogy;
mod analogy_test;
mod builder;
mod direction;
mod removal;
mod search;
mod sentence;
mod sketch;
mod subwords;
mod table;
mod tally;

use std::borrow::Cow;
use std::sync::Arc;

pub use analogy::{AnalogyCandidate, AnalogyTrace, OffsetAngle};
pub use analogy_test::{Answer, Score, SectionScore};
pub use builder::{MAX_NUMBERS, SpaceBuilder};
pub use direction::{Direction, Leaning, TwoDirections, TwoLeans};
use ndarray::{Array2, ArrayView2};
pub use removal::{Removal, WordAfterRemoval};
pub(crate) use search::Best;
pub use search::Neighbour;
pub use sentence::{SentenceMean, SentenceWord, TwoSentences};
pub use subwords::{NgramScheme, Subwords};
use table::Table;
pub use tally::Tally;

use crate::linalg::{dot, unit};
use crate::text::find_as_typed;
use crate::{Error, Lexicon, Result};

/// Cheap to clone: the vectors are shared.
#[derive(Clone)]
pub struct Space {
    /// The words that a search may return.
    candidates: Arc<Table>,
    /// The words that may be asked about: the same table, unless the space was restricted.
    known: Arc<Table>,
    subwords: Option<Arc<Subwords>>,
}

impl Space {
    pub fn new(words: Vec<String>, vectors: Array2<f32>) -> Result<Self> {
        let lexicon: Lexicon = words.iter().collect();
        match words.iter().enumerate().find(|&(row, word)| lexicon.index(word) != Some(row)) {
            Some((_, word)) => Err(Error::RepeatedWord { word: word.clone() }),
            None => Self::from_lexicon(lexicon, vectors),
        }
    }

    pub fn from_lexicon(words: Lexicon, vectors: Array2<f32>) -> Result<Self> {
        let table = Arc::new(Table::new(words, vectors)?);
        Ok(Self { candidates: table.clone(), known: table, subwords: None })
    }

    pub fn with_subwords(self, subwords: Subwords) -> Self {
        Self { subwords: Some(Arc::new(subwords)), ..self }
    }

    pub fn len(&self) -> usize {
        self.words().len()
    }

    pub fn is_empty(&self) -> bool {
        self.words().is_empty()
    }

    pub fn dimensions(&self) -> usize {
        self.known.vectors.ncols()
    }

    pub fn words(&self) -> &Lexicon {
        &self.candidates.words
    }

    /// One row for each of [`Self::words`], as trained or loaded.
    pub fn vectors(&self) -> ArrayView2<'_, f32> {
        self.candidates.vectors.view()
    }

    /// The vector of the word at `index` in [`Self::words`].
    pub fn row(&self, index: usize) -> &[f32] {
        self.candidates.row(index)
    }

    pub fn subwords(&self) -> Option<&Subwords> {
        self.subwords.as_deref()
    }

    /// Where a word stands in [`Self::words`], forgiving case and Unicode form.
    pub fn index(&self, word: &str) -> Option<usize> {
        find_as_typed(self.words(), word)
    }

    /// As trained or loaded, not normalised. fastText builds one for an unseen word from its n-grams.
    pub fn vector(&self, word: &str) -> Result<Cow<'_, [f32]>> {
        match find_as_typed(&self.known.words, word) {
            Some(index) => Ok(self.known.row(index).into()),
            None => {
                let composed = self.subwords().and_then(|subwords| subwords.compose(word));
                composed.map(Cow::from).ok_or_else(|| Error::UnknownWord { word: word.into() })
            }
        }
    }

    pub fn unit_vector(&self, word: &str) -> Result<Vec<f32>> {
        unit(&self.vector(word)?).ok_or_else(|| Error::ZeroVector { word: word.into() })
    }

    pub fn cosine(&self, a: &str, b: &str) -> Result<f32> {
        Ok(dot(&self.unit_vector(a)?, &self.unit_vector(b)?).clamp(-1.0, 1.0))
    }

    /// The same space with only these words as candidates, in this order. Words that it lacks are left out.
    pub fn restrict<S: AsRef<str>>(&self, words: impl IntoIterator<Item = S>) -> Self {
        let rows = words.into_iter().filter_map(|word| self.index(word.as_ref()));
        Self { candidates: Arc::new(self.candidates.select(rows)), ..self.clone() }
    }
}
