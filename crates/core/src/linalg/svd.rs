//! The truncated singular value decomposition M ≈ U·Σ·Vᵀ, with no centring.

use ndarray::{Array1, Array2, ArrayView2, s};

use super::SvdJob;
use super::eigen::Eigen;
use super::randomized::Operator;

/// A singular value below this share of the largest is rounding, not structure.
const NEGLIGIBLE: f64 = 1e-6;

pub struct Svd {
    /// U·Σ: the coordinates of each row. It has fewer than k columns where the rank is below k.
    pub coordinates: Array2<f32>,
    /// V: one direction a column, each with its largest entry positive.
    pub directions: Array2<f32>,
    /// Largest first, zeros left out. The exact method lists them all, not only the k that are kept.
    pub singular_values: Vec<f32>,
}

impl Svd {
    pub(super) fn new(
        mut coordinates: Array2<f32>,
        mut directions: Array2<f32>,
        values: &Array1<f64>,
    ) -> Self {
        // The sign of a direction is arbitrary; this is scikit-learn's convention.
        for (mut direction, mut coordinate) in
            directions.columns_mut().into_iter().zip(coordinates.columns_mut())
        {
            let largest =
                direction.fold(0.0f32, |best, &value| if value.abs() > best.abs() { value } else { best });
            if largest < 0.0 {
                direction *= -1.0;
                coordinate *= -1.0;
            }
        }
        // A row with no part in the kept directions must not get a direction out of rounding alone.
        let noise = (values.first().unwrap_or(&0.0) * 1e-9) as f32;
        coordinates.mapv_inplace(|value| if value.abs() > noise { value } else { 0.0 });
        Self { coordinates, directions, singular_values: values.iter().map(|&value| value as f32).collect() }
    }
}

/// Exact when the matrix is small, randomized when it is large.
pub fn truncated_svd(matrix: &Array2<f32>, k: usize, seed: u32) -> Svd {
    let mut job = SvdJob::over(Operator::Dense(matrix.clone()), k, seed);
    while !job.is_finished() {
        job.step();
    }
    job.finish()
}

/// From the eigenvectors of M itself if it is symmetric, else of MᵀM or M·Mᵀ, whichever is smaller.
pub fn exact_svd(matrix: ArrayView2<f32>, k: usize) -> Svd {
    let matrix = matrix.mapv(f64::from);
    let single = |matrix: Array2<f64>| matrix.mapv(|value| value as f32);
    if matrix.ncols() <= matrix.nrows() {
        // A symmetric matrix's singular values are its eigenvalues without their signs.
        let (values, directions) = if matrix == matrix.t() {
            leading_pairs(&matrix, k, |magnitude| magnitude)
        } else {
            singular_pairs(matrix.t().dot(&matrix), k)
        };
        Svd::new(single(matrix.dot(&directions)), single(directions), &values)
    } else {
        let (values, left) = singular_pairs(matrix.dot(&matrix.t()), k);
        let kept = values.slice(s![..left.ncols()]);
        Svd::new(single(&left * &kept), single(matrix.t().dot(&left) / kept), &values)
    }
}

/// Given MᵀM: all of M's non-zero singular values, and the first k columns of V.
pub(super) fn singular_pairs(gram: Array2<f64>, k: usize) -> (Array1<f64>, Array2<f64>) {
    leading_pairs(&gram, k, f64::sqrt)
}

fn leading_pairs(
    symmetric: &Array2<f64>,
    k: usize,
    singular_value: fn(f64) -> f64,
) -> (Array1<f64>, Array2<f64>) {
    let eigen = Eigen::of(symmetric);
    let all = || eigen.magnitudes().map(singular_value);
    let floor = all().next().unwrap_or(0.0) * NEGLIGIBLE;
    let values: Array1<f64> = all().take_while(|&value| value > floor).collect();
    let vectors = eigen.vectors(k.min(values.len()));
    (values, vectors)
}
