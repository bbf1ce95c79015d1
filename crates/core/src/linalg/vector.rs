//! Arithmetic on single vectors.

use wide::f32x4;

#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a_lanes, a_rest), (b_lanes, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = f32x4::ZERO;
    for (&a, &b) in a_lanes.iter().zip(b_lanes) {
        sums += f32x4::from_array(a) * f32x4::from_array(b);
    }
    a_rest.iter().zip(b_rest).fold(sums.reduce_add(), |sum, (a, b)| sum + a * b)
}

pub fn length(vector: &[f32]) -> f32 {
    let square = dot(vector, vector);
    if square.is_normal() {
        return square.sqrt();
    }
    // The square overflowed or underflowed, although the length itself may fit.
    vector.iter().map(|&value| f64::from(value).powi(2)).sum::<f64>().sqrt() as f32
}

/// The same direction with length 1. A vector of zeros has no direction.
pub fn unit(vector: &[f32]) -> Option<Vec<f32>> {
    let length = length(vector);
    length.is_normal().then(|| vector.iter().map(|value| value / length).collect())
}

/// cos(a, b) = a · b / (|a| |b|), unless one of them is all zeros.
pub fn cosine(a: &[f32], b: &[f32]) -> Option<f32> {
    Some(dot(&unit(a)?, &unit(b)?).clamp(-1.0, 1.0))
}

/// sum += scale · vector
#[inline]
pub fn add_scaled(sum: &mut [f32], scale: f32, vector: &[f32]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += scale * value);
}
