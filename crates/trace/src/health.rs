//! Whether gradient descent has learned anything. Too short a run leaves the vectors where chance put them; a
//! little longer, and it has only taught them all the same thing, which words are common.

use serde::Serialize;

use tiquira_core::Space;
use tiquira_core::linalg::{add_scaled, cosine, dot, mean, unit};

/// Words that are looked at, evenly spaced by rank.
const SAMPLE: usize = 500;

/// Above this, a word's neighbours are mostly those that it started with.
const UNMOVED: f32 = 0.8;
const ALIKE: f32 = 0.8;
/// On the way from one to the other, this much of a vector's squared length is its start or common to all words.
const UNLEARNED: f32 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    Untrained,
    Collapsed,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Health {
    /// The mean cosine of a word with its own random start.
    pub unmoved: f32,
    /// The mean cosine of two different words.
    pub alike: f32,
    pub trouble: Option<Trouble>,
}

/// Some of a run's vectors before its first step.
pub struct Start(Vec<Vec<f32>>);

fn sample(space: &Space) -> impl Iterator<Item = &[f32]> {
    (0..space.len()).step_by(space.len().div_ceil(SAMPLE)).map(|word| space.row(word))
}

impl Start {
    pub fn new(space: &Space) -> Self {
        Self(sample(space).map(<[f32]>::to_vec).collect())
    }

    pub fn health(&self, trained: &Space) -> Health {
        let cosines: Vec<f32> =
            sample(trained).zip(&self.0).filter_map(|(now, start)| cosine(now, start)).collect();
        let (mut sum, mut count) = (vec![0.0; trained.dimensions()], 0.0);
        for direction in sample(trained).filter_map(unit) {
            add_scaled(&mut sum, 1.0, &direction);
            count += 1.0;
        }
        // |Σu|² is the sum of the cosines of all ordered pairs, each word with itself among them.
        let (unmoved, alike) = (mean(&cosines), (dot(&sum, &sum) - count) / (count * (count - 1.0)).max(1.0));
        let is_troubled = unmoved > UNMOVED || alike > ALIKE || unmoved * unmoved + alike > UNLEARNED;
        let trouble =
            is_troubled.then_some(if unmoved > alike { Trouble::Untrained } else { Trouble::Collapsed });
        Health { unmoved, alike, trouble }
    }
}
