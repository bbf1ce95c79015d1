//! From text to numbered words.

mod corpus;
mod documents;
mod spelling;
mod tokenize;
pub(crate) mod unicode;
mod vocabulary;

pub use corpus::{Corpus, MAX_TOKENS, Reading};
pub use documents::{DocumentUnit, Documents};
pub use spelling::{close_spellings, completions, find_as_typed, without_accents};
pub(crate) use tokenize::tokenize;
pub use tokenize::{FILE_BREAK, Sentences};
pub use vocabulary::{RARE, Vocabulary};
