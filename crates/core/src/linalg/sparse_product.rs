//! Sparse × dense: nearly all of the randomized SVD's time.

use ndarray::{Array2, ArrayView2, s};
use wide::f32x4;

use super::Sparse;

const LANES: usize = 7;

/// This many columns are summed at once, in registers.
pub const PANEL: usize = 4 * LANES;

impl Sparse {
    pub fn times(&self, dense: ArrayView2<f32>) -> Array2<f32> {
        let mut product = Array2::zeros((self.rows(), dense.ncols()));
        let mut panel = vec![[f32x4::ZERO; LANES]; dense.nrows()];
        for first in (0..dense.ncols()).step_by(PANEL) {
            let width = PANEL.min(dense.ncols() - first);
            // A compact copy of these columns stays in the processor's cache.
            for (packed, row) in panel.iter_mut().zip(dense.slice(s![.., first..first + width]).rows()) {
                let packed: &mut [f32] = bytemuck::cast_slice_mut(packed);
                packed.iter_mut().zip(row).for_each(|(packed, &value)| *packed = value);
            }
            for (row, mut output) in
                product.slice_mut(s![.., first..first + width]).rows_mut().into_iter().enumerate()
            {
                let sums = weighted_sum(self.row(row), &panel);
                output.iter_mut().zip(bytemuck::cast_slice(&sums)).for_each(|(output, &sum)| *output = sum);
            }
        }
        product
    }
}

#[inline(never)]
fn weighted_sum((columns, values): (&[u32], &[f32]), panel: &[[f32x4; LANES]]) -> [f32x4; LANES] {
    let mut sums = [f32x4::ZERO; LANES];
    for (&column, &value) in columns.iter().zip(values) {
        let (value, row) = (f32x4::splat(value), &panel[column as usize]);
        for lane in 0..LANES {
            sums[lane] += value * row[lane];
        }
    }
    sums
}
