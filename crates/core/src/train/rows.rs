//! A table of weights, laid out for SIMD.

use ndarray::Array2;
use wide::f32x4;

use crate::{Random, Result};

/// Each row is padded with zeros to a whole number of SIMD values. Training leaves the padding at zero.
#[derive(Clone, PartialEq)]
pub struct Rows {
    values: Vec<f32x4>,
    lanes: usize,
    dimensions: usize,
}

impl Rows {
    pub fn zeros(rows: usize, dimensions: usize) -> Result<Self> {
        let lanes = dimensions.div_ceil(4);
        let mut values = Vec::new();
        values.try_reserve_exact(rows * lanes)?;
        values.resize(rows * lanes, f32x4::ZERO);
        Ok(Self { values, lanes, dimensions })
    }

    /// Small random weights, within ±1 / dimensions.
    pub fn random(rows: usize, dimensions: usize, random: &mut Random) -> Result<Self> {
        let mut table = Self::zeros(rows, dimensions)?;
        let reach = 1.0 / dimensions as f32;
        for row in 0..rows {
            table.row_mut(row).fill_with(|| random.within(reach));
        }
        Ok(table)
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.lanes
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &bytemuck::cast_slice(self.lanes(row as u32))[..self.dimensions]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let dimensions = self.dimensions;
        &mut bytemuck::cast_slice_mut(self.lanes_mut(row as u32))[..dimensions]
    }

    pub fn to_array(&self, rows: std::ops::Range<usize>) -> Array2<f32> {
        let mut values = Vec::with_capacity(rows.len() * self.dimensions);
        rows.clone().for_each(|row| values.extend_from_slice(self.row(row)));
        Array2::from_shape_vec((rows.len(), self.dimensions), values).expect("rows are equally long")
    }

    #[inline]
    pub(super) fn lanes(&self, row: u32) -> &[f32x4] {
        &self.values[row as usize * self.lanes..][..self.lanes]
    }

    #[inline]
    pub(super) fn lanes_mut(&mut self, row: u32) -> &mut [f32x4] {
        &mut self.values[row as usize * self.lanes..][..self.lanes]
    }

    /// Several rows to change in one loop. Cells let the same row be among them twice.
    #[inline]
    pub(super) fn shared<const N: usize>(&mut self, rows: [u32; N]) -> [&[std::cell::Cell<f32x4>]; N] {
        let cells = std::cell::Cell::from_mut(&mut self.values[..]).as_slice_of_cells();
        rows.map(|row| &cells[row as usize * self.lanes..][..self.lanes])
    }
}
