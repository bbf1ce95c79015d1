//! Reading and writing files of vectors.
//!
//! `detect` tells the format, and `table` shows the first rows of one that has no header of its own. `text` or
//! `binary` then turn the bytes into rows, and `rows` gathers those into a space. [`VectorReader`] drives them.

mod binary;
mod detect;
mod foreign;
mod notices;
pub mod number;
mod reader;
mod records;
mod rows;
mod spelling;
pub mod stored;
mod table;
mod text;
mod write;

pub use binary::{NumberType, Tensor};
pub use detect::{Format, HEAD_BYTES, detect};
pub use foreign::{ForeignKind, refuse_foreign};
pub use notices::{Notice, RowExample, RowFault};
pub use reader::VectorReader;
pub use records::Dialect;
pub use rows::{Budget, Opened};
pub use table::{HeadRow, TableHead, read_column, read_head};
pub use text::Layout;
pub use write::{Output, write_rows};

use crate::{Result, Space};

/// Reads a whole file in word2vec's or GloVe's format.
pub fn read_vectors(bytes: &[u8]) -> Result<Space> {
    let mut reader = VectorReader::new(Budget { bytes: bytes.len() as f64, ..Budget::default() }, None, None);
    for piece in bytes.chunks(HEAD_BYTES) {
        reader.push(piece)?;
    }
    Ok(reader.finish()?.space)
}
