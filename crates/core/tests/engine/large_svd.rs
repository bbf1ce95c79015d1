use ndarray::{Array2, s};
use tiquira_core::Random;
use tiquira_core::linalg::{exact_svd, truncated_svd};

use crate::common::reconstruction;

/// A matrix of this rank whose singular values fall like 1 / n^decay.
fn decaying(rank: usize, decay: f32, seed: u32) -> Array2<f32> {
    let mut random = Random::new(seed);
    let left = Array2::from_shape_fn((400, rank), |(_, n)| random.within(1e4) / (1.0 + n as f32).powf(decay));
    left.dot(&Array2::from_shape_simple_fn((rank, 300), || random.within(1.0)))
}

#[test]
fn the_randomized_svd_agrees_with_the_exact_one() {
    for (seed, decay) in [0.5, 1.0, 2.0].into_iter().enumerate() {
        let matrix = decaying(300, decay, seed as u32);
        let (exact, found) = (exact_svd(matrix.view(), 16), truncated_svd(&matrix, 16, 7));
        for (exact, found) in exact.singular_values.iter().zip(&found.singular_values) {
            assert!((found / exact - 1.0).abs() < 0.01, "decay {decay}: {found} for {exact}");
        }
        let overlap = exact.directions.t().dot(&found.directions);
        assert!(overlap.diag().slice(s![..4]).iter().all(|&cosine| cosine > 0.999), "decay {decay}");
        let departure = found.directions.t().dot(&found.directions) - Array2::<f32>::eye(16);
        assert!(departure.iter().all(|value| value.abs() < 1e-3));
    }
}

#[test]
fn a_large_matrix_of_low_rank_is_recovered() {
    for rank in [0, 1, 5] {
        let matrix = decaying(rank, 1.0, 3);
        let error = reconstruction(&truncated_svd(&matrix, 12, 0)) - &matrix;
        assert!(error.iter().all(|value| value.abs() < 10.0), "rank {rank}");
    }
}
