//! Reading and writing files of vectors.
//!
//! A file goes through `detect` (which format) and `layout` (which columns), then `text` or `binary` turn its
//! bytes into rows, and `rows` gathers those into a space. [`VectorReader`] drives them.

mod binary;
mod cells;
mod detect;
mod foreign;
mod labels;
mod layout;
mod notices;
pub mod number;
mod reader;
mod rows;
mod sample;
mod spelling;
pub mod stored;
mod text;
mod write;

pub use binary::{NumberType, Tensor};
pub use detect::{HEAD_BYTES, Role, role};
pub use foreign::{ForeignKind, refuse_foreign};
pub use notices::{Notice, RowExample, RowFault};
pub use reader::VectorReader;
pub use rows::{Budget, Opened};
pub use write::{Output, write_rows};

use crate::{Result, Space};

/// Reads a whole file that holds both the words and their vectors, in any format.
pub fn read_vectors(bytes: &[u8]) -> Result<Space> {
    let mut reader = VectorReader::new(Budget { bytes: bytes.len() as f64, ..Budget::default() });
    for piece in bytes.chunks(HEAD_BYTES) {
        reader.push(piece)?;
    }
    Ok(reader.finish()?.space)
}
