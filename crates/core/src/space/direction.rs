//! A direction made from pairs of words, such as he − she, and how far other words lean along it.

use serde::Serialize;

use super::Space;
use crate::linalg::{add_scaled, dot, length, unit};
use crate::{Error, Result};

/// Shorter than this, what is left of a sum of unit vectors is rounding error.
pub(super) const NEGLIGIBLE: f32 = 1e-5;

/// The mean of the pairs' offsets, at unit length. The first word of each pair is on the positive side.
pub struct Direction(Vec<f32>);

impl Direction {
    pub fn new(space: &Space, pairs: &[[&str; 2]]) -> Result<Self> {
        let mut sum = vec![0.0; space.dimensions()];
        for pair in pairs {
            add_scaled(&mut sum, 1.0, &space.offset(pair)?);
        }
        Self::along(&sum)
    }

    /// What is left of it at a right angle to `other`, again at unit length.
    pub fn without(mut self, other: &Self) -> Result<Self> {
        let shared = dot(&self.0, &other.0);
        add_scaled(&mut self.0, -shared, &other.0);
        Self::along(&self.0)
    }

    fn along(vector: &[f32]) -> Result<Self> {
        unit(vector).filter(|_| length(vector) > NEGLIGIBLE).map(Self).ok_or(Error::NoDirection)
    }

    pub fn vector(&self) -> &[f32] {
        &self.0
    }

    /// The projection of the word's unit vector, from −1 to 1.
    pub fn lean(&self, space: &Space, word: &str) -> Result<f32> {
        Ok(dot(&space.unit_vector(word)?, &self.0))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Leaning {
    pub word: String,
    pub lean: f32,
    /// What each pair alone would give.
    pub by_pair: Vec<f32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TwoDirections {
    /// Between the directions themselves.
    pub cosine: f32,
    pub words: Vec<TwoLeans>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TwoLeans {
    pub word: String,
    pub first: f32,
    pub second: f32,
    pub change: f32,
}

impl Space {
    /// The direction of the pairs in `apart_from`, such as grammatical gender's, is first taken out of each.
    pub fn leanings(
        &self,
        pairs: &[[&str; 2]],
        words: &[&str],
        apart_from: &[[&str; 2]],
    ) -> Result<Vec<Leaning>> {
        let confound = (!apart_from.is_empty()).then(|| Direction::new(self, apart_from)).transpose()?;
        let of = |pairs| confound.iter().try_fold(Direction::new(self, pairs)?, Direction::without);
        let direction = of(pairs)?;
        let singles = pairs.chunks(1).map(of).collect::<Result<Vec<_>>>()?;
        let leaning = |&word: &&str| {
            let by_pair = singles.iter().map(|single| single.lean(self, word)).collect::<Result<_>>()?;
            Ok(Leaning { word: word.into(), lean: direction.lean(self, word)?, by_pair })
        };
        words.iter().map(leaning).collect()
    }

    pub fn two_directions(
        &self,
        first: &[[&str; 2]],
        second: &[[&str; 2]],
        words: &[&str],
    ) -> Result<TwoDirections> {
        let (first, second) = (Direction::new(self, first)?, Direction::new(self, second)?);
        let leans = |&word: &&str| {
            let (first, second) = (first.lean(self, word)?, second.lean(self, word)?);
            Ok(TwoLeans { word: word.into(), first, second, change: second - first })
        };
        let words = words.iter().map(leans).collect::<Result<_>>()?;
        Ok(TwoDirections { cosine: dot(first.vector(), second.vector()), words })
    }
}
