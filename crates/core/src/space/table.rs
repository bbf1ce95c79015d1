//! The storage behind a space.

use std::sync::OnceLock;

use ndarray::{Array2, Axis};

use super::sketch::Sketch;
use crate::linalg::length;
use crate::{Error, Lexicon, Result};

pub struct Table {
    pub words: Lexicon,
    pub vectors: Array2<f32>,
    /// 1 / length, or 0 for a vector that has no direction.
    pub inverse_lengths: Vec<f32>,
    sketch: OnceLock<Sketch>,
}

impl Table {
    pub fn new(words: Lexicon, vectors: Array2<f32>) -> Result<Self> {
        if words.len() != vectors.nrows() {
            return Err(Error::CountMismatch { words: words.len(), vectors: vectors.nrows() });
        }
        let vectors =
            if vectors.is_standard_layout() { vectors } else { vectors.as_standard_layout().into_owned() };
        let mut table = Self { words, vectors, inverse_lengths: Vec::new(), sketch: OnceLock::new() };
        let inverse_length = |row| match length(table.row(row)) {
            length if length.is_normal() => Ok(1.0 / length),
            length if length.is_finite() => Ok(0.0),
            _ => Err(Error::NotFinite { word: table.words.word(row).into() }),
        };
        table.inverse_lengths = (0..table.words.len()).map(inverse_length).collect::<Result<_>>()?;
        Ok(table)
    }

    #[inline]
    pub fn row(&self, index: usize) -> &[f32] {
        let width = self.vectors.ncols();
        &self.vectors.as_slice().expect("rows are contiguous")[index * width..][..width]
    }

    pub fn unit_rows(&self, rows: impl ExactSizeIterator<Item = usize>) -> Array2<f32> {
        let shape = (rows.len(), self.vectors.ncols());
        let mut values = Vec::with_capacity(shape.0 * shape.1);
        for row in rows {
            let scale = self.inverse_lengths[row];
            values.extend(self.row(row).iter().map(|value| value * scale));
        }
        Array2::from_shape_vec(shape, values).expect("each row has the table's width")
    }

    /// A table of these rows, each taken once.
    pub fn select(&self, rows: impl Iterator<Item = usize>) -> Self {
        let mut words = Lexicon::default();
        let rows: Vec<usize> =
            rows.filter(|&row| words.len() == words.intern(self.words.word(row))).collect();
        Self::new(words, self.vectors.select(Axis(0), &rows)).expect("the rows come from a valid table")
    }

    pub fn sketch(&self) -> &Sketch {
        self.sketch.get_or_init(|| Sketch::new(self))
    }
}
