//! PCA: the SVD of the centred vectors, cut at two directions.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis};

use crate::linalg::truncated_svd;

pub struct Pca {
    pub points: Vec<[f32; 2]>,
    /// The share of the variance that the two axes keep.
    pub variance: f32,
    mean: Array1<f32>,
    directions: Array2<f32>,
}

impl Pca {
    pub fn new(vectors: ArrayView2<f32>) -> Self {
        let mean = vectors.mean_axis(Axis(0)).unwrap_or_else(|| Array1::zeros(vectors.ncols()));
        let centred = &vectors - &mean;
        let svd = truncated_svd(&centred, 2, 0);
        let energy = |matrix: &Array2<f32>| matrix.fold(0.0, |sum, &value| sum + f64::from(value).powi(2));
        let total = energy(&centred);
        Self {
            points: svd.coordinates.rows().into_iter().map(point).collect(),
            variance: if total > 0.0 { (energy(&svd.coordinates) / total).min(1.0) as f32 } else { 1.0 },
            mean,
            directions: svd.directions,
        }
    }

    /// Where any other vector falls on the same two axes.
    pub fn project(&self, vector: &[f32]) -> [f32; 2] {
        point((&ArrayView1::from(vector) - &self.mean).dot(&self.directions).view())
    }
}

/// Points that lie on a line have only one coordinate.
fn point(coordinates: ArrayView1<f32>) -> [f32; 2] {
    [0, 1].map(|axis| coordinates.get(axis).copied().unwrap_or(0.0))
}
