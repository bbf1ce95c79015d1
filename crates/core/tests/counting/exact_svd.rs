use ndarray::Array2;
use proptest::prelude::*;
use tiquira_core::Random;
use tiquira_core::linalg::exact_svd;
use tiquira_trace::counting::{Chain, Matrix};

use crate::common::{reconstruction, seeded};
use crate::{assert_close, small_corpus};

fn squares(matrix: &Array2<f32>) -> f32 {
    matrix.iter().map(|value| value * value).sum()
}

fn check_laws(matrix: &Array2<f32>, k: usize) {
    let svd = exact_svd(matrix.view(), k);
    let (values, kept) = (&svd.singular_values, svd.directions.ncols());
    let tolerance = 1e-4 * f64::from(squares(matrix));
    assert_eq!(kept, k.min(values.len()));
    assert!(values.is_sorted_by(|a, b| a >= b) && values.iter().all(|&value| value > 0.0));

    // VᵀV = I, and (UΣ)ᵀ(UΣ) = Σ².
    let (of_v, of_u) = (svd.directions.t().dot(&svd.directions), svd.coordinates.t().dot(&svd.coordinates));
    for ((i, j), &product) in of_v.indexed_iter() {
        assert_close(product, f32::from(i == j), 1e-4);
        assert_close(of_u[[i, j]], f32::from(i == j) * values[i] * values[i], tolerance);
    }
    // Eckart and Young: the error is just what the dropped values held.
    let sum = |values: &[f32]| values.iter().map(|value| value * value).sum::<f32>();
    assert_close(sum(values), squares(matrix), tolerance);
    assert_close(squares(&(reconstruction(&svd) - matrix)), sum(&values[kept..]), tolerance);

    for direction in svd.directions.columns() {
        let highest = direction.fold(0.0f32, |highest, &value| highest.max(value));
        assert!(direction.iter().all(|value| value.abs() <= highest));
    }
}

/// Small whole numbers make for exact ties and exact losses of rank.
fn whole_numbers(rows: usize, columns: usize, random: &mut Random) -> Array2<f32> {
    Array2::from_shape_simple_fn((rows, columns), || random.within(1.6).round())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_laws_hold_for_the_matrices_of_a_corpus(text in small_corpus(), window in 1..4u32, k in 1..18usize) {
        let chain = Chain::new(&text, window, 2).unwrap();
        for matrix in [Matrix::Bag, Matrix::Counts, Matrix::Ppmi] {
            check_laws(&chain.matrix(matrix), k);
        }
    }

    #[test]
    fn the_laws_hold_at_low_rank_and_any_scale(
        (rows, columns, rank, k) in (1..14usize, 1..14usize, 1..5usize, 1..15usize),
        power in -30..30i32,
        seed: u32,
    ) {
        let mut random = Random::new(seed);
        let left = whole_numbers(rows, rank, &mut random);
        for matrix in [left.dot(&whole_numbers(rank, columns, &mut random)), -left.dot(&left.t())] {
            let matrix = matrix * 2f32.powi(power);
            check_laws(&matrix, k);
            assert!(exact_svd(matrix.view(), k).singular_values.len() <= rank);
        }
    }
}

#[test]
fn the_laws_hold_for_two_hundred_words_full_of_ties() {
    let one_chain: String = (0..200).map(|at| format!("w{at} ")).collect();
    let equal_islands: String = (0..50).map(|at| format!("a{at} b{at} c{at} d{at}\n")).collect();
    let star: String = (0..199).map(|at| format!("the w{at}\n")).collect();
    for text in [one_chain, equal_islands, star] {
        check_laws(&Chain::new(&text, 2, 2).unwrap().matrix(Matrix::Ppmi), 60);
    }
}
