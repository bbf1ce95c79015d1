//! Rows of little-endian numbers: word2vec's, each after its word, and those of a safetensors or NumPy matrix.

use half::{bf16, f16};
use serde::Deserialize;

use super::rows::Rows;
use super::spelling::Spelling;
use crate::text::LONGEST_WORD;
use crate::{Error, Result};

/// The kinds of number, as safetensors names them.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum NumberType {
    F16,
    BF16,
    F32,
    F64,
}

impl NumberType {
    fn size(self) -> usize {
        match self {
            Self::F16 | Self::BF16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    fn decode(self, bytes: &[u8], vector: &mut Vec<f32>) {
        vector.clear();
        match self {
            Self::F16 => {
                vector.extend(bytes.as_chunks().0.iter().map(|&value| f16::from_le_bytes(value).to_f32()))
            }
            Self::BF16 => {
                vector.extend(bytes.as_chunks().0.iter().map(|&value| bf16::from_le_bytes(value).to_f32()))
            }
            Self::F32 => vector.extend(bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value))),
            Self::F64 => {
                vector.extend(bytes.as_chunks().0.iter().map(|&value| f64::from_le_bytes(value) as f32))
            }
        }
    }
}

/// Where a file keeps its matrix, as its header says.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tensor {
    pub dtype: NumberType,
    pub rows: usize,
    pub dimensions: usize,
    /// In bytes from the start of the file.
    pub start: f64,
}

pub struct BinaryReader {
    numbers: NumberType,
    dimensions: usize,
    /// Bytes still to pass over before the first row.
    skip: u64,
    /// A tensor's number of rows. Without it, each row starts with its word.
    tensor_rows: Option<usize>,
    vector: Vec<f32>,
}

impl BinaryReader {
    pub fn word2vec(dimensions: usize, header_bytes: usize) -> Self {
        let skip = header_bytes as u64;
        Self { numbers: NumberType::F32, dimensions, skip, tensor_rows: None, vector: Vec::new() }
    }

    pub fn tensor(Tensor { dtype, rows, dimensions, start }: Tensor) -> Self {
        Self { numbers: dtype, dimensions, skip: start as u64, tensor_rows: Some(rows), vector: Vec::new() }
    }

    /// Reads the whole rows of `bytes` and returns their length.
    pub fn read(&mut self, bytes: &[u8], is_last: bool, rows: &mut Rows) -> Result<usize> {
        let skipped = self.skip.min(bytes.len() as u64);
        self.skip -= skipped;
        let mut rest = &bytes[skipped as usize..];
        let (has_words, size) = (self.tensor_rows.is_none(), self.dimensions * self.numbers.size());
        loop {
            if has_words {
                // The line feed after a row is optional.
                rest = rest.trim_ascii_start();
            }
            let is_over = self.tensor_rows.map_or(rest.is_empty(), |count| rows.count == count);
            if is_over || rows.stops_here() {
                return Ok(bytes.len());
            }
            let row = rows.count + 1;
            let word_end =
                || memchr::memchr(b' ', &rest[..rest.len().min(LONGEST_WORD + 1)]).map(|at| at + 1);
            let start = if has_words { word_end() } else { Some(0) };
            let Some((word, values)) =
                start.and_then(|start| Some((&rest[..start], rest.get(start..start + size)?)))
            else {
                if start.is_none() && rest.len() > LONGEST_WORD {
                    return Err(Error::LongWord { line: row, limit: LONGEST_WORD });
                }
                return if is_last { Err(Error::BrokenRow { row }) } else { Ok(bytes.len() - rest.len()) };
            };
            self.numbers.decode(values, &mut self.vector);
            rows.add(row, word, if has_words { Spelling::Word2vec } else { Spelling::Plain }, &self.vector)?;
            rest = &rest[word.len() + size..];
        }
    }
}
