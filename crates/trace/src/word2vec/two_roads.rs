//! The same words mapped twice: from counts, by PPMI and SVD, and from training.

use serde::Serialize;

use super::{Run, direction, directions, pca};
use crate::counting::turn_to_match;
use tiquira_core::Result;
use tiquira_core::count::Counts;
use tiquira_core::linalg::{correlation, dot, truncated_svd};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TwoRoads {
    /// Each is the PCA of its unit vectors. The counted one is turned to match the other.
    pub counted: Vec<[f32; 2]>,
    pub trained: Vec<[f32; 2]>,
    /// Of the cosines that the two give to every pair of words, and how many pairs those are.
    pub correlation: Option<f32>,
    pub pairs: usize,
}

fn cosines(rows: &[Vec<f32>]) -> Vec<f32> {
    (0..rows.len()).flat_map(|a| (0..a).map(move |b| dot(&rows[a], &rows[b]))).collect()
}

impl Run {
    /// The SVD keeps as many numbers a word as the run has.
    pub fn two_roads(&self) -> Result<TwoRoads> {
        let model = self.after(self.summary.updates);
        let vectors = &model.weights.input;
        let trained = directions(vectors);

        let counts = Counts::new(&self.corpus, model.vocabulary.clone(), self.settings.window)?;
        let svd = truncated_svd(&counts.ppmi.to_dense(), vectors.dimensions(), 0);
        // A matrix of zeros has no direction, and the added zero gives its words somewhere to be.
        let rows = svd.coordinates.rows().into_iter();
        let counted: Vec<_> = rows.map(|row| direction(&[row.to_vec(), vec![0.0]].concat())).collect();

        let (by_counting, by_training) = (cosines(&counted), cosines(&trained));
        let (counted, trained) = (pca(&counted).points, pca(&trained).points);
        let turn = turn_to_match(trained.iter().zip(&counted));
        Ok(TwoRoads {
            counted: counted.into_iter().map(|point| turn.map(|axis| dot(&axis, &point))).collect(),
            trained,
            correlation: correlation(&by_counting, &by_training),
            pairs: by_counting.len(),
        })
    }
}
