//! A plane through h, on which to draw an update.
//!
//! Across runs along h. So a vector's dot product with h is in proportion to how far right it lies, and the
//! output rows, which step along h, move exactly sideways. Up is where those rows differ most otherwise.

use ndarray::Array2;

use super::direction;
use tiquira_core::linalg::{add_scaled, dot, exact_svd};

pub(super) struct Plane([Vec<f32>; 2]);

impl Plane {
    /// The first of `others` lies above the horizontal axis.
    pub(super) fn along(hidden: &[f32], others: &[&[f32]]) -> Self {
        let across = direction(hidden);
        let mut rests = others.concat();
        for rest in rests.chunks_mut(hidden.len()) {
            add_scaled(rest, -dot(rest, &across), &across);
        }
        let rests =
            Array2::from_shape_vec((others.len(), hidden.len()), rests).expect("rows are equally long");
        let mut main: Vec<f32> = exact_svd(rests.view(), 1).directions.iter().copied().collect();
        main.resize(hidden.len(), 0.0);
        // When every row lies along h, what is left of them is rounding, which may lie along h too.
        let overlap = dot(&main, &across);
        add_scaled(&mut main, -overlap, &across);
        if dot(&main, others[0]) < 0.0 {
            main.iter_mut().for_each(|value| *value = -*value);
        }
        Self([across, main])
    }

    pub(super) fn project(&self, vector: &[f32]) -> [f32; 2] {
        [dot(vector, &self.0[0]), dot(vector, &self.0[1])]
    }
}
