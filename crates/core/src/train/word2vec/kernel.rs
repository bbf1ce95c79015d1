//! The SIMD loops of an update.
//!
//! Each holds one chunk of h, or of a sum, in registers while it goes through all the rows. They are kept out
//! of line because the browser allocates registers better in a small function.

use std::array::from_fn;

use wide::f32x4;

use crate::train::Rows;
use crate::train::rows::{Chunk, LANES};

/// h = the mean of the rows.
#[inline(never)]
pub fn mean(table: &Rows, rows: &[u32], hidden: &mut [Chunk]) {
    let share = f32x4::splat(1.0 / rows.len() as f32);
    for (at, hidden) in hidden.iter_mut().enumerate() {
        let mut sum = Chunk::default();
        for &row in rows {
            let weights = table.chunk(row, at);
            sum = from_fn(|lane| sum[lane] + weights[lane]);
        }
        *hidden = from_fn(|lane| share * sum[lane]);
    }
}

/// scores[i] = row i · h. `partials` is scratch space, all zeros before and after.
#[inline(never)]
pub fn score(
    table: &Rows,
    rows: &[u32],
    hidden: &[Chunk],
    partials: &mut [[f32x4; 4]],
    scores: &mut [f32x4],
) {
    for (at, &h) in hidden.iter().enumerate() {
        for (&row, partial) in rows.iter().zip(partials.as_flattened_mut()) {
            let weights = table.chunk(row, at);
            *partial += (1..LANES).fold(h[0] * weights[0], |sum, lane| sum + h[lane] * weights[lane]);
        }
    }
    for (score, partials) in scores.iter_mut().zip(partials).take(rows.len().div_ceil(4)) {
        let [a, b, c, d] = f32x4::transpose(std::mem::take(partials));
        *score = (a + b) + (c + d);
    }
}

/// change = Σ steps[i] · row i, and then row i += steps[i] · h.
#[inline(never)]
pub fn descend(table: &mut Rows, rows: &[u32], steps: &[f32], hidden: &[Chunk], change: &mut [Chunk]) {
    for (at, (&h, change)) in hidden.iter().zip(change).enumerate() {
        let mut sum = Chunk::default();
        for (&row, &step) in rows.iter().zip(steps) {
            let (weights, step) = (table.chunk_mut(row, at), f32x4::splat(step));
            for lane in 0..LANES {
                sum[lane] += step * weights[lane];
                weights[lane] += step * h[lane];
            }
        }
        *change = sum;
    }
}

/// Each row += change.
#[inline(never)]
pub fn add_to_each(table: &mut Rows, rows: &[u32], change: &[Chunk]) {
    for (at, &change) in change.iter().enumerate() {
        for &row in rows {
            let weights = table.chunk_mut(row, at);
            for lane in 0..LANES {
                weights[lane] += change[lane];
            }
        }
    }
}
