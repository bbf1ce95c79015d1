//! A table of weights, laid out for SIMD.

use std::cell::Cell;
use std::ops::Range;

use ndarray::Array2;
use wide::f32x4;

use crate::{Random, Result};

/// Loops take this many SIMD values a turn, which saves most of their address arithmetic. Twenty numbers
/// divide the usual 100, 200 and 300 dimensions.
pub(super) const LANES: usize = 5;

pub(super) type Chunk = [f32x4; LANES];

/// Each row is padded with zeros to a whole number of chunks. Training leaves the padding at zero.
#[derive(Clone, PartialEq)]
pub struct Rows {
    values: Vec<Chunk>,
    chunks: usize,
    dimensions: usize,
}

impl Rows {
    pub fn zeros(rows: usize, dimensions: usize) -> Result<Self> {
        let chunks = dimensions.div_ceil(4 * LANES);
        let mut values = Vec::new();
        values.try_reserve_exact(rows * chunks)?;
        values.resize(rows * chunks, Chunk::default());
        Ok(Self { values, chunks, dimensions })
    }

    pub fn random(rows: usize, dimensions: usize, random: &mut Random) -> Result<Self> {
        let mut table = Self::zeros(rows, dimensions)?;
        table.randomise(0..rows, random);
        Ok(table)
    }

    /// Random vectors about 0.3 long. word2vec's own start, within ±1 / dimensions, is so close to zero that
    /// much of a short run goes to leaving it.
    pub(super) fn randomise(&mut self, rows: Range<usize>, random: &mut Random) {
        let reach = 0.5 / (self.dimensions as f32).sqrt();
        for row in rows {
            self.row_mut(row).fill_with(|| random.within(reach));
        }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.chunks
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &bytemuck::cast_slice(self.chunks(row as u32))[..self.dimensions]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let dimensions = self.dimensions;
        &mut bytemuck::cast_slice_mut(self.chunks_mut(row as u32))[..dimensions]
    }

    pub fn to_array(&self, rows: Range<usize>) -> Array2<f32> {
        let mut values = Vec::with_capacity(rows.len() * self.dimensions);
        rows.clone().for_each(|row| values.extend_from_slice(self.row(row)));
        Array2::from_shape_vec((rows.len(), self.dimensions), values).expect("rows are equally long")
    }

    /// Every row, with its padding.
    pub(super) fn values(&self) -> &[f32] {
        bytemuck::cast_slice(&self.values)
    }

    pub(super) fn values_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.values)
    }

    /// Gives any rows at once, even the same one twice, all of them writable.
    #[inline(always)]
    pub(super) fn cells<'a>(&'a mut self) -> impl Fn(u32) -> &'a [[Cell<f32x4>; LANES]] {
        let (cells, chunks) =
            (Cell::from_mut(self.values.as_flattened_mut()).as_slice_of_cells().as_chunks().0, self.chunks);
        move |row| &cells[row as usize * chunks..][..chunks]
    }

    #[inline]
    pub(super) fn chunks(&self, row: u32) -> &[Chunk] {
        &self.values[row as usize * self.chunks..][..self.chunks]
    }

    #[inline]
    pub(super) fn chunks_mut(&mut self, row: u32) -> &mut [Chunk] {
        &mut self.values[row as usize * self.chunks..][..self.chunks]
    }

    #[inline(always)]
    pub(super) fn chunk(&self, row: u32, at: usize) -> &Chunk {
        &self.values[row as usize * self.chunks + at]
    }

    #[inline(always)]
    pub(super) fn chunk_mut(&mut self, row: u32, at: usize) -> &mut Chunk {
        &mut self.values[row as usize * self.chunks + at]
    }
}
