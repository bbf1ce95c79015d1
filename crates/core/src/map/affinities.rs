//! t-SNE's first half: how strongly each pair of words counts as neighbours in the full dimension.

use ndarray::Array2;
use wide::f32x4;

use crate::linalg::exp;

const MAX_SEARCH_STEPS: usize = 50;
const ENTROPY_TOLERANCE: f32 = 1e-4;

/// Stands for a word's distance to itself and to the padding: far enough that its weight is nothing.
const OUT_OF_REACH: f32 = 1e20;

/// p_ij = (p_j|i + p_i|j) / 2n, in rows padded with zeros to a whole number of SIMD values.
pub fn affinities(cosines: Array2<f32>, perplexity: f32) -> Vec<f32x4> {
    let words = cosines.nrows();
    let lanes = words.div_ceil(4);
    let mut joint = vec![f32x4::ZERO; words * lanes];
    let mut distances = vec![f32x4::splat(OUT_OF_REACH); lanes];
    for (word, (cosines, row)) in cosines.rows().into_iter().zip(joint.chunks_exact_mut(lanes)).enumerate() {
        // Between unit vectors, distance² = 2 − 2·cos. Only the excess over the nearest matters.
        let others = cosines.iter().enumerate().filter(|&(other, _)| other != word);
        let nearest = others.fold(-1.0f32, |nearest, (_, &cosine)| nearest.max(cosine));
        let excess: &mut [f32] = bytemuck::cast_slice_mut(&mut distances);
        excess.iter_mut().zip(cosines).for_each(|(excess, cosine)| *excess = 2.0 * (nearest - cosine));
        excess[word] = OUT_OF_REACH;
        fit_gaussian(&distances, libm::logf(perplexity), row);
    }

    let cells: &mut [f32] = bytemuck::cast_slice_mut(&mut joint);
    for word in 0..words {
        for other in 0..word {
            let (here, mirror) = (word * lanes * 4 + other, other * lanes * 4 + word);
            let mean = (cells[here] + cells[mirror]) / (2 * words) as f32;
            (cells[here], cells[mirror]) = (mean, mean);
        }
    }
    joint
}

/// p_j|i ∝ exp(−β · distance²), with the β at which the word has `perplexity` = e^entropy neighbours in effect.
fn fit_gaussian(distances: &[f32x4], entropy: f32, row: &mut [f32x4]) {
    // Weights below e⁻⁴⁰ change nothing, and their products would be slow subnormal numbers.
    let (floor, mut beta, mut low, mut high) = (f32x4::splat(-40.0), 8.0f32, 0.0, f32::INFINITY);
    let mut total = 1.0;
    for _ in 0..MAX_SEARCH_STEPS {
        let (mut weights, mut exponents) = (f32x4::ZERO, f32x4::ZERO);
        for (weight, &distance) in row.iter_mut().zip(distances) {
            let exponent = (distance * -beta).fast_max(floor);
            *weight = exp(exponent);
            weights += *weight;
            exponents += *weight * exponent;
        }
        total = weights.reduce_add();
        let surplus = libm::logf(total) - exponents.reduce_add() / total - entropy;
        if surplus.abs() < ENTROPY_TOLERANCE {
            break;
        }
        (low, high) = if surplus > 0.0 { (beta, high) } else { (low, beta) };
        beta = if high.is_finite() { (low + high) / 2.0 } else { 2.0 * beta };
    }
    row.iter_mut().for_each(|weight| *weight *= f32x4::splat(1.0 / total));
}
