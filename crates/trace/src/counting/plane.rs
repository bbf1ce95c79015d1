//! The first two SVD coordinates as a map that keeps its orientation from one edit to the next.

use ndarray::Array2;
use serde::Serialize;

use super::Chain;
use super::reduction::is_tied;
use tiquira_core::Lexicon;
use tiquira_core::linalg::unit;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SvdPlane"))]
#[serde(rename_all = "camelCase")]
pub struct Plane {
    pub words: Vec<String>,
    pub points: Vec<[f32; 2]>,
    /// Each context's weight in the two directions: a point is its word's row times these.
    pub weights: Vec<[f32; 2]>,
    /// The first three singular values, or as many as there are.
    pub values: Vec<f32>,
    /// σ₁ = σ₂: every rotation of the map is as good an SVD.
    pub tied: bool,
    /// σ₂ = σ₃: another plane would do as well.
    pub tied_at_cut: bool,
    /// Where the two directions point, once the map has been turned and they are no longer x and y.
    pub turned_axes: Option<[[f32; 2]; 2]>,
}

/// The cosine of a turn too small to be more than rounding.
const UNTURNED: f32 = 1.0 - 1e-6;

/// Row by row: `turn[i][j]` is how much of old axis j goes into new axis i.
type Turn = [[f32; 2]; 2];

impl Chain {
    /// The map of the PPMI matrix, or of the raw counts.
    pub fn plane(&self, weighted: bool) -> Plane {
        let svd = if weighted { self.ppmi_svd() } else { self.count_svd() };
        let first_two = |matrix: &Array2<f32>| {
            let on_plane = |word| [0, 1].map(|axis| matrix.get([word, axis]).copied().unwrap_or(0.0));
            (0..self.size()).map(on_plane).collect()
        };
        Plane {
            words: self.counts.vocabulary.words().to_vec(),
            points: first_two(&svd.coordinates),
            weights: first_two(&svd.directions),
            values: svd.singular_values.iter().copied().take(3).collect(),
            tied: is_tied(&svd.singular_values, 1),
            tied_at_cut: is_tied(&svd.singular_values, 2),
            turned_axes: None,
        }
    }
}

impl Plane {
    /// Turns and mirrors the map so that its words move as little as possible from an earlier one (their x
    /// and y, one word after another). Fixing the signs would not do: one more sentence can turn the two
    /// directions by 45°, and another can swap them.
    pub fn align_with(&mut self, words: &[String], points: &[f32]) {
        let earlier: Lexicon = words.iter().collect();
        let points = points.as_chunks::<2>().0;
        let both = self.words.iter().zip(&self.points);
        let turn =
            turn_to_match(both.filter_map(|(word, new)| Some((points.get(earlier.index(word)?)?, new))));
        if turn[0][0].min(turn[1][1]) > UNTURNED {
            return;
        }
        let reach = |axis: usize| self.points.iter().fold(0.0f32, |reach, point| reach.max(point[axis]));
        let apply = |point: [f32; 2]| turn.map(|[x, y]| x * point[0] + y * point[1]);
        self.turned_axes = Some([[reach(0), 0.0], [0.0, reach(1)]].map(apply));
        for point in self.points.iter_mut().chain(&mut self.weights) {
            *point = apply(*point);
        }
    }
}

/// The orthogonal Procrustes problem, which in two dimensions has a closed form: the turn whose entries,
/// times the sums of old × new coordinates, add up to most.
pub fn turn_to_match<'a>(old_and_new: impl Iterator<Item = (&'a [f32; 2], &'a [f32; 2])>) -> Turn {
    let mut products: Turn = [[0.0; 2]; 2];
    for (old, new) in old_and_new {
        for (sums, old) in products.iter_mut().zip(old) {
            (sums[0], sums[1]) = (sums[0] + old * new[0], sums[1] + old * new[1]);
        }
    }
    let [[xx, xy], [yx, yy]] = products;
    let mirror = if xx * yy < xy * yx { -1.0 } else { 1.0 };
    let [cos, sin] = match unit(&[xx + mirror * yy, yx - mirror * xy]).as_deref() {
        Some(&[cos, sin]) => [cos, sin],
        _ => [1.0, 0.0],
    };
    [[cos, -mirror * sin], [sin, mirror * cos]]
}
