//! The first two SVD coordinates as a map that keeps its orientation from one edit to the next.

use serde::Serialize;

use super::Chain;
use super::reduction::is_tied;
use crate::Lexicon;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SvdPlane"))]
#[serde(rename_all = "camelCase")]
pub struct Plane {
    pub words: Vec<String>,
    pub points: Vec<[f32; 2]>,
    /// The first three singular values, or as many as there are.
    pub values: Vec<f32>,
    /// σ₁ = σ₂: every rotation of the map is as good an SVD.
    pub tied: bool,
    /// σ₂ = σ₃: another plane would do as well.
    pub tied_at_cut: bool,
    /// The second direction runs across and the first one up, because the two have changed rank.
    pub swapped: bool,
}

/// Row by row: `turn[i][j]` is how much of old axis j goes into new axis i.
type Turn = [[f32; 2]; 2];

impl Chain {
    /// The map of the PPMI matrix, or of the raw counts.
    pub fn plane(&self, weighted: bool) -> Plane {
        let svd = if weighted { self.ppmi_svd() } else { self.count_svd() };
        let coordinate = |word, axis| svd.coordinates.get([word, axis]).copied().unwrap_or(0.0);
        Plane {
            words: self.counts.vocabulary.words().to_vec(),
            points: (0..self.size()).map(|word| [coordinate(word, 0), coordinate(word, 1)]).collect(),
            values: svd.singular_values.iter().copied().take(3).collect(),
            tied: is_tied(&svd.singular_values, 1),
            tied_at_cut: is_tied(&svd.singular_values, 2),
            swapped: false,
        }
    }
}

impl Plane {
    /// Moves the words as little as possible from an earlier map (their x and y, one word after another),
    /// using only the freedom that an SVD leaves: signs, the order of the axes and, in a tie, rotation.
    pub fn align_with(&mut self, words: &[String], points: &[f32]) {
        let earlier: Lexicon = words.iter().collect();
        let points = points.as_chunks::<2>().0;
        // A turn's agreement with the earlier map is the sum of its entries times these.
        let mut products: Turn = [[0.0; 2]; 2];
        for (word, new) in self.words.iter().zip(&self.points) {
            let Some(old) = earlier.index(word).and_then(|at| points.get(at)) else { continue };
            for (sums, old) in products.iter_mut().zip(old) {
                (sums[0], sums[1]) = (sums[0] + old * new[0], sums[1] + old * new[1]);
            }
        }
        let [[xx, xy], [yx, yy]] = products;
        let sign = |product: f32| if product < 0.0 { -1.0 } else { 1.0 };
        self.swapped = !self.tied && xy.abs() + yx.abs() > xx.abs() + yy.abs();
        let turn = match (self.tied, self.swapped) {
            (true, _) => best_rotation(products),
            (false, true) => [[0.0, sign(xy)], [sign(yx), 0.0]],
            (false, false) => [[sign(xx), 0.0], [0.0, sign(yy)]],
        };
        for point in &mut self.points {
            *point = turn.map(|[x, y]| x * point[0] + y * point[1]);
        }
    }
}

/// The orthogonal Procrustes problem, which in two dimensions has a closed form.
fn best_rotation([[xx, xy], [yx, yy]]: Turn) -> Turn {
    let mirror = if xx * yy < xy * yx { -1.0 } else { 1.0 };
    let [cos, sin] = match crate::linalg::unit(&[xx + mirror * yy, yx - mirror * xy]).as_deref() {
        Some(&[cos, sin]) => [cos, sin],
        _ => [1.0, 0.0],
    };
    [[cos, -mirror * sin], [sin, mirror * cos]]
}
