//! The SIMD loops of an update. Each takes several rows at once, so that h is read once for all of them.

use wide::f32x4;

use crate::train::Rows;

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
#[inline]
pub fn mean(table: &Rows, rows: &[u32], hidden: &mut [f32x4]) {
    #[inline(always)]
    fn add<const N: usize>(rows: [u32; N], table: &Rows, share: f32x4, sum: &mut [f32x4], is_first: bool) {
        let rows = rows.map(|row| &table.lanes(row)[..sum.len()]);
        for (lane, sum) in sum.iter_mut().enumerate() {
            let part = share * rows[1..].iter().fold(rows[0][lane], |part, row| part + row[lane]);
            *sum = if is_first { part } else { *sum + part };
        }
    }
    let share = f32x4::splat(1.0 / rows.len() as f32);
    in_runs!(rows, |first| add(table, share, hidden, first == 0));
}

/// scores[i] = row i · h
#[inline]
pub fn score(table: &Rows, rows: &[u32], hidden: &[f32x4], scores: &mut [f32]) {
    #[inline(always)]
    fn dots<const N: usize>(rows: [u32; N], table: &Rows, hidden: &[f32x4], scores: &mut [f32]) {
        let rows = rows.map(|row| &table.lanes(row)[..hidden.len()]);
        let mut sums = [f32x4::ZERO; N];
        for (lane, &h) in hidden.iter().enumerate() {
            for (sum, row) in sums.iter_mut().zip(&rows) {
                *sum += h * row[lane];
            }
        }
        scores[..N].copy_from_slice(&sums.map(f32x4::reduce_add));
    }
    in_runs!(rows, |first| dots(table, hidden, &mut scores[first..]));
}

/// change = Σ steps[i] · row i, and then row i += steps[i] · h, where steps = −α · errors.
#[inline]
pub fn descend(
    table: &mut Rows,
    rows: &[u32],
    errors: &[f32],
    rate: f32,
    hidden: &[f32x4],
    change: &mut [f32x4],
) {
    #[inline(always)]
    fn run<const N: usize>(
        rows: [u32; N],
        table: &mut Rows,
        (errors, rate): (&[f32], f32),
        (hidden, change): (&[f32x4], &mut [f32x4]),
        is_first: bool,
    ) {
        let rows = table.shared(rows).map(|row| &row[..hidden.len()]);
        let steps: [f32x4; N] = std::array::from_fn(|at| f32x4::splat(-rate * errors[at]));
        for (lane, (&h, change)) in hidden.iter().zip(change).enumerate() {
            let mut sum = if is_first { f32x4::ZERO } else { *change };
            for (row, &step) in rows.iter().zip(&steps) {
                let weight = row[lane].get();
                sum += step * weight;
                row[lane].set(weight + step * h);
            }
            *change = sum;
        }
    }
    in_runs!(rows, |first| run(table, (&errors[first..], rate), (hidden, &mut *change), first == 0));
}

/// Each row += change.
#[inline]
pub fn add_to_each(table: &mut Rows, rows: &[u32], change: &[f32x4]) {
    #[inline(always)]
    fn add<const N: usize>(rows: [u32; N], table: &mut Rows, change: &[f32x4]) {
        let rows = table.shared(rows).map(|row| &row[..change.len()]);
        for (lane, &change) in change.iter().enumerate() {
            for row in &rows {
                row[lane].set(row[lane].get() + change);
            }
        }
    }
    in_runs!(rows, |first| add(table, change));
}
