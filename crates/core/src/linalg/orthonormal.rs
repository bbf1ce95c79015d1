//! Making the columns of a tall matrix perpendicular and of length 1, by Cholesky QR.

use linfa_linalg::cholesky::Cholesky;
use linfa_linalg::triangular::{SolveTriangular, UPLO};
use ndarray::{Array1, Array2, Axis};

/// Added to the diagonal to outweigh rounding, so that dependent columns still factor.
const RIDGE: f64 = 1e-6;

/// A column with less than this share of itself left, once the earlier ones are taken out, needs another pass.
const WELL_SEPARATED: f64 = 0.05;

const MAX_PASSES: usize = 3;

/// YᵀY
pub fn gram(columns: &Array2<f32>) -> Array2<f64> {
    columns.t().dot(columns).mapv(f64::from)
}

/// Returns Q, and how long each column was once the earlier ones were taken out of it.
pub fn orthonormalise(mut columns: Array2<f32>) -> (Array2<f32>, Array1<f64>) {
    let mut remainders = Array1::ones(columns.ncols());
    for _ in 0..MAX_PASSES {
        let gram = gram(&columns);
        let lengths = gram.diag().mapv(|square| if square > 0.0 { square.sqrt() } else { 1.0 });
        let by_row = lengths.view().insert_axis(Axis(1));
        let (lower, inverse) = factor(&(gram / &lengths / by_row));
        columns = columns.dot(&(&inverse.t() / &by_row).mapv(|value| value as f32));
        remainders = remainders * lower.diag() * &lengths;
        if lower.diag().iter().all(|&share| share > WELL_SEPARATED) {
            break;
        }
    }
    (columns, remainders)
}

/// L and L⁻¹, where L·Lᵀ is the matrix of cosines.
fn factor(cosines: &Array2<f64>) -> (Array2<f64>, Array2<f64>) {
    let identity = Array2::<f64>::eye(cosines.nrows());
    let with_ridge = |ridge: f64| {
        let lower = (cosines + ridge * &identity).cholesky().ok()?;
        let inverse = lower.solve_triangular(&identity, UPLO::Lower).ok()?;
        Some((lower, inverse))
    };
    (0..10)
        .find_map(|tries| with_ridge(RIDGE * 10f64.powi(tries)))
        .expect("a dominant diagonal always factors")
}
