//! The SIMD loops of an update.
//!
//! Output rows go six at a time, a true word and the usual five negatives, so that their sums stay in registers
//! for one pass along h. The loops are kept out of line because the browser allocates registers better there.

use std::array::from_fn;

use wide::f32x4;

use crate::train::Rows;
use crate::train::rows::{Chunk, LANES};

pub const GROUP: usize = 6;

/// A number for each row of a group, and two to spare.
pub type PerRow = [f32x4; 2];

/// Written out, because the compiler would leave it a loop, and work out every address afresh on each turn.
#[inline(always)]
fn each_lane(mut work: impl FnMut(usize)) {
    const _: () = assert!(LANES == 5);
    work(0);
    work(1);
    work(2);
    work(3);
    work(4);
}

/// Each of `copies` = the mean of the rows.
#[inline(never)]
pub fn mean<const COPIES: usize>(table: &Rows, rows: &[u32], mut copies: [&mut [Chunk]; COPIES]) {
    let share = f32x4::splat(1.0 / rows.len() as f32);
    for at in 0..copies[0].len() {
        let mut sum = Chunk::default();
        for &row in rows {
            let weights = table.chunk(row, at);
            each_lane(|lane| sum[lane] += weights[lane]);
        }
        for copy in &mut copies {
            each_lane(|lane| copy[at][lane] = share * sum[lane]);
        }
    }
}

/// Each row · h.
#[inline(always)]
pub fn score(table: &Rows, rows: &[u32; GROUP], hidden: &[Chunk]) -> PerRow {
    let [a, b, c, d, e, f] = rows.map(|row| &table.chunks(row)[..hidden.len()]);
    let mut sums = [f32x4::ZERO; GROUP];
    for (at, h) in hidden.iter().enumerate() {
        let rows = [&a[at], &b[at], &c[at], &d[at], &e[at], &f[at]];
        each_lane(
            #[inline(always)]
            |lane| (0..GROUP).for_each(|k| sums[k] += rows[k][lane] * h[lane]),
        );
    }
    let totals = |[a, b, c, d]: [f32x4; 4]| (a + b) + (c + d);
    let [a, b, c, d, e, f] = sums;
    [totals(f32x4::transpose([a, b, c, d])), totals(f32x4::transpose([e, f, e, f]))]
}

/// With `GATHER`, vector += Σ step · row. With `SPREAD`, each row += step · vector. With both, each half sees
/// the other's operand as it was before. A row may come twice.
#[inline(never)]
pub fn descend<const GATHER: bool, const SPREAD: bool>(
    table: &mut Rows,
    rows: &[u32; GROUP],
    steps: &PerRow,
    vector: &mut [Chunk],
) {
    let table = table.cells();
    let [a, b, c, d, e, f] = rows.map(|row| &table(row)[..vector.len()]);
    let steps: [_; GROUP] = from_fn(|k| f32x4::splat(bytemuck::cast_ref::<_, [f32; 8]>(steps)[k]));
    for at in 0..vector.len() {
        let (chunk, rows) = (&mut vector[at], [&a[at], &b[at], &c[at], &d[at], &e[at], &f[at]]);
        each_lane(
            #[inline(always)]
            |lane| {
                let before = chunk[lane];
                if GATHER {
                    chunk[lane] = (0..GROUP).fold(before, |sum, k| sum + steps[k] * rows[k][lane].get());
                }
                if SPREAD {
                    (0..GROUP).for_each(|k| rows[k][lane].update(|weight| weight + steps[k] * before));
                }
            },
        );
    }
}

/// Each row += to − from.
#[inline(never)]
pub fn move_each(table: &mut Rows, rows: &[u32], from: &[Chunk], to: &[Chunk]) {
    for (at, (from, to)) in from.iter().zip(to).enumerate() {
        let change: Chunk = from_fn(|lane| to[lane] - from[lane]);
        for &row in rows {
            let weights = table.chunk_mut(row, at);
            each_lane(|lane| weights[lane] += change[lane]);
        }
    }
}
