//! The SIMD loops of an update. Each takes several rows at once, so that h is read once for all of them.

use wide::f32x4;

use crate::train::Rows;
use crate::train::rows::{Chunk, LANES};

/// Calls `$function::<N>` on successive runs of rows, each as long as the processor has registers for.
macro_rules! in_runs {
    ($rows:expr, |$first:ident| $function:ident($($argument:expr),*)) => {
        let mut $first = 0;
        while $first < $rows.len() {
            let rest = &$rows[$first..];
            $first += match *rest {
                [a] => { $function([a], $($argument),*); 1 }
                [a, b] => { $function([a, b], $($argument),*); 2 }
                [a, b, c] => { $function([a, b, c], $($argument),*); 3 }
                [a, b, c, d] => { $function([a, b, c, d], $($argument),*); 4 }
                [a, b, c, d, e, f] => { $function([a, b, c, d, e, f], $($argument),*); 6 }
                [a, b, c, d, e, ..] => { $function([a, b, c, d, e], $($argument),*); 5 }
                [] => unreachable!(),
            };
        }
    };
}

/// h = the mean of the rows.
#[inline(never)]
pub fn mean(table: &Rows, rows: &[u32], hidden: &mut [Chunk]) {
    #[inline(always)]
    fn add<const N: usize>(rows: [u32; N], table: &Rows, share: f32x4, sum: &mut [Chunk], is_first: bool) {
        let rows = rows.map(|row| &table.chunks(row)[..sum.len()]);
        for (at, sum) in sum.iter_mut().enumerate() {
            let chunks = rows.map(|row| &row[at]);
            for lane in 0..LANES {
                let part = share * chunks[1..].iter().fold(chunks[0][lane], |part, chunk| part + chunk[lane]);
                sum[lane] = if is_first { part } else { sum[lane] + part };
            }
        }
    }
    let share = f32x4::splat(1.0 / rows.len() as f32);
    in_runs!(rows, |first| add(table, share, hidden, first == 0));
}

/// scores[i] = row i · h
#[inline(never)]
pub fn score(table: &Rows, rows: &[u32], hidden: &[Chunk], scores: &mut [f32]) {
    #[inline(always)]
    fn dots<const N: usize>(rows: [u32; N], table: &Rows, hidden: &[Chunk], scores: &mut [f32]) {
        let rows = rows.map(|row| &table.chunks(row)[..hidden.len()]);
        let mut sums = [f32x4::ZERO; N];
        for (at, h) in hidden.iter().enumerate() {
            for (sum, row) in sums.iter_mut().zip(&rows) {
                let w = &row[at];
                *sum += (1..LANES).fold(h[0] * w[0], |part, lane| part + h[lane] * w[lane]);
            }
        }
        for (score, sum) in scores[..N].iter_mut().zip(sums) {
            let [a, b, c, d] = sum.to_array();
            *score = (a + c) + (b + d);
        }
    }
    in_runs!(rows, |first| dots(table, hidden, &mut scores[first..]));
}

/// change = Σ steps[i] · row i, and then row i += steps[i] · h, where steps = −α · errors.
#[inline(never)]
pub fn descend(
    table: &mut Rows,
    rows: &[u32],
    errors: &[f32],
    rate: f32,
    hidden: &[Chunk],
    change: &mut [Chunk],
) {
    #[inline(always)]
    fn run<const N: usize>(
        rows: [u32; N],
        table: &mut Rows,
        (errors, rate): (&[f32], f32),
        (hidden, change): (&[Chunk], &mut [Chunk]),
        is_first: bool,
    ) {
        let rows = table.shared(rows).map(|row| &row[..hidden.len()]);
        let steps: [f32x4; N] = std::array::from_fn(|at| f32x4::splat(-rate * errors[at]));
        for (at, (h, change)) in hidden.iter().zip(change).enumerate() {
            let chunks = rows.map(|row| row[at].as_array_of_cells());
            for lane in 0..LANES {
                let mut sum = if is_first { f32x4::ZERO } else { change[lane] };
                for (chunk, &step) in chunks.iter().zip(&steps) {
                    let weight = chunk[lane].get();
                    sum += step * weight;
                    chunk[lane].set(weight + step * h[lane]);
                }
                change[lane] = sum;
            }
        }
    }
    in_runs!(rows, |first| run(table, (&errors[first..], rate), (hidden, &mut *change), first == 0));
}

/// Each row += change.
#[inline(never)]
pub fn add_to_each(table: &mut Rows, rows: &[u32], change: &[Chunk]) {
    for &row in rows {
        for (weights, change) in table.chunks_mut(row).iter_mut().zip(change) {
            for lane in 0..LANES {
                weights[lane] += change[lane];
            }
        }
    }
}
