//! Sorting. Each type that the library sorts adds kilobytes to the page's download, so all go through one.

use std::cmp::Ordering;

/// The places `0..count` in the order that `compare` gives them; ties keep their order.
#[inline(never)]
pub fn ordered(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

/// The places of some values, largest first; ties keep their order.
pub fn descending<T: Into<f64> + Copy>(values: &[T]) -> Vec<usize> {
    // Adding zero makes −0 tie with 0.
    let value = |at: usize| values[at].into() + 0.0;
    ordered(values.len(), &|a, b| value(b).total_cmp(&value(a)))
}

/// The distinct values, in ascending order.
pub fn distinct<T: Ord + Copy>(values: &[T]) -> Vec<T> {
    let mut sorted: Vec<T> =
        ordered(values.len(), &|a, b| values[a].cmp(&values[b])).iter().map(|&at| values[at]).collect();
    sorted.dedup();
    sorted
}
