//! Sparse × dense: nearly all of the randomized SVD's time.

use ndarray::{Array2, ArrayView2};
use wide::f32x4;

use super::Sparse;

const LANES: usize = 7;

/// This many columns are summed at once, in registers.
pub const PANEL: usize = 4 * LANES;

impl Sparse {
    /// `dense` has a whole number of panels.
    pub(super) fn times(&self, dense: ArrayView2<f32>) -> Array2<f32> {
        let (columns, dense) = (dense.ncols(), dense.as_standard_layout());
        let dense = dense.as_slice().expect("the layout is standard");
        assert_eq!(columns % PANEL, 0);
        let (panels, dense) = (columns / PANEL, dense.as_chunks::<PANEL>().0);
        let mut product = vec![[0.0; PANEL]; self.rows() * panels];
        let mut panel: Vec<[f32x4; LANES]> = Vec::new();
        for first in 0..panels {
            // A compact copy of these columns stays in the processor's cache.
            panel.clear();
            panel.extend(
                dense[first..].iter().step_by(panels).map(|&row| bytemuck::cast::<_, [f32x4; LANES]>(row)),
            );
            for (row, output) in product[first..].iter_mut().step_by(panels).enumerate() {
                *output = bytemuck::cast(weighted_sum(self.row(row), &panel));
            }
        }
        Array2::from_shape_vec((self.rows(), columns), product.into_flattened())
            .expect("whole panels fill each row")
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
