//! t-SNE's first half: how strongly each word holds on to its nearest neighbours in the full dimension.

use ndarray::{ArrayView2, Axis};

use crate::space::Best;

const MAX_SEARCH_STEPS: usize = 50;
const ENTROPY_TOLERANCE: f32 = 1e-4;

/// The cosines of so many words with all the others are held at a time.
const BLOCK: usize = 256;

/// Other words by their index, each with a cosine or a weight.
pub type Row = Vec<(usize, f32)>;

/// Each word's `count` nearest, closest first.
pub fn nearest_of_each(unit_vectors: ArrayView2<f32>, count: usize) -> Vec<Row> {
    let mut nearest: Vec<Row> = Vec::new();
    for block in unit_vectors.axis_chunks_iter(Axis(0), BLOCK) {
        for cosines in block.dot(&unit_vectors.t()).rows() {
            let (word, mut best) = (nearest.len(), Best::new(count));
            for (other, &cosine) in cosines.iter().enumerate() {
                if other != word {
                    best.offer(other, cosine);
                }
            }
            nearest.push(best.rows());
        }
    }
    nearest
}

/// p_ij = (p_j|i + p_i|j) / 2n, for the pairs in which either word is among the other's nearest.
pub fn affinities(nearest: &[Row], perplexity: f32) -> Vec<Row> {
    let share = 0.5 / nearest.len() as f32;
    let mut joint = vec![Row::new(); nearest.len()];
    for (word, row) in nearest.iter().enumerate() {
        for (&(other, _), weight) in row.iter().zip(fit_gaussian(row, libm::logf(perplexity))) {
            joint[word].push((other, share * weight));
            joint[other].push((word, share * weight));
        }
    }
    let mut sums = vec![0.0; nearest.len()];
    for row in &mut joint {
        row.iter().for_each(|&(other, weight)| sums[other] += weight);
        row.retain_mut(|(other, weight)| {
            *weight = std::mem::take(&mut sums[*other]);
            *weight > 0.0
        });
    }
    joint
}

/// p_j|i ∝ exp(−β · distance²), with the β at which the word has `perplexity` = e^entropy neighbours in effect.
fn fit_gaussian(row: &Row, entropy: f32) -> Vec<f32> {
    let (mut beta, mut low, mut high) = (8.0f32, 0.0, f32::INFINITY);
    let (mut weights, mut total) = (vec![0.0; row.len()], 1.0);
    for _ in 0..MAX_SEARCH_STEPS {
        let mut exponents = 0.0;
        total = 0.0;
        for (weight, (_, cosine)) in weights.iter_mut().zip(row) {
            // Between unit vectors, distance² = 2 − 2·cos, and only the excess over the nearest matters.
            // Weights below e⁻⁴⁰ change nothing, and their products would be slow subnormal numbers.
            let exponent = (-2.0 * beta * (row[0].1 - cosine)).max(-40.0);
            *weight = libm::expf(exponent);
            total += *weight;
            exponents += *weight * exponent;
        }
        let surplus = libm::logf(total) - exponents / total - entropy;
        if surplus.abs() < ENTROPY_TOLERANCE {
            break;
        }
        (low, high) = if surplus > 0.0 { (beta, high) } else { (low, beta) };
        beta = if high.is_finite() { (low + high) / 2.0 } else { 2.0 * beta };
    }
    weights.iter().map(|weight| weight / total).collect()
}
