//! The mathematics of word embeddings, with no browser, file system or clock.
//!
//! Data flows one way: [`text`] → [`count`] or [`train`] → [`Space`] → queries and [`map`]s.

pub mod count;
mod error;
pub mod formats;
mod lexicon;
pub mod linalg;
pub mod map;
mod random;
pub mod space;
pub mod text;
pub mod train;

pub use error::{Error, Quantity, Result};
pub use lexicon::Lexicon;
pub use random::Random;
pub use space::Space;
