//! How hard all the other points push each one, by Barnes and Hut's method: from far enough away, a cell of
//! points pushes like one heavy point at its centre.

use wide::f32x4;

/// A cell with no more points than this is not cut again, and its points share one walk of the tree.
const LEAF: usize = 24;

/// Up to so many points, a tree saves nothing, and the sum is exact.
const EXACT: usize = 256;

/// A cell counts as one point when its size is less than this share of its distance, as in scikit-learn.
const ANGLE: f32 = 0.5;

/// Σ q² · (y_i − y_j) for each point, and Z = Σ q over all pairs.
pub struct Repulsion {
    pub pushes: Vec<[f32; 2]>,
    pub total: f32,
}

struct Cell {
    /// Its points, as places in the tree's order.
    start: usize,
    end: usize,
    low: [f32; 2],
    high: [f32; 2],
    centre: [f32; 2],
    /// Its halves come right after it in the list, and the next cell that is not inside it is here.
    after: usize,
    is_leaf: bool,
}

impl Cell {
    fn size(&self, axis: usize) -> f32 {
        self.high[axis] - self.low[axis]
    }

    fn is_far_from(&self, leaf: &Cell) -> bool {
        let gap = |axis: usize| {
            let centre = self.centre[axis];
            larger(larger(leaf.low[axis] - centre, centre - leaf.high[axis]), 0.0)
        };
        larger(self.size(0), self.size(1)).powi(2) < ANGLE * ANGLE * (gap(0).powi(2) + gap(1).powi(2))
    }
}

/// `f32::max` is a call in WebAssembly, because of what it promises about NaN.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

type Placed = ([f32; 2], usize);

fn cut(points: &mut [Placed], start: usize, cells: &mut Vec<Cell>) {
    let (mut low, mut high, mut sum) = (points[0].0, points[0].0, [0.0; 2]);
    for (point, _) in points.iter() {
        for axis in 0..2 {
            low[axis] = -larger(-low[axis], -point[axis]);
            high[axis] = larger(high[axis], point[axis]);
            sum[axis] += point[axis];
        }
    }
    let centre = sum.map(|sum| sum / points.len() as f32);
    let is_leaf = points.len() <= if cells.is_empty() { EXACT } else { LEAF };
    let cell = Cell { start, end: start + points.len(), low, high, centre, after: 0, is_leaf };
    let (at, axis) = (cells.len(), usize::from(cell.size(1) > cell.size(0)));
    cells.push(cell);
    if !is_leaf {
        let mut below = 0;
        for place in 0..points.len() {
            let is_below = points[place].0[axis] < centre[axis];
            points.swap(place, below);
            below += usize::from(is_below);
        }
        // Points that coincide can be parted anywhere.
        let middle = if below % points.len() == 0 { points.len() / 2 } else { below };
        cut(&mut points[..middle], start, cells);
        cut(&mut points[middle..], start + middle, cells);
    }
    cells[at].after = cells.len();
}

/// What pushes on a leaf: x, y and how many points are there.
fn gather(leaf: &Cell, cells: &[Cell], points: &[Placed], sources: &mut Vec<[f32; 3]>) {
    sources.clear();
    let mut at = 0;
    while let Some(cell) = cells.get(at) {
        at += 1;
        if cell.is_far_from(leaf) {
            sources.push([cell.centre[0], cell.centre[1], (cell.end - cell.start) as f32]);
            at = cell.after;
        } else if cell.is_leaf {
            sources.extend(points[cell.start..cell.end].iter().map(|&([x, y], _)| [x, y, 1.0]));
        }
    }
}

pub fn repulsion(points: &[[f32; 2]]) -> Repulsion {
    let mut placed: Vec<Placed> = points.iter().copied().zip(0..).collect();
    let (mut cells, mut sources) = (Vec::new(), Vec::new());
    cut(&mut placed, 0, &mut cells);
    let (mut pushes, mut total) = (vec![[0.0; 2]; points.len()], 0.0);
    for leaf in cells.iter().filter(|cell| cell.is_leaf) {
        gather(leaf, &cells, &placed, &mut sources);
        for four in placed[leaf.start..leaf.end].chunks(4) {
            let lanes = |axis: usize| {
                f32x4::from_array([0, 1, 2, 3].map(|lane| four[lane.min(four.len() - 1)].0[axis]))
            };
            let (x, y) = (lanes(0), lanes(1));
            let (mut push_x, mut push_y, mut closeness) = (f32x4::ZERO, f32x4::ZERO, f32x4::ZERO);
            for &[other_x, other_y, count] in &sources {
                let (dx, dy) = (x - other_x, y - other_y);
                let q = f32x4::ONE / (f32x4::ONE + dx * dx + dy * dy);
                let weighted = q * count;
                closeness += weighted;
                push_x += weighted * q * dx;
                push_y += weighted * q * dy;
            }
            let [push_x, push_y, closeness] = [push_x, push_y, closeness].map(f32x4::to_array);
            for (lane, &(_, word)) in four.iter().enumerate() {
                pushes[word] = [push_x[lane], push_y[lane]];
                // Each point also met itself, with q = 1.
                total += closeness[lane] - 1.0;
            }
        }
    }
    Repulsion { pushes, total }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn is_close_to_the_sum_over_all_pairs() {
        for (count, spread) in [(2, 1.0), (20, 5.0), (700, 0.0), (700, 1e-4), (700, 3.0), (1500, 60.0)] {
            let mut random = Random::new(count);
            let points: Vec<[f32; 2]> =
                (0..count).map(|_| [random.within(spread), random.within(spread)]).collect();
            let found = repulsion(&points);
            let (mut total, mut error, mut size) = (-f64::from(count), 0.0, 0.0);
            for (point, push) in points.iter().zip(&found.pushes) {
                let mut exact = [0.0; 2];
                for other in &points {
                    let apart = [point[0] - other[0], point[1] - other[1]];
                    let q = 1.0 / (1.0 + apart[0].powi(2) + apart[1].powi(2));
                    total += f64::from(q);
                    exact = [exact[0] + q * q * apart[0], exact[1] + q * q * apart[1]];
                }
                error += (exact[0] - push[0]).hypot(exact[1] - push[1]);
                size += exact[0].hypot(exact[1]);
            }
            assert!(error <= 0.03 * size, "{count} points within {spread}: {error} of {size}");
            assert!((f64::from(found.total) / total - 1.0).abs() < 0.02);
        }
    }
}
