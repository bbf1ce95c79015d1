//! The SVD of a large matrix, in resumable steps.
//!
//! Random directions, multiplied again and again by MᵀM, turn toward M's strongest ones (Halko, Martinsson
//! and Tropp, 2011). Subtracting a multiple of the identity first makes the weak ones fade about twice as
//! fast (Feng, Yu, Xie and Tang, 2024).

use ndarray::{Array2, s};

use super::orthonormal::{gram, orthonormalise};
use super::sparse_product::PANEL;
use super::svd::singular_pairs;
use super::{Sparse, Svd, exact_svd};
use crate::Random;

/// With fewer, a PPMI matrix's vectors answer fewer analogies than scikit-learn's.
const ITERATIONS: usize = 6;
const SPARE_DIRECTIONS: usize = 10;

/// Up to this many rows or columns, the exact method takes no noticeable time.
const EXACT_UP_TO: usize = 256;

pub(super) enum Operator {
    Dense(Array2<f32>),
    Symmetric(Sparse),
    WithTranspose(Sparse, Sparse),
}

impl Operator {
    fn shape(&self) -> (usize, usize) {
        match self {
            Self::Dense(matrix) => matrix.dim(),
            Self::Symmetric(matrix) | Self::WithTranspose(matrix, _) => (matrix.rows(), matrix.columns()),
        }
    }

    fn times(&self, dense: &Array2<f32>) -> Array2<f32> {
        match self {
            Self::Dense(matrix) => matrix.dot(dense),
            Self::Symmetric(matrix) | Self::WithTranspose(matrix, _) => matrix.times(dense.view()),
        }
    }

    fn transpose_times(&self, dense: &Array2<f32>) -> Array2<f32> {
        match self {
            Self::Dense(matrix) => matrix.t().dot(dense),
            Self::Symmetric(transpose) | Self::WithTranspose(_, transpose) => transpose.times(dense.view()),
        }
    }

    fn to_dense(&self) -> Array2<f32> {
        match self {
            Self::Dense(matrix) => matrix.clone(),
            Self::Symmetric(matrix) | Self::WithTranspose(matrix, _) => matrix.to_dense(),
        }
    }
}

pub struct SvdJob {
    matrix: Operator,
    k: usize,
    /// The directions found so far; none when the matrix is small enough for the exact method.
    basis: Option<Array2<f32>>,
    shift: f32,
    iterations: usize,
}

impl SvdJob {
    pub fn new(matrix: Sparse, k: usize, seed: u32) -> Self {
        let transpose = matrix.transposed();
        Self::over(Operator::WithTranspose(matrix, transpose), k, seed)
    }

    pub fn symmetric(matrix: Sparse, k: usize, seed: u32) -> Self {
        Self::over(Operator::Symmetric(matrix), k, seed)
    }

    pub(super) fn over(matrix: Operator, k: usize, seed: u32) -> Self {
        let (rows, columns) = matrix.shape();
        let width = (k + SPARE_DIRECTIONS).next_multiple_of(PANEL);
        let mut random = Random::new(seed);
        let is_large = rows.min(columns) > EXACT_UP_TO.max(width);
        let basis = is_large.then(|| Array2::from_shape_simple_fn((columns, width), || random.within(1.0)));
        Self { matrix, k, basis, shift: 0.0, iterations: if is_large { 0 } else { ITERATIONS } }
    }

    pub fn is_finished(&self) -> bool {
        self.iterations == ITERATIONS
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.iterations as f64 / ITERATIONS as f64
    }

    pub fn step(&mut self) {
        let Some(basis) = self.basis.take_if(|_| self.iterations < ITERATIONS) else { return };
        let mut turned = self.matrix.transpose_times(&self.matrix.times(&basis));
        turned.scaled_add(-self.shift, &basis);
        drop(basis);
        // Squares of large counts would overflow in the Gram matrix.
        let scale = turned.fold(
            f32::MIN_POSITIVE,
            |largest, value| if value.abs() > largest { value.abs() } else { largest },
        );
        turned *= 1.0 / scale;
        let (basis, remainders) = orthonormalise(turned);
        // The first directions are not of length 1, so their growth says nothing about singular values.
        if self.iterations > 0 {
            let weakest = remainders.fold(f64::INFINITY, |least, &length| least.min(length)) as f32 * scale;
            self.shift = self.shift.max((self.shift + weakest) / 2.0);
        }
        self.basis = Some(basis);
        self.iterations += 1;
    }

    /// The exact SVD of M within the directions found.
    pub fn finish(&self) -> Svd {
        let Some(basis) = &self.basis else { return exact_svd(self.matrix.to_dense().view(), self.k) };
        let projected = self.matrix.times(basis);
        let (values, rotation) = singular_pairs(gram(&projected), self.k);
        let rotation = rotation.mapv(|value| value as f32);
        Svd::new(projected.dot(&rotation), basis.dot(&rotation), &values.slice_move(s![..rotation.ncols()]))
    }
}
