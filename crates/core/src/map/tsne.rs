//! t-SNE, one iteration at a time, on scikit-learn's schedule.
//!
//! With q_ij = 1 / (1 + |y_i − y_j|²) and Z = Σ q, the gradient for point i is
//! 4 · Σ_j (p_ij − q_ij / Z) · q_ij · (y_i − y_j): neighbours attract, and everything repels.

use wide::f32x4;

use super::affinities::{Row, affinities};
use super::repulsion::{Repulsion, repulsion};
use crate::Random;

const ITERATIONS: usize = 1000;

/// At first attraction is exaggerated, so that groups form before they settle.
const EARLY_ITERATIONS: usize = 250;
const EXAGGERATION: f32 = 12.0;

const AFFORDABLE_PAIRS: usize = 12_000;

const START_SPREAD: f32 = 1e-4;

/// The seed moves each starting point by up to this share of the spread.
const JITTER: f32 = 0.1;

#[derive(Clone, Copy)]
struct Motion {
    velocity: f32,
    gain: f32,
}

const AT_REST: Motion = Motion { velocity: 0.0, gain: 1.0 };

/// Four of a word's neighbours, and their p_ij.
type Four = ([u16; 4], [f32; 4]);

pub struct Tsne {
    neighbours: Vec<Vec<Four>>,
    pub points: Vec<[f32; 2]>,
    motions: Vec<[Motion; 2]>,
    pub perplexity: f32,
    iteration: usize,
}

impl Tsne {
    /// Beyond three times the perplexity, neighbours have next to no weight. A short list can afford more.
    pub fn neighbours_needed(words: usize, perplexity: f32) -> usize {
        ((3.0 * perplexity) as usize + 1).max(AFFORDABLE_PAIRS / words).min(words - 1)
    }

    pub fn new(nearest: &[Row], start: &[[f32; 2]], perplexity: f32, seed: u32) -> Self {
        let words = start.len();
        let spread = (start.iter().map(|[x, _]| x * x).sum::<f32>() / words as f32).sqrt().max(f32::EPSILON);
        let mut random = Random::new(seed);
        let mut place = |value: f32| START_SPREAD * (value / spread + random.within(JITTER));
        let four = |chunk: &[(usize, f32)]| {
            let mut four = Four::default();
            for (lane, &(other, weight)) in chunk.iter().enumerate() {
                (four.0[lane], four.1[lane]) = (other as u16, weight);
            }
            four
        };
        let rows = affinities(nearest, perplexity);
        Self {
            neighbours: rows.iter().map(|row| row.chunks(4).map(four).collect()).collect(),
            points: start.iter().map(|point| point.map(&mut place)).collect(),
            motions: vec![[AT_REST; 2]; words],
            perplexity,
            iteration: 0,
        }
    }

    pub fn progress(&self) -> f32 {
        self.iteration as f32 / ITERATIONS as f32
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
        let rate = (self.points.len() as f32 / EXAGGERATION / 4.0).max(50.0);
        let pulls: Vec<[f32; 2]> = (0..self.points.len()).map(|word| self.attraction(word)).collect();
        let Repulsion { pushes, total } = repulsion(&self.points);
        let total = total.max(f32::EPSILON);
        for (word, (point, motion)) in self.points.iter_mut().zip(&mut self.motions).enumerate() {
            for (axis, Motion { velocity, gain }) in motion.iter_mut().enumerate() {
                let gradient = 4.0 * (exaggeration * pulls[word][axis] - pushes[word][axis] / total);
                *gain = if *velocity * gradient < 0.0 { *gain + 0.2 } else { (*gain * 0.8).max(0.01) };
                *velocity = momentum * *velocity - rate * *gain * gradient;
                point[axis] += *velocity;
            }
        }
        self.iteration += 1;
    }

    /// Σ p · q · (y_i − y_j)
    fn attraction(&self, word: usize) -> [f32; 2] {
        let [x, y] = self.points[word].map(f32x4::splat);
        let (mut pull_x, mut pull_y) = (f32x4::ZERO, f32x4::ZERO);
        for &(others, weights) in &self.neighbours[word] {
            let point = |lane: usize| self.points[usize::from(others[lane])];
            let [a, b, c, d] = [point(0), point(1), point(2), point(3)];
            let (dx, dy) = (
                x - f32x4::from_array([a[0], b[0], c[0], d[0]]),
                y - f32x4::from_array([a[1], b[1], c[1], d[1]]),
            );
            let strength = f32x4::from_array(weights) / (f32x4::ONE + dx * dx + dy * dy);
            pull_x += strength * dx;
            pull_y += strength * dy;
        }
        [pull_x.reduce_add(), pull_y.reduce_add()]
    }
}
