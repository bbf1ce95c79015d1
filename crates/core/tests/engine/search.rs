use ndarray::Array2;
use proptest::prelude::*;
use tiquira_core::{Error, Random, Space};

use crate::common::seeded;

/// Words w0, w1, …; w1 has a vector of zeros.
pub fn random_space(words: usize, dimensions: usize, seed: u32) -> Space {
    let mut random = Random::new(seed);
    let vectors = Array2::from_shape_fn((words, dimensions), |(row, _)| {
        random.within(if row == 1 { 0.0 } else { 3.0 })
    });
    Space::new((0..words).map(|row| format!("w{row}")).collect(), vectors).unwrap()
}

fn naive_cosines(space: &Space, word: usize) -> Vec<f64> {
    let dot = |a: usize, b: usize| {
        space.row(a).iter().zip(space.row(b)).map(|(&x, &y)| f64::from(x * y)).sum::<f64>()
    };
    let others = (0..space.len()).filter(|&row| row != word && row != 1);
    let mut cosines: Vec<f64> =
        others.map(|row| dot(word, row) / (dot(word, word) * dot(row, row)).sqrt()).collect();
    cosines.sort_by(|a, b| b.total_cmp(a));
    cosines
}

#[test]
fn a_restricted_space_answers_only_from_its_candidates() {
    let space = random_space(30, 5, 0).restrict(["w7", "nowhere", "W3", "w7"]);
    assert_eq!(space.words().to_vec(), ["w7", "w3"]);
    assert_eq!(space.neighbours("w20", 10).unwrap().len(), 2);
    assert_eq!(space.neighbours("w7", 10).unwrap()[0].word, "w3");
}

#[test]
fn errors_name_the_word_or_the_line() {
    let space = random_space(5, 3, 0);
    assert_eq!(space.neighbours("gato", 1), Err(Error::UnknownWord { word: "gato".into() }));
    assert_eq!(space.cosine("w0", "w1"), Err(Error::ZeroVector { word: "w1".into() }));
    assert_eq!(space.score(": a\n\nw0 w2 w3", true).unwrap_err(), Error::BadQuestion { line: 3, found: 3 });
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The larger size goes through the 8-bit sketch.
    #[test]
    fn neighbours_are_those_of_a_full_sort(
        words in prop_oneof![3..40usize, 20_000..20_020usize], dimensions in 1..23usize, count in 1..30usize, seed: u32,
    ) {
        let space = random_space(words, dimensions, seed);
        let (found, expected) = (space.neighbours("w2", count).unwrap(), naive_cosines(&space, 2));
        prop_assert_eq!(found.len(), count.min(words - 2));
        for (found, expected) in found.iter().zip(expected) {
            prop_assert!((f64::from(found.cosine) - expected).abs() < 1e-5);
        }
    }

    #[test]
    fn the_test_answers_as_single_analogies_do(words in 9..700usize, exclude: bool, seed: u32) {
        let space = random_space(words, 12, seed);
        let mut random = Random::new(seed);
        let mut word = || format!("w{}", 2 + random.below(words as u32 - 2));
        let questions: String = (0..30).map(|_| format!("w0 {} {} {}\r\n", word(), word(), word())).collect();
        for answer in space.answers(&questions, exclude).unwrap() {
            let [a, b, c, _] = &answer.question;
            prop_assert_eq!(answer.answer.as_ref(), Some(&space.analogy(b, a, c, exclude, 1).unwrap()[0].word));
        }
    }
}
