//! Removing a direction g from every vector, w′ = w − (w · g) g, and what the neighbours still give away.

use serde::Serialize;

use super::direction::NEGLIGIBLE;
use super::search::Best;
use super::{Direction, Neighbour, Space};
use crate::Result;
use crate::linalg::{add_scaled, correlation, dot, length, mean};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Removal {
    pub words: Vec<WordAfterRemoval>,
    /// The mean share of their neighbours that the words keep.
    pub kept: f32,
    /// Pearson's r between the words' `lean` and `company`. It takes three words that differ.
    pub correlation: Option<f32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WordAfterRemoval {
    pub word: String,
    pub lean: f32,
    pub lean_after: f32,
    pub before: Vec<Neighbour>,
    pub after: Vec<Neighbour>,
    /// How many neighbours are in both lists.
    pub kept: usize,
    /// How far the neighbours in `after` used to lean, on average.
    pub company: f32,
}

impl Space {
    pub fn removal(&self, pairs: &[[&str; 2]], words: &[&str], count: usize) -> Result<Removal> {
        let direction = Direction::new(self, pairs)?;
        let g = direction.vector();
        let table = &*self.candidates;
        // A copy of 400,000 vectors is not needed: for a query q without g, q · w′ = q · w and |w′|² = 1 − (w · g)².
        let scale = |row: usize| {
            let remaining = 1.0 - (dot(table.row(row), g) * table.inverse_lengths[row]).powi(2);
            if remaining > NEGLIGIBLE { table.inverse_lengths[row] / remaining.sqrt() } else { 0.0 }
        };
        let scales: Vec<f32> = (0..self.len()).map(scale).collect();

        let after_removal = |&word: &&str| {
            let lean = direction.lean(self, word)?;
            let mut query = self.unit_vector(word)?;
            add_scaled(&mut query, -lean, g);
            let (own_row, query_length) = (self.index(word), length(&query));
            let mut best = Best::new(count.max(1));
            for (row, &scale) in scales.iter().enumerate() {
                if scale > 0.0 && query_length > NEGLIGIBLE && Some(row) != own_row {
                    best.offer(row, dot(&query, table.row(row)) * scale / query_length);
                }
            }
            let (before, after) = (self.neighbours(word, count)?, best.neighbours(table));
            let leans = after.iter().map(|other| direction.lean(self, &other.word));
            Ok(WordAfterRemoval {
                word: word.into(),
                lean,
                lean_after: dot(&query, g),
                kept: after.iter().filter(|new| before.iter().any(|old| old.word == new.word)).count(),
                company: mean(&leans.collect::<Result<Vec<_>>>()?),
                before,
                after,
            })
        };
        let words: Vec<WordAfterRemoval> = words.iter().map(after_removal).collect::<Result<_>>()?;
        let column = |of: fn(&WordAfterRemoval) -> f32| words.iter().map(of).collect::<Vec<_>>();
        let correlation = correlation(&column(|word| word.lean), &column(|word| word.company));
        Ok(Removal {
            kept: mean(&column(|word| word.kept as f32 / word.before.len().max(1) as f32)),
            correlation: correlation.filter(|_| words.len() > 2),
            words,
        })
    }
}
