//! Two words' cosine at each link of the chain.

use serde::Serialize;

use super::Chain;
use tiquira_core::Result;
use tiquira_core::linalg::{Sparse, cosine, descending, dot, length};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PairComparison"))]
pub struct Comparison {
    pub bag: PairMeasure,
    pub counts: PairMeasure,
    pub ppmi: PairMeasure,
    pub svd: PairMeasure,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PairMeasure {
    /// The axes (sentences, contexts or directions) on which either vector is not zero.
    pub axes: Vec<usize>,
    /// The two vectors, on those axes.
    pub vectors: [Vec<f32>; 2],
    pub dot: f32,
    pub lengths: [f32; 2],
    /// None when a vector is all zeros, and so has no direction.
    pub cosine: Option<f32>,
}

impl PairMeasure {
    pub fn of(pair: [Vec<f32>; 2]) -> Self {
        let [a, b] = &pair;
        let axes: Vec<usize> = (0..a.len()).filter(|&axis| a[axis] != 0.0 || b[axis] != 0.0).collect();
        Self {
            vectors: [a, b].map(|vector| axes.iter().map(|&axis| vector[axis]).collect()),
            axes,
            dot: dot(a, b),
            lengths: [length(a), length(b)],
            cosine: cosine(a, b),
        }
    }
}

impl Chain {
    pub fn compare(&self, a: &str, b: &str) -> Result<Comparison> {
        let pair = [self.index(a)?, self.index(b)?];
        let rows = |matrix: &Sparse| PairMeasure::of(pair.map(|word| matrix.dense_row(word)));
        Ok(Comparison {
            bag: rows(&self.bag.transposed()),
            counts: rows(&self.counts.cooccurrences),
            ppmi: rows(&self.counts.ppmi),
            svd: PairMeasure::of(pair.map(|word| self.vectors().row(word).to_vec())),
        })
    }

    /// The other words that have a PPMI cosine with this one, closest first.
    pub fn by_likeness(&self, word: &str) -> Result<Vec<String>> {
        let (word, ppmi) = (self.index(word)?, &self.counts.ppmi);
        let row = ppmi.dense_row(word);
        let (others, cosines): (Vec<usize>, Vec<f32>) = (0..self.size())
            .filter(|&other| other != word)
            .filter_map(|other| Some((other, cosine(&row, &ppmi.dense_row(other))?)))
            .unzip();
        Ok(descending(&cosines).into_iter().map(|at| self.spell(others[at])).collect())
    }
}
