//! A picture of a matrix that is too large to draw: evenly spaced rows and columns of it.

use serde::Serialize;

use tiquira_core::count::Counts;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SparsitySample {
    /// The sampled words, commonest first. They are both the rows and the columns.
    pub words: Vec<String>,
    /// The row, column and count of each of their cells that is not zero.
    pub cells: Vec<[usize; 3]>,
}

impl SparsitySample {
    pub fn new(counts: &Counts, size: usize) -> Self {
        let all = counts.vocabulary.len();
        let size = size.min(all);
        // The middle of each stretch: its first word would overstate how full the matrix is.
        let picked: Vec<usize> = (0..size).map(|at| (2 * at + 1) * all / (2 * size)).collect();
        let mut cells = Vec::new();
        for (row, &word) in picked.iter().enumerate() {
            for (column, &context) in picked.iter().enumerate() {
                let count = counts.cooccurrences.get(word, context) as usize;
                if count > 0 {
                    cells.push([row, column, count]);
                }
            }
        }
        Self {
            words: picked.iter().map(|&word| counts.vocabulary.words().word(word).into()).collect(),
            cells,
        }
    }
}
