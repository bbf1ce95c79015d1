//! Exact t-SNE, one iteration at a time, on scikit-learn's schedule.
//!
//! With q_ij = 1 / (1 + |y_i − y_j|²) and Z = Σ q, the gradient for point i is
//! 4 · Σ_j (p_ij − q_ij / Z) · q_ij · (y_i − y_j): neighbours attract, and everything repels.

use ndarray::Array2;
use wide::f32x4;

use super::affinities::affinities;
use crate::Random;

const ITERATIONS: usize = 1000;

/// At first attraction is exaggerated, so that groups form before they settle.
const EARLY_ITERATIONS: usize = 250;
const EXAGGERATION: f32 = 12.0;

const START_SPREAD: f32 = 1e-4;

/// The seed moves each starting point by up to this share of the spread.
const JITTER: f32 = 0.1;

/// Padding sits so far away that it neither pushes nor adds to Z.
const FAR_AWAY: f32 = 1e8;

#[derive(Clone, Copy)]
struct Motion {
    velocity: f32,
    gain: f32,
}

const AT_REST: Motion = Motion { velocity: 0.0, gain: 1.0 };

pub struct Tsne {
    affinities: Vec<f32x4>,
    /// All the x, and all the y.
    axes: [Vec<f32x4>; 2],
    motions: Vec<[Motion; 2]>,
    perplexity: f32,
    iteration: usize,
}

impl Tsne {
    pub fn new(cosines: Array2<f32>, start: &[[f32; 2]], perplexity: f32, seed: u32) -> Self {
        let words = start.len();
        let spread = (start.iter().map(|[x, _]| x * x).sum::<f32>() / words as f32).sqrt().max(f32::EPSILON);
        let mut random = Random::new(seed);
        let axes = [0, 1].map(|axis| {
            let mut lanes = vec![f32x4::splat(FAR_AWAY); words.div_ceil(4)];
            for (value, point) in bytemuck::cast_slice_mut::<_, f32>(&mut lanes).iter_mut().zip(start) {
                *value = START_SPREAD * (point[axis] / spread + random.within(JITTER));
            }
            lanes
        });
        Self {
            affinities: affinities(cosines, perplexity),
            axes,
            motions: vec![[AT_REST; 2]; words],
            perplexity,
            iteration: 0,
        }
    }

    pub fn perplexity(&self) -> f32 {
        self.perplexity
    }

    pub fn progress(&self) -> f32 {
        self.iteration as f32 / ITERATIONS as f32
    }

    pub fn points(&self) -> Vec<[f32; 2]> {
        let [xs, ys] = self.axes.each_ref().map(|axis| bytemuck::cast_slice::<_, f32>(axis));
        xs.iter().zip(ys).take(self.motions.len()).map(|(&x, &y)| [x, y]).collect()
    }

    /// Says whether the last iteration has been run.
    pub fn step(&mut self, iterations: usize) -> bool {
        for _ in 0..iterations.min(ITERATIONS - self.iteration) {
            self.iterate();
        }
        self.iteration == ITERATIONS
    }

    fn iterate(&mut self) {
        if self.iteration == EARLY_ITERATIONS {
            self.motions.fill([AT_REST; 2]);
        }
        let (exaggeration, momentum) =
            if self.iteration < EARLY_ITERATIONS { (EXAGGERATION, 0.5) } else { (1.0, 0.8) };
        let rate = (self.motions.len() as f32 / EXAGGERATION / 4.0).max(50.0);
        let rows = self.affinities.chunks_exact(self.axes[0].len());
        let forces: Vec<Forces> =
            self.points().into_iter().zip(rows).map(|(point, row)| self.forces(point, row)).collect();
        let total = forces.iter().map(|forces| forces.closeness).sum::<f32>().max(f32::EPSILON);
        for (axis, lanes) in self.axes.iter_mut().enumerate() {
            let values: &mut [f32] = bytemuck::cast_slice_mut(lanes);
            for ((value, motion), forces) in values.iter_mut().zip(&mut self.motions).zip(&forces) {
                let gradient =
                    4.0 * (exaggeration * forces.attraction[axis] - forces.repulsion[axis] / total);
                let Motion { velocity, gain } = &mut motion[axis];
                *gain = if *velocity * gradient < 0.0 { *gain + 0.2 } else { (*gain * 0.8).max(0.01) };
                *velocity = momentum * *velocity - rate * *gain * gradient;
                *value += *velocity;
            }
        }
        self.iteration += 1;
    }

    #[inline]
    fn forces(&self, point: [f32; 2], affinities: &[f32x4]) -> Forces {
        let [x, y] = point.map(f32x4::splat);
        let (mut attraction, mut repulsion, mut closeness) =
            ([f32x4::ZERO; 2], [f32x4::ZERO; 2], f32x4::ZERO);
        for ((&other_x, &other_y), &p) in self.axes[0].iter().zip(&self.axes[1]).zip(affinities) {
            let (dx, dy) = (x - other_x, y - other_y);
            let q = f32x4::ONE / (f32x4::ONE + dx * dx + dy * dy);
            let (qx, qy) = (q * dx, q * dy);
            attraction = [attraction[0] + p * qx, attraction[1] + p * qy];
            repulsion = [repulsion[0] + q * qx, repulsion[1] + q * qy];
            closeness += q;
        }
        Forces {
            attraction: attraction.map(f32x4::reduce_add),
            repulsion: repulsion.map(f32x4::reduce_add),
            // The loop also met the point itself, with q = 1.
            closeness: closeness.reduce_add() - 1.0,
        }
    }
}

struct Forces {
    attraction: [f32; 2],
    repulsion: [f32; 2],
    /// This point's part of Z.
    closeness: f32,
}
