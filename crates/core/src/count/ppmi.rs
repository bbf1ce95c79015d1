//! Pointwise mutual information: how much more often a pair occurs than chance predicts.

use crate::linalg::{Sparse, log2};

/// The margins of a co-occurrence matrix.
#[derive(Clone)]
pub struct Totals {
    /// n(w)
    pub rows: Vec<f64>,
    /// n(c)
    pub columns: Vec<f64>,
    /// N
    pub all: f64,
}

impl Totals {
    pub fn of(counts: &Sparse) -> Self {
        let row_total = |row| counts.row(row).1.iter().map(|&count| f64::from(count)).sum();
        let rows: Vec<f64> = (0..counts.rows()).map(row_total).collect();
        // Windows reach equally far both ways, so the matrix is symmetric.
        Self { columns: rows.clone(), all: rows.iter().sum(), rows }
    }

    /// Context smoothing: P(c) ∝ n(c)^exponent, which makes rare contexts less surprising.
    pub fn smoothed(mut self, exponent: f64) -> Self {
        if exponent != 1.0 {
            self.columns.iter_mut().for_each(|total| *total = libm::pow(*total, exponent));
            let scale = self.all / self.columns.iter().sum::<f64>();
            self.columns.iter_mut().for_each(|total| *total *= scale);
        }
        self
    }

    /// The count that chance predicts: n(w) · n(c) / N.
    #[inline]
    pub fn expected(&self, word: usize, context: usize) -> f64 {
        if self.all > 0.0 { self.rows[word] * self.columns[context] / self.all } else { 0.0 }
    }
}

/// PMI = log₂(observed / expected). A pair that was never seen has none: its logarithm would be −∞.
#[inline]
pub fn pmi(observed: f64, expected: f64) -> Option<f32> {
    (observed > 0.0).then(|| log2((observed / expected) as f32))
}

/// PPMI = max(PMI, 0). Only the cells above zero are stored.
pub fn ppmi(mut counts: Sparse, totals: &Totals) -> Sparse {
    counts.map_positive(|word, context, count| {
        pmi(count.into(), totals.expected(word, context)).unwrap_or(0.0)
    });
    counts
}
