//! word2vec slowed down. Nothing here trains: it replays [`tiquira_core::train::word2vec`] and reports what it did.

mod examples;
mod full_softmax;
mod negatives;
mod plane;
mod run;
mod shifted_pmi;
mod slow_update;
mod snapshot;
mod two_roads;

pub use examples::{Example, Excerpt, SentenceExamples, sentence_examples};
pub use full_softmax::{ScoringCost, SoftmaxPass, scoring_cost};
pub use negatives::NoiseDraw;
pub use run::{Run, RunSettings, RunSummary};
pub use shifted_pmi::Meeting;
pub use slow_update::SlowUpdate;
pub use snapshot::Snapshot;
pub use two_roads::TwoRoads;

use ndarray::Array2;
use tiquira_core::linalg::unit;
use tiquira_core::map::Pca;
use tiquira_core::train::Rows;

fn table(rows: &Rows) -> Vec<Vec<f32>> {
    (0..rows.rows()).map(|row| rows.row(row).to_vec()).collect()
}

/// The unit vector, or zeros for a vector that has no direction.
fn direction(vector: &[f32]) -> Vec<f32> {
    unit(vector).unwrap_or_else(|| vec![0.0; vector.len()])
}

fn directions(rows: &Rows) -> Vec<Vec<f32>> {
    (0..rows.rows()).map(|row| direction(rows.row(row))).collect()
}

fn pca(rows: &[Vec<f32>]) -> Pca {
    let matrix = Array2::from_shape_vec((rows.len(), rows[0].len()), rows.concat());
    Pca::new(matrix.expect("one row a word").view())
}
