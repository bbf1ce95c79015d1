//! PCA: the SVD of the centred vectors, cut at three directions. A flat map is the shadow of the first two.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis};

use crate::linalg::truncated_svd;

pub struct Pca {
    pub points: Vec<[f32; 2]>,
    /// Each point's third coordinate.
    pub heights: Vec<f32>,
    /// The share of the variance that two axes keep, and that three do.
    pub variances: [f32; 2],
    mean: Array1<f32>,
    directions: Array2<f32>,
}

impl Pca {
    pub fn new(vectors: ArrayView2<f32>) -> Self {
        let mean = vectors.mean_axis(Axis(0)).unwrap_or_else(|| Array1::zeros(vectors.ncols()));
        let centred = &vectors - &mean;
        let svd = truncated_svd(&centred, 3, 0);
        let square = |value: &f32| f64::from(*value).powi(2);
        let total: f64 = centred.iter().map(square).sum();
        let variance = |axes: usize| {
            let kept: f64 = svd.singular_values.iter().take(axes).map(square).sum();
            if total > 0.0 { (kept / total).min(1.0) as f32 } else { 1.0 }
        };
        Self {
            points: svd.coordinates.rows().into_iter().map(point).collect(),
            heights: svd.coordinates.rows().into_iter().map(|row| coordinate(row, 2)).collect(),
            variances: [variance(2), variance(3)],
            mean,
            directions: svd.directions,
        }
    }

    /// Where any other vector falls on the first two axes.
    pub fn project(&self, vector: &[f32]) -> [f32; 2] {
        point((&ArrayView1::from(vector) - &self.mean).dot(&self.directions).view())
    }
}

/// Points that lie on a line have only one coordinate.
fn coordinate(coordinates: ArrayView1<f32>, axis: usize) -> f32 {
    coordinates.get(axis).copied().unwrap_or(0.0)
}

fn point(coordinates: ArrayView1<f32>) -> [f32; 2] {
    [0, 1].map(|axis| coordinate(coordinates, axis))
}
