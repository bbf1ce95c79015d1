//! From text to numbered words.

mod corpus;
mod documents;
mod lists;
mod spelling;
mod tidy;
mod tokenize;
pub(crate) mod unicode;
mod vocabulary;

pub use corpus::{Corpus, Reading};
pub use documents::{DocumentUnit, Documents};
pub use lists::{list_lines, list_words, parts_cells};
pub use spelling::{close_spellings, completions, find_as_typed};
pub(crate) use tokenize::tokenize;
pub use tokenize::{LONGEST_WORD, Sentences};
pub use vocabulary::{RARE, Vocabulary};
