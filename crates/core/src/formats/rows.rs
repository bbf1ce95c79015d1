//! Where the rows of every format end up: sound ones in a space, the others in notices.

use serde::Deserialize;

use super::notices::{Notice, RowFault, note_row};
use super::spelling::Spelling;
use crate::linalg::length;
use crate::space::{MAX_NUMBERS, SpaceBuilder};
use crate::text::LONGEST_WORD;
use crate::{Error, Result, Space};

const MAX_DIMENSIONS: usize = 8192;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FileBudget"))]
#[serde(rename_all = "camelCase")]
pub struct Budget {
    /// The size of the file, unpacked. An estimate will do: it only decides how much room is made at once.
    pub bytes: f64,
    /// Stop after this many words.
    #[serde(default)]
    pub max_words: Option<usize>,
    /// Words × dimensions that the device can hold, if that is less than a space can.
    #[serde(default)]
    pub max_numbers: Option<usize>,
}

pub struct Opened {
    pub space: Space,
    pub notices: Vec<Notice>,
}

pub struct Rows {
    builder: SpaceBuilder,
    pub notices: Vec<Notice>,
    /// Rows met so far, sound or not.
    pub count: usize,
    /// The words of a two-file format, in the order of its rows.
    labels: Option<Vec<String>>,
    max_words: usize,
    /// How many rows are likely to be read.
    wanted: usize,
    fits: usize,
    has_stopped: bool,
}

impl Rows {
    /// Refuses at once a file whose `expected` rows would not fit.
    pub fn new(
        dimensions: usize,
        expected: usize,
        labels: Option<Vec<String>>,
        budget: Budget,
    ) -> Result<Self> {
        Error::check_range("dimensions", dimensions as f64, 1.0, MAX_DIMENSIONS as f64)?;
        let max_words = budget.max_words.unwrap_or(usize::MAX);
        let fits = budget.max_numbers.unwrap_or(MAX_NUMBERS).min(MAX_NUMBERS) / dimensions;
        let wanted = labels.as_ref().map_or(expected, Vec::len).min(max_words);
        if wanted > fits {
            return Err(Error::TooManyWords { dimensions, fits });
        }
        let mut builder = SpaceBuilder::new(dimensions);
        // Later rows may be a little shorter than those that the estimate came from.
        let room = (wanted + wanted / 32).min(max_words).min(fits);
        builder.reserve(room).map_err(|_| Error::TooManyWords { dimensions, fits: wanted / 4 })?;
        Ok(Self {
            builder,
            notices: Vec::new(),
            count: 0,
            labels,
            max_words,
            wanted,
            fits,
            has_stopped: false,
        })
    }

    /// Asked when another row is about to be read.
    pub fn stops_here(&mut self) -> bool {
        self.has_stopped = self.builder.words().len() >= self.max_words;
        self.has_stopped
    }

    pub fn progress(&self) -> f32 {
        (self.count as f32 / self.wanted.max(1) as f32).min(1.0)
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub fn add(&mut self, line: usize, word: &[u8], spelling: Spelling, vector: &[f32]) -> Result<()> {
        let label = self.labels.as_ref().map(|labels| labels.get(self.count).map_or("", String::as_str));
        self.count += 1;
        let word = spelling.read(label.or(std::str::from_utf8(word).ok()).unwrap_or_default());
        let length = length(vector);
        let fault = if word.is_empty() {
            RowFault::BadWord
        } else if word.len() > LONGEST_WORD {
            return Err(Error::LongWord { line, limit: LONGEST_WORD });
        } else if !length.is_finite() {
            RowFault::NotFinite
        } else if self.builder.words().len() == self.fits {
            return Err(Error::TooManyWords { dimensions: vector.len(), fits: self.fits });
        } else if !self.builder.push(&word, vector)? {
            RowFault::Repeated
        } else if !length.is_normal() {
            RowFault::Zero
        } else {
            return Ok(());
        };
        note_row(&mut self.notices, fault, line, &word);
        Ok(())
    }

    /// `promised` is the header's count of rows.
    pub fn finish(mut self, promised: Option<usize>) -> Result<Opened> {
        let found = self.count;
        if self.has_stopped {
            self.notices.push(Notice::FirstWords { count: self.max_words });
        } else if let Some(labels) = self.labels.filter(|labels| labels.len() != found) {
            return Err(Error::CountMismatch { words: labels.len(), vectors: found });
        } else if let Some(promised) = promised.filter(|&promised| promised != found) {
            self.notices.push(Notice::WrongCount { promised, found });
        }
        if self.builder.words().is_empty() {
            let is_nan = |notice| matches!(notice, &Notice::Rows { fault: RowFault::NotFinite, .. });
            return Err(if self.notices.iter().any(is_nan) { Error::NoFiniteRow } else { Error::NotVectors });
        }
        Ok(Opened { space: self.builder.finish()?, notices: self.notices })
    }
}
