//! Drawing many dimensions in two, and measuring what the drawing loses.
//!
//! Maps are of unit vectors, so that distance on them stands for cosine.

mod affinities;
mod pca;
mod tsne;

use ndarray::{Array2, ArrayView2};
pub use pca::Pca;
use serde::{Deserialize, Serialize};
pub use tsne::Tsne;

use crate::error::Quantity;
use crate::{Error, Result, Space};

/// Exact t-SNE takes time and memory in proportion to the square of this.
pub const MAX_MAP_WORDS: usize = 5000;

const DEFAULT_PERPLEXITY: f32 = 15.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MapMethod {
    #[default]
    Pca,
    Tsne,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct MapSettings {
    pub method: MapMethod,
    /// 15, or a third of the other words if that is less.
    pub perplexity: Option<f32>,
    pub seed: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WordMap {
    pub points: Vec<[f32; 2]>,
    /// How many words have the same nearest neighbour on the map as in the full dimension.
    pub kept: usize,
    /// For each word, the index of its nearest neighbour in the full dimension…
    pub nearest: Vec<usize>,
    /// …and on the map.
    pub nearest_on_map: Vec<usize>,
    /// The share of the variance that PCA's two axes keep.
    pub variance: Option<f32>,
    pub perplexity: Option<f32>,
    /// From 0 to 1: how far t-SNE has got.
    pub progress: f32,
}

/// A map in the making. PCA is ready at once; t-SNE starts from it and takes steps.
pub struct Mapper {
    pca: Pca,
    tsne: Option<Tsne>,
    nearest: Vec<usize>,
}

impl Mapper {
    pub fn of_words<S: AsRef<str>>(space: &Space, words: &[S], settings: MapSettings) -> Result<Self> {
        Self::new(unit_vectors(space, words)?.view(), settings)
    }

    pub fn new(unit_vectors: ArrayView2<f32>, settings: MapSettings) -> Result<Self> {
        let words = unit_vectors.nrows();
        if words < 2 {
            return Err(Error::TooFewWords { found: words, needed: 2 });
        }
        let cosines = unit_vectors.dot(&unit_vectors.t());
        let nearest = nearest_by(words, |word, other| -cosines[[word, other]]);
        let pca = Pca::new(unit_vectors);
        let tsne = match settings.method {
            MapMethod::Pca => None,
            MapMethod::Tsne => {
                let others = (words - 1) as f32;
                let perplexity = settings.perplexity.unwrap_or((others / 3.0).clamp(1.0, DEFAULT_PERPLEXITY));
                Error::check_range("perplexity", perplexity, 1.0, others.into())?;
                Some(Tsne::new(cosines, &pca.points, perplexity, settings.seed))
            }
        };
        Ok(Self { pca, tsne, nearest })
    }

    /// Runs up to `iterations` more, and says whether the map is finished.
    pub fn step(&mut self, iterations: usize) -> bool {
        self.tsne.as_mut().is_none_or(|tsne| tsne.step(iterations))
    }

    pub fn map(&self) -> WordMap {
        let points = self.tsne.as_ref().map_or_else(|| self.pca.points.clone(), Tsne::points);
        let nearest_on_map = nearest_by(points.len(), |word, other| {
            (points[word][0] - points[other][0]).powi(2) + (points[word][1] - points[other][1]).powi(2)
        });
        WordMap {
            kept: self.nearest.iter().zip(&nearest_on_map).filter(|(full, flat)| full == flat).count(),
            nearest: self.nearest.clone(),
            variance: self.tsne.is_none().then_some(self.pca.variance),
            perplexity: self.tsne.as_ref().map(Tsne::perplexity),
            progress: self.tsne.as_ref().map_or(1.0, Tsne::progress),
            nearest_on_map,
            points,
        }
    }
}

/// Where a − b + c falls on the PCA map of these words. t-SNE has no place for a vector that it was not given.
pub fn analogy_point<S: AsRef<str>>(space: &Space, [a, b, c]: [&str; 3], words: &[S]) -> Result<[f32; 2]> {
    if words.len() < 2 {
        return Err(Error::TooFewWords { found: words.len(), needed: 2 });
    }
    Ok(Pca::new(unit_vectors(space, words)?.view()).project(&space.analogy_vector(a, b, c)?))
}

fn unit_vectors<S: AsRef<str>>(space: &Space, words: &[S]) -> Result<Array2<f32>> {
    Error::check_size(Quantity::MapWords, words.len() as u64, MAX_MAP_WORDS)?;
    let vectors = words.iter().map(|word| space.unit_vector(word.as_ref())).collect::<Result<Vec<_>>>()?;
    Ok(Array2::from_shape_vec((words.len(), space.dimensions()), vectors.concat()).expect("one row a word"))
}

fn nearest_by(words: usize, distance: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let nearest_to = |word: usize| {
        let mut best = (word, f32::INFINITY);
        for other in 0..words {
            let distance = distance(word, other);
            if distance < best.1 && other != word {
                best = (other, distance);
            }
        }
        best.0
    };
    (0..words).map(nearest_to).collect()
}
