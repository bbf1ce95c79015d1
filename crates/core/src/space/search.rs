//! Nearest words by cosine: neighbours and analogies.

use serde::Serialize;

use super::{Space, Table};
use crate::Result;
use crate::linalg::{add_scaled, dot, ordered, unit};

/// From this many words on, a search is bound by memory, and reading the sketch first pays.
const SKETCH_FROM: usize = 20_000;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neighbour {
    pub word: String,
    pub cosine: f32,
}

impl Space {
    pub fn neighbours(&self, word: &str, count: usize) -> Result<Vec<Neighbour>> {
        Ok(self.nearest(&self.unit_vector(word)?, &[word], count))
    }

    /// The unit vectors of some words, less those of others. Each of those is taken off in its turn: a − b + c − d.
    pub fn sum_vector(&self, added: &[&str], subtracted: &[&str]) -> Result<Vec<f32>> {
        let mut sum = vec![0.0; self.dimensions()];
        for at in 0..added.len().max(subtracted.len()) {
            for (sign, words) in [(1.0, added), (-1.0, subtracted)] {
                if let Some(word) = words.get(at) {
                    add_scaled(&mut sum, sign, &self.unit_vector(word)?);
                }
            }
        }
        Ok(sum)
    }

    /// a − b + c, on unit vectors.
    pub fn analogy_vector(&self, a: &str, b: &str, c: &str) -> Result<Vec<f32>> {
        self.sum_vector(&[a, c], &[b])
    }

    pub fn nearest_to_sum(
        &self,
        added: &[&str],
        subtracted: &[&str],
        exclude_inputs: bool,
        count: usize,
    ) -> Result<Vec<Neighbour>> {
        let excluded = if exclude_inputs { [added, subtracted].concat() } else { Vec::new() };
        Ok(self.nearest(&self.sum_vector(added, subtracted)?, &excluded, count))
    }

    pub fn analogy(
        &self,
        a: &str,
        b: &str,
        c: &str,
        exclude_inputs: bool,
        count: usize,
    ) -> Result<Vec<Neighbour>> {
        self.nearest_to_sum(&[a, c], &[b], exclude_inputs, count)
    }

    /// The words closest in direction to any vector. Of two equally close, the earlier comes first.
    pub fn nearest(&self, vector: &[f32], excluded: &[&str], count: usize) -> Vec<Neighbour> {
        let (Some(query), true) = (unit(vector), count > 0) else { return Vec::new() };
        let table = &*self.candidates;
        let excluded: Vec<usize> = excluded.iter().filter_map(|word| self.index(word)).collect();
        let mut best = Best::new(count);
        let mut consider = |row: usize| {
            let cosine = dot(&query, table.row(row)) * table.inverse_lengths[row];
            if cosine > best.threshold && table.inverse_lengths[row] > 0.0 && !excluded.contains(&row) {
                best.offer(row, cosine);
            }
            best.threshold
        };
        if self.len() < SKETCH_FROM {
            (0..self.len()).for_each(|row| _ = consider(row));
        } else {
            table.sketch().scan(&query, consider);
        }
        best.neighbours(table)
    }
}

/// The best rows so far, and the cosine that a new one has to beat.
pub(crate) struct Best {
    count: usize,
    rows: Vec<(usize, f32)>,
    threshold: f32,
}

impl Best {
    pub fn new(count: usize) -> Self {
        Self { count, rows: Vec::new(), threshold: f32::NEG_INFINITY }
    }

    pub fn offer(&mut self, row: usize, cosine: f32) {
        if cosine <= self.threshold {
            return;
        }
        self.rows.push((row, cosine));
        if self.rows.len() / 2 >= self.count {
            self.trim();
            self.threshold = self.rows[self.count - 1].1;
        }
    }

    pub fn rows(mut self) -> Vec<(usize, f32)> {
        self.trim();
        self.rows
    }

    pub(super) fn neighbours(self, table: &Table) -> Vec<Neighbour> {
        let neighbour = |&(row, cosine): &(usize, f32)| Neighbour {
            word: table.words.word(row).into(),
            cosine: cosine.clamp(-1.0, 1.0),
        };
        self.rows().iter().map(neighbour).collect()
    }

    fn trim(&mut self) {
        let rows = &self.rows;
        let best =
            ordered(rows.len(), &|a, b| rows[b].1.total_cmp(&rows[a].1).then(rows[a].0.cmp(&rows[b].0)));
        self.rows = best.into_iter().take(self.count).map(|at| rows[at]).collect();
    }
}
