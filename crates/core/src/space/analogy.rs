//! An analogy taken apart: its arithmetic, its offsets, and what each answer's score is made of.

use serde::Serialize;

use super::{Direction, Space};
use crate::linalg::{add_scaled, cosine, dot, length};
use crate::{Error, Result};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnalogyTrace {
    /// The unit vectors of a, b and c.
    pub inputs: [Vec<f32>; 3],
    /// a − b + c.
    pub sum: Vec<f32>,
    pub length: f32,
    pub candidates: Vec<AnalogyCandidate>,
}

/// cos(w, a − b + c) = (cos(w, a) − cos(w, b) + cos(w, c)) / |a − b + c|
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnalogyCandidate {
    pub word: String,
    /// Of unit length.
    pub vector: Vec<f32>,
    /// With a, b and c.
    pub cosines: [f32; 3],
    /// Each cosine with its sign, over the length. They add up to the score.
    pub terms: [f32; 3],
    pub score: f32,
}

/// The angle between two offsets.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OffsetAngle {
    pub cosine: f32,
    pub sine: f32,
    pub degrees: f32,
}

const SIGNS: [f32; 3] = [1.0, -1.0, 1.0];

impl Space {
    pub fn analogy_trace(
        &self,
        [a, b, c]: [&str; 3],
        candidates: &[impl AsRef<str>],
    ) -> Result<AnalogyTrace> {
        let inputs = [self.unit_vector(a)?, self.unit_vector(b)?, self.unit_vector(c)?];
        let sum = self.analogy_vector(a, b, c)?;
        let length = length(&sum);
        let candidate = |word: &str| {
            let vector = self.unit_vector(word)?;
            let score = cosine(&vector, &sum).ok_or(Error::NoDirection)?;
            let cosines = inputs.each_ref().map(|input| dot(input, &vector));
            let terms = [0, 1, 2].map(|at| SIGNS[at] * cosines[at] / length);
            Ok(AnalogyCandidate { word: word.into(), vector, cosines, terms, score })
        };
        let candidates = candidates.iter().map(|word| candidate(word.as_ref())).collect::<Result<_>>()?;
        Ok(AnalogyTrace { inputs, sum, length, candidates })
    }

    /// The first word minus the second, on unit vectors.
    pub fn offset(&self, [first, second]: &[impl AsRef<str>; 2]) -> Result<Vec<f32>> {
        let mut offset = self.unit_vector(first.as_ref())?;
        add_scaled(&mut offset, -1.0, &self.unit_vector(second.as_ref())?);
        Ok(offset)
    }

    pub fn offset_angle(&self, first: [&str; 2], second: [&str; 2]) -> Result<OffsetAngle> {
        let (first, second) = (self.offset(&first)?, self.offset(&second)?);
        let cosine = cosine(&first, &second).ok_or(Error::NoDirection)?;
        let sine = (1.0 - cosine * cosine).sqrt();
        Ok(OffsetAngle { cosine, sine, degrees: libm::atan2f(sine, cosine).to_degrees() })
    }

    /// The cosine of each pair's offset with the mean of the others. Counting itself in would flatter it.
    pub fn offset_agreement(&self, pairs: &[[&str; 2]]) -> Result<Vec<f32>> {
        let agreement = |at: usize| {
            let others = Direction::new(self, &[&pairs[..at], &pairs[at + 1..]].concat())?;
            cosine(&self.offset(&pairs[at])?, others.vector()).ok_or(Error::NoDirection)
        };
        (0..pairs.len()).map(agreement).collect()
    }
}
