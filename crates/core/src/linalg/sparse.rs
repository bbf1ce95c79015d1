//! A matrix that stores only its non-zero cells, row after row.

use ndarray::Array2;

use crate::error::Quantity;
use crate::{Error, Result};

/// All of text8 makes about 30 million cells with a window of 10.
const MAX_CELLS: usize = 100_000_000;

#[derive(Clone, PartialEq)]
pub struct Sparse {
    columns: usize,
    starts: Vec<usize>,
    indices: Vec<u32>,
    values: Vec<f32>,
}

/// A row being added up. It has one spare column, at the end, for what is to be left out.
pub struct RowSums {
    sums: Vec<f64>,
    /// One bit a column, which lets the filled ones be read back in order without sorting.
    filled: Vec<u64>,
}

impl RowSums {
    pub fn new(columns: usize) -> Self {
        Self { sums: vec![0.0; columns + 1], filled: vec![0; columns / 64 + 1] }
    }

    #[inline]
    pub fn add(&mut self, column: u32, amount: f64) {
        self.sums[column as usize] += amount;
        self.filled[column as usize / 64] |= 1 << (column % 64);
    }
}

impl Sparse {
    pub fn with_columns(columns: usize) -> Self {
        Self { columns, starts: vec![0], indices: Vec::new(), values: Vec::new() }
    }

    /// Moves the sums into a new last row, leaving `row` empty.
    pub fn push_row(&mut self, row: &mut RowSums) -> Result<()> {
        Error::check_size(Quantity::Cells, self.values.len() as u64, MAX_CELLS)?;
        self.indices.try_reserve(self.columns)?;
        self.values.try_reserve(self.columns)?;
        row.filled[self.columns / 64] &= !(1 << (self.columns % 64));
        for (block, filled) in row.filled.iter_mut().enumerate() {
            let mut bits = std::mem::take(filled);
            while bits != 0 {
                let column = block * 64 + bits.trailing_zeros() as usize;
                self.indices.push(column as u32);
                self.values.push(std::mem::take(&mut row.sums[column]) as f32);
                bits &= bits - 1;
            }
        }
        self.starts.push(self.values.len());
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn non_zero(&self) -> usize {
        self.values.len()
    }

    /// A row's filled columns, in order, and their values.
    #[inline]
    pub fn row(&self, row: usize) -> (&[u32], &[f32]) {
        let span = self.starts[row]..self.starts[row + 1];
        (&self.indices[span.clone()], &self.values[span])
    }

    pub fn get(&self, row: usize, column: usize) -> f32 {
        let (columns, values) = self.row(row);
        columns.binary_search(&(column as u32)).map_or(0.0, |at| values[at])
    }

    /// Every stored (row, column, value).
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        (0..self.rows()).flat_map(|row| {
            let (columns, values) = self.row(row);
            columns.iter().zip(values).map(move |(&column, &value)| (row, column as usize, value))
        })
    }

    /// Replaces each value with `change(row, column, value)`, and drops those that end at or below zero.
    pub fn map_positive(&mut self, change: impl Fn(usize, usize, f32) -> f32) {
        let (mut start, mut kept) = (0, 0);
        for (row, end) in self.starts[1..].iter_mut().enumerate() {
            let (columns, values) = (&mut self.indices[..*end], &mut self.values[..*end]);
            for (value, &column) in values[start..].iter_mut().zip(&columns[start..]) {
                *value = change(row, column as usize, *value);
            }
            // Apart from the loop above, so that no cell's arithmetic waits to learn where the last one went.
            for at in start..*end {
                let value = values[at];
                (columns[kept], values[kept]) = (columns[at], value);
                kept += usize::from(value > 0.0);
            }
            start = std::mem::replace(end, kept);
        }
        self.indices.truncate(kept);
        self.values.truncate(kept);
    }

    pub fn transposed(&self) -> Self {
        let mut starts = vec![0; self.columns + 1];
        for &column in &self.indices {
            starts[column as usize + 1] += 1;
        }
        for column in 0..self.columns {
            starts[column + 1] += starts[column];
        }
        let mut next = starts.clone();
        let (mut indices, mut values) = (vec![0; self.non_zero()], vec![0.0; self.non_zero()]);
        self.cells().for_each(|(row, column, value)| {
            (indices[next[column]], values[next[column]]) = (row as u32, value);
            next[column] += 1;
        });
        Self { columns: self.rows(), starts, indices, values }
    }

    pub fn dense_row(&self, row: usize) -> Vec<f32> {
        (0..self.columns).map(|column| self.get(row, column)).collect()
    }

    pub fn to_dense(&self) -> Array2<f32> {
        let mut dense = Array2::zeros((self.rows(), self.columns));
        self.cells().for_each(|(row, column, value)| dense[[row, column]] = value);
        dense
    }
}
