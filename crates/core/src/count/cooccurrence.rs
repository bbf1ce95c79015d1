//! The co-occurrence matrix: one row a word, one column a context.

use std::hint::black_box;

use super::Stream;
use crate::Result;
use crate::linalg::{RowSums, Sparse};

/// How much a context counts, by its distance d from the centre word.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Weighting {
    /// 1
    Flat,
    /// (window − d + 1) / window: what word2vec's shrinking windows come to on average.
    Linear,
    /// 1 / d, as in GloVe.
    Harmonic,
}

impl Weighting {
    fn at(self, distance: usize, window: usize) -> f64 {
        match self {
            Self::Flat => 1.0,
            Self::Linear => (window - distance + 1) as f64 / window as f64,
            Self::Harmonic => 1.0 / distance as f64,
        }
    }
}

/// Fills one row at a time, from all the windows around its word, so no pair is ever hashed or sorted.
pub fn cooccurrences(stream: &Stream, window: usize, weighting: Weighting) -> Result<Sparse> {
    let weights: Vec<f64> = (1..=window).map(|distance| weighting.at(distance, window)).collect();
    let (starts, positions) = positions_by_word(stream);
    let mut matrix = Sparse::with_columns(stream.words());
    let mut row = RowSums::new(stream.words());
    for span in starts.windows(2) {
        for batch in positions[span[0]..span[1]].chunks(32) {
            // WebAssembly cannot prefetch, but reading a batch in a tight loop lets its cache misses overlap.
            black_box(batch.iter().fold(0, |any, &position| any ^ stream.tokens()[position as usize]));
            for &position in batch {
                let (left, right) = stream.outwards(position as usize);
                weights.iter().zip(left).for_each(|(&weight, context)| row.add(context, weight));
                weights.iter().zip(right).for_each(|(&weight, context)| row.add(context, weight));
            }
        }
        matrix.push_row(&mut row)?;
    }
    Ok(matrix)
}

/// A counting sort: word w occurs at `positions[starts[w]..starts[w + 1]]`.
fn positions_by_word(stream: &Stream) -> (Vec<usize>, Vec<u32>) {
    // Gaps and sentence ends share one last group, which is left out.
    let group = |token: u32| token.min(stream.gap()) as usize;
    let mut starts = vec![0; stream.words() + 2];
    for &token in stream.tokens() {
        starts[group(token) + 1] += 1;
    }
    for word in 1..starts.len() {
        starts[word] += starts[word - 1];
    }
    starts.pop();
    let mut next = starts.clone();
    let mut positions = vec![0; stream.tokens().len()];
    for (position, &token) in stream.tokens().iter().enumerate() {
        let slot = &mut next[group(token)];
        positions[*slot] = position as u32;
        *slot += 1;
    }
    (starts, positions)
}
