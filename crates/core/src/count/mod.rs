//! Counting which words occur near which, and reweighting the counts.

mod bag_of_words;
mod cooccurrence;
mod counts;
mod ppmi;
mod stream;

pub use bag_of_words::{bag_of_words, tf_idf};
pub use cooccurrence::{Weighting, cooccurrences};
pub use counts::{Cell, Counts, Summary};
pub use ppmi::{Totals, pmi, ppmi};
pub use stream::{END, Stream};
