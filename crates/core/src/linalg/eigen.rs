//! Every eigenvalue of a symmetric matrix, and only as many eigenvectors as are asked for.
//!
//! Reflections make the matrix tridiagonal, and rotations then make it diagonal. A general solver applies
//! each of them to all n eigenvectors, which is most of its time. This one records them and replays them on
//! k vectors, which is what lets an SVD follow the keyboard.

use ndarray::Array2;

use super::descending;

/// The rotations settle an eigenvalue in two or three sweeps.
const MAX_SWEEPS: usize = 60;

pub(super) struct Eigen {
    size: usize,
    /// Row i holds, left of the diagonal, the unit normal of its reflection.
    reflections: Vec<f64>,
    rotations: Vec<Rotation>,
    diagonal: Vec<f64>,
    /// The diagonal's places, largest magnitude first.
    order: Vec<usize>,
}

/// In the plane of the axes `at` and `at + 1`.
struct Rotation {
    at: usize,
    cos: f64,
    sin: f64,
}

impl Eigen {
    pub fn of(symmetric: &Array2<f64>) -> Self {
        let size = symmetric.nrows();
        let mut reflections: Vec<f64> = symmetric.iter().copied().collect();
        let noise = f64::EPSILON * inner(&reflections, &reflections).sqrt();
        let beside = tridiagonalise(&mut reflections, size, noise);
        let mut diagonal: Vec<f64> = (0..size).map(|at| reflections[at * size + at]).collect();
        let rotations = diagonalise(&mut diagonal, beside, noise);
        let magnitudes: Vec<f64> = diagonal.iter().map(|value| value.abs()).collect();
        Self { size, reflections, rotations, diagonal, order: descending(&magnitudes) }
    }

    /// The eigenvalues without their signs, largest first.
    pub fn magnitudes(&self) -> impl Iterator<Item = f64> {
        self.order.iter().map(|&at| self.diagonal[at].abs())
    }

    /// The eigenvectors of the first k [`Self::magnitudes`], as columns.
    pub fn vectors(&self, k: usize) -> Array2<f64> {
        let mut rows = vec![0.0; self.size * k];
        for (column, &at) in self.order[..k].iter().enumerate() {
            rows[at * k + column] = 1.0;
        }
        for &Rotation { at, cos, sin } in self.rotations.iter().rev() {
            let (upper, lower) = rows[at * k..(at + 2) * k].split_at_mut(k);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                (*upper, *lower) = (cos * *upper + sin * *lower, cos * *lower - sin * *upper);
            }
        }
        let mut along = vec![0.0; k];
        for length in 1..self.size {
            let normal = &self.reflections[length * self.size..][..length];
            along.fill(0.0);
            for (at, &part) in normal.iter().enumerate() {
                add(&mut along, part, &rows[at * k..][..k]);
            }
            for (at, &part) in normal.iter().enumerate() {
                add(&mut rows[at * k..][..k], -2.0 * part, &along);
            }
        }
        Array2::from_shape_vec((self.size, k), rows).expect("there are size × k numbers")
    }
}

/// Householder's method, from the last row up, on the lower triangle. Returns the cells beside the diagonal.
fn tridiagonalise(matrix: &mut [f64], size: usize, noise: f64) -> Vec<f64> {
    let mut beside = vec![0.0; size];
    for length in (1..size).rev() {
        let (block, rest) = matrix.split_at_mut(length * size);
        let normal = &mut rest[..length];
        let norm = inner(normal, normal).sqrt();
        if norm <= noise {
            normal.fill(0.0);
            continue;
        }
        // The reflection I − 2uuᵀ sends this row to (0, …, 0, ±norm).
        beside[length - 1] = -norm.copysign(normal[length - 1]);
        normal[length - 1] -= beside[length - 1];
        let scale = inner(normal, normal).sqrt().recip();
        normal.iter_mut().for_each(|part| *part *= scale);

        // It turns the block A into A − 2(upᵀ + puᵀ), where p = Au − (uᵀAu)u.
        let mut pull = vec![0.0; length];
        for (at, row) in block.chunks_exact(size).enumerate() {
            pull[at] = inner(&row[..=at], &normal[..=at]);
            add(&mut pull[..at], normal[at], &row[..at]);
        }
        let along = inner(normal, &pull);
        add(&mut pull, -along, normal);
        for (at, row) in block.chunks_exact_mut(size).enumerate() {
            let (twice_normal, twice_pull) = (2.0 * normal[at], 2.0 * pull[at]);
            for ((cell, pull), normal) in row[..=at].iter_mut().zip(&pull).zip(&*normal) {
                *cell -= twice_normal * pull + twice_pull * normal;
            }
        }
    }
    beside
}

/// The QL method with Wilkinson's shift: leaves the eigenvalues in `diagonal`.
fn diagonalise(diagonal: &mut [f64], mut beside: Vec<f64>, noise: f64) -> Vec<Rotation> {
    let size = diagonal.len();
    let mut rotations = Vec::with_capacity(size * size);
    for first in 0..size {
        for _ in 0..MAX_SWEEPS {
            let last = (first..size - 1).find(|&at| beside[at].abs() <= noise).unwrap_or(size - 1);
            if last == first {
                break;
            }
            let slope = (diagonal[first + 1] - diagonal[first]) / (2.0 * beside[first]);
            let shift = diagonal[first] - beside[first] / (slope + hypotenuse(slope, 1.0).copysign(slope));
            let (mut cos, mut sin, mut moved, mut pivot) = (1.0, 1.0, 0.0, diagonal[last] - shift);
            for at in (first..last).rev() {
                let (bulge, coupling) = (sin * beside[at], cos * beside[at]);
                let radius = hypotenuse(bulge, pivot);
                beside[at + 1] = radius;
                (cos, sin) = if radius > 0.0 { (pivot / radius, bulge / radius) } else { (1.0, 0.0) };
                let below = diagonal[at + 1] - moved;
                let turned = (diagonal[at] - below) * sin + 2.0 * cos * coupling;
                moved = sin * turned;
                diagonal[at + 1] = below + moved;
                pivot = cos * turned - coupling;
                rotations.push(Rotation { at, cos, sin });
            }
            diagonal[first] -= moved;
            (beside[first], beside[last]) = (pivot, 0.0);
        }
    }
    rotations
}

/// Unlike `hypot`, it is quick, and gives the same digits on every processor.
fn hypotenuse(a: f64, b: f64) -> f64 {
    (a * a + b * b).sqrt()
}

fn inner(a: &[f64], b: &[f64]) -> f64 {
    ndarray::aview1(a).dot(&ndarray::aview1(b))
}

fn add(sum: &mut [f64], scale: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += scale * value);
}
