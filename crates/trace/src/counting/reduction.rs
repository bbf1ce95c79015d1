//! What the truncated SVD keeps of the PPMI matrix.

use ndarray::{Array2, ArrayView2, s};
use serde::Serialize;

use super::Chain;
use tiquira_core::Result;
use tiquira_core::linalg::{Sparse, Svd, dot, exact_svd};

/// Singular values this close, as a share of the largest, differ by rounding alone.
const TIE: f32 = 1e-5;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spectrum {
    /// The singular values that are not zero, as many as the matrix's rank.
    pub values: Vec<f32>,
    /// k, or the rank if that is lower.
    pub kept: usize,
    /// The sum of the kept values' squares, and of all the squares.
    pub kept_squares: f32,
    pub all_squares: f32,
    pub share: f32,
    /// The last value kept equals the first one dropped, so which direction stays is arbitrary.
    pub tied_at_cut: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RebuiltCell {
    /// For each kept direction: the word's coordinate, and the context's weight.
    pub terms: Vec<(f32, f32)>,
    pub value: f32,
}

impl Chain {
    pub fn spectrum(&self) -> Spectrum {
        let values = self.ppmi_svd().singular_values.clone();
        let kept = self.kept();
        let (kept_squares, all_squares) = (dot(&values[..kept], &values[..kept]), dot(&values, &values));
        let share = if all_squares > 0.0 { kept_squares / all_squares } else { 0.0 };
        Spectrum { tied_at_cut: is_tied(&values, kept), values, kept, kept_squares, all_squares, share }
    }

    pub fn rebuilt_cell(&self, word: &str, context: &str) -> Result<RebuiltCell> {
        let coordinates = self.vectors().row(self.index(word)?).to_vec();
        let weights = self.directions().row(self.index(context)?).to_vec();
        let value = dot(&coordinates, &weights);
        Ok(RebuiltCell { terms: coordinates.into_iter().zip(weights).collect(), value })
    }

    pub(super) fn rebuilt(&self) -> Array2<f32> {
        self.vectors().dot(&self.directions().t())
    }

    /// Each word's k numbers.
    pub(super) fn vectors(&self) -> ArrayView2<'_, f32> {
        self.ppmi_svd().coordinates.slice(s![.., ..self.kept()])
    }

    fn directions(&self) -> ArrayView2<'_, f32> {
        self.ppmi_svd().directions.slice(s![.., ..self.kept()])
    }

    fn kept(&self) -> usize {
        self.k.min(self.ppmi_svd().singular_values.len())
    }

    pub(super) fn ppmi_svd(&self) -> &Svd {
        self.ppmi_svd.get_or_init(|| reduce(&self.counts.ppmi, self.k))
    }

    pub(super) fn count_svd(&self) -> &Svd {
        self.count_svd.get_or_init(|| reduce(&self.counts.cooccurrences, 2))
    }
}

/// A map needs two directions, whatever k is.
fn reduce(matrix: &Sparse, k: usize) -> Svd {
    exact_svd(matrix.to_dense().view(), k.max(2))
}

/// Whether the last of the first `count` singular values equals the next.
pub(super) fn is_tied(values: &[f32], count: usize) -> bool {
    (1..values.len()).contains(&count) && values[count - 1] - values[count] <= TIE * values[0]
}
