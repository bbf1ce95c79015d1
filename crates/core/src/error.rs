//! Every way in which the core refuses its input.

use serde::Serialize;

use crate::formats::ForeignKind;

pub type Result<T> = std::result::Result<T, Error>;

/// The page translates these by `kind`; the English text is what the page API rejects with.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CoreError"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Error {
    #[error("the text has no words")]
    EmptyCorpus,
    #[error("only {found} words occur at least {min_count} times (minCount); at least {needed} must")]
    TooFewFrequentWords { found: usize, needed: usize, min_count: u32 },
    #[error("no two words share a window, so there is nothing to learn from")]
    NoPairs,
    #[error("the text makes only {found} document; LSA needs at least 2, so choose smaller documents")]
    TooFewDocuments { found: usize },
    #[error("training diverged: the learning rate {learning_rate} is too high")]
    Diverged { learning_rate: f64 },
    #[error("\"{word}\" is not in the vocabulary")]
    UnknownWord { word: String },
    #[error("\"{word}\" appears twice")]
    RepeatedWord { word: String },
    #[error("the vector of \"{word}\" is all zeros, so it has no direction to compare")]
    ZeroVector { word: String },
    #[error("these words cancel each other out, which leaves no direction")]
    NoDirection,
    #[error("the vector of \"{word}\" holds a value that is not a finite number")]
    NotFinite { word: String },
    #[error("{words} words were given for {vectors} vectors")]
    CountMismatch { words: usize, vectors: usize },
    #[error("this needs at least {needed} words, but has {found}")]
    TooFewWords { found: usize, needed: usize },
    #[error("{name} must be from {min} to {max}, but is {value}")]
    OutOfRange { name: &'static str, value: f64, min: f64, max: f64 },
    #[error("too many {what}: the limit is {limit}")]
    TooLarge { what: Quantity, limit: usize },
    #[error("this device has too little memory for the job; try fewer words or dimensions")]
    OutOfMemory,
    #[error("line {line} of the questions must have four words, but has {found}")]
    BadQuestion { line: usize, found: usize },
    #[error("line {line} of the pairs must have two words and then a number")]
    BadPair { line: usize },
    #[error("the stored vectors are damaged")]
    DamagedStore,
    #[error("the stored vectors have format version {version}, which is newer than this release")]
    NewerStore { version: u32 },
    #[error("this file is {found}")]
    ForeignFile { found: ForeignKind },
    #[error("the file is empty")]
    EmptyFile,
    #[error("this file holds no vectors: each line should be a word and its numbers; a text is for training")]
    NotVectors,
    #[error("this file has vectors but no words: open it together with its metadata.tsv or vocab.txt")]
    MissingWords,
    #[error("every vector holds NaN or infinity: the training that made them probably diverged")]
    NoFiniteRow,
    #[error("line {line} is too long: the limit is {limit} bytes")]
    LongLine { line: usize, limit: usize },
    #[error("a word on line {line} is too long: the limit is {limit} bytes")]
    LongWord { line: usize, limit: usize },
    #[error("line {line} has more cells than the table's {width} columns")]
    WideRow { line: usize, width: usize },
    #[error("line {line} is not in the UTF-8 encoding; give the file's encoding, such as windows-1252")]
    Encoding { line: usize },
    #[error("the file looks cut off: it ends in the middle of line {line}")]
    CutOff { line: usize },
    #[error("the file looks cut off or damaged at vector {row}")]
    BrokenRow { row: usize },
    #[error("line {line} should have {expected} numbers, but has {found}")]
    RowLength { line: usize, expected: usize, found: usize },
    #[error("line {line} has \"{value}\" where a number should be")]
    NotANumber { line: usize, value: String },
    #[error("the file is too big for memory: {fits} words of {dimensions} dimensions fit; set maxWords")]
    TooManyWords { dimensions: usize, fits: usize },
}

/// What a [`Error::TooLarge`] counts.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Quantity {
    #[error("words in the text")]
    Tokens,
    #[error("non-zero cells in the matrix")]
    Cells,
    #[error("numbers in the vectors (words × dimensions)")]
    Numbers,
    #[error("words on the map")]
    MapWords,
    #[error("different words to show every cell")]
    TracedWords,
}

impl Error {
    pub fn check_range(name: &'static str, value: impl Into<f64>, min: f64, max: f64) -> Result<()> {
        let value = value.into();
        if (min..=max).contains(&value) { Ok(()) } else { Err(Self::OutOfRange { name, value, min, max }) }
    }

    pub fn check_size(what: Quantity, size: u64, limit: usize) -> Result<()> {
        if size <= limit as u64 { Ok(()) } else { Err(Self::TooLarge { what, limit }) }
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
