//! Drawing many dimensions in two, and measuring what the drawing loses.
//!
//! Maps are of unit vectors, so that distance on them stands for cosine.

mod affinities;
mod pca;
mod repulsion;
mod tsne;

use ndarray::{Array2, ArrayView2};
pub use pca::Pca;
use serde::{Deserialize, Serialize};
use tsne::Tsne;

use self::affinities::nearest_of_each;
use crate::error::Quantity;
use crate::linalg::ordered;
use crate::{Error, Result, Space};

/// Finding each word's neighbours takes time in proportion to the square of this.
const MAX_MAP_WORDS: usize = 5000;

const DEFAULT_PERPLEXITY: f32 = 15.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MapMethod {
    #[default]
    Pca,
    Tsne,
    /// PCA with a third axis.
    #[serde(rename = "3d")]
    Solid,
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
    pub solid: Option<Solid>,
}

/// What a third axis adds to a PCA map, and what the three keep.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solid {
    pub heights: Vec<f32>,
    pub variance: f32,
    pub kept: usize,
}

/// A map in the making. PCA is ready at once; t-SNE starts from it and takes steps.
pub struct Mapper {
    pca: Pca,
    tsne: Option<Tsne>,
    nearest: Vec<usize>,
    is_solid: bool,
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
        let others = words - 1;
        let perplexity = settings.perplexity.unwrap_or((others as f32 / 3.0).clamp(1.0, DEFAULT_PERPLEXITY));
        let is_tsne = settings.method == MapMethod::Tsne;
        if is_tsne {
            Error::check_range("perplexity", perplexity, 1.0, others as f64)?;
        }
        let needed = if is_tsne { Tsne::neighbours_needed(words, perplexity) } else { 1 };
        let (nearest, pca) = (nearest_of_each(unit_vectors, needed), Pca::new(unit_vectors));
        Ok(Self {
            tsne: is_tsne.then(|| Tsne::new(&nearest, &pca.points, perplexity, settings.seed)),
            nearest: nearest.iter().map(|row| row[0].0).collect(),
            is_solid: settings.method == MapMethod::Solid,
            pca,
        })
    }

    /// Runs up to `iterations` more, and says whether the map is finished.
    pub fn step(&mut self, iterations: usize) -> bool {
        self.tsne.as_mut().is_none_or(|tsne| tsne.step(iterations))
    }

    pub fn map(&self) -> WordMap {
        let Pca { heights, variances, .. } = &self.pca;
        let points = self.tsne.as_ref().map_or(&self.pca.points, |tsne| &tsne.points).clone();
        let nearest_on_map = nearest_drawn(&points, &vec![0.0; points.len()]);
        let kept =
            |drawn: &[usize]| self.nearest.iter().zip(drawn).filter(|(full, drawn)| full == drawn).count();
        WordMap {
            kept: kept(&nearest_on_map),
            nearest: self.nearest.clone(),
            variance: self.tsne.is_none().then_some(variances[0]),
            perplexity: self.tsne.as_ref().map(|tsne| tsne.perplexity),
            progress: self.tsne.as_ref().map_or(1.0, Tsne::progress),
            solid: self.is_solid.then(|| Solid {
                heights: heights.clone(),
                variance: variances[1],
                kept: kept(&nearest_drawn(&points, heights)),
            }),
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

/// Each point looks left and right, until the others are too far along to be nearer. A tie goes to the earlier word.
fn nearest_drawn(points: &[[f32; 2]], heights: &[f32]) -> Vec<usize> {
    let order = ordered(points.len(), &|a, b| points[a][0].total_cmp(&points[b][0]));
    let mut nearest = vec![0; points.len()];
    for (place, &word) in order.iter().enumerate() {
        let mut best = (f32::INFINITY, word);
        for direction in [-1, 1] {
            let mut at = place.wrapping_add_signed(direction);
            while let Some(&other) = order.get(at) {
                let [along, up] = [0, 1].map(|axis| (points[word][axis] - points[other][axis]).powi(2));
                if along > best.0 {
                    break;
                }
                let found = (along + up + (heights[word] - heights[other]).powi(2), other);
                if found < best {
                    best = found;
                }
                at = at.wrapping_add_signed(direction);
            }
        }
        nearest[word] = best.1;
    }
    nearest
}
