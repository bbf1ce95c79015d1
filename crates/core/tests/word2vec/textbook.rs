//! The fast update is the one that a student reads, and the lab makes it however many words there are.

use proptest::collection::vec;
use proptest::prelude::*;
use tiquira_core::Random;
use tiquira_core::text::{Corpus, Reading};
use tiquira_core::train::word2vec::{Hidden, Objective, Update, Weights, Word2Vec, textbook_update};
use tiquira_core::train::{Method, Rows, Settings, vocabulary_for};

use crate::common::{largest_gap, listed, seeded, wikipedia};

const WORDS: u32 = 12;

fn indices(rows: &[u32]) -> Vec<usize> {
    rows.iter().map(|&row| row as usize).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Twelve words, so that a negative often comes twice. Several true words are a fastText window, whose
    /// inputs are distinct.
    #[test]
    fn the_kernel_makes_the_textbook_update(
        dimensions in 1..70usize,
        mut inputs in vec(0..WORDS, 1..8),
        outputs in (2..22usize).prop_flat_map(|count| vec(vec(0..WORDS, count), 1..4)),
        rate in 0.001..0.5f32,
        seed: u32,
    ) {
        if outputs.len() > 1 {
            inputs.sort_unstable();
            inputs.dedup();
        }
        let mut random = Random::new(seed);
        let [input, output] = [0; 2].map(|_| Rows::random(WORDS as usize, dimensions, &mut random).unwrap());
        let (mut slow_input, mut slow_output) = (listed(&input), listed(&output));
        for rows in &outputs {
            let (inputs, rows) = (indices(&inputs), indices(rows));
            textbook_update(&mut slow_input, &mut slow_output, &inputs, rows[0], &rows[1..], rate);
        }

        let mut weights = Weights { input, output };
        let mut update = Update::new(Objective::NegativeSampling, outputs[0].len(), dimensions).unwrap();
        update.rate = rate;
        let turns: Vec<u32> = (0..outputs.len() as u32).collect();
        let choose = |update: &mut Update, turn: u32| update.outputs_mut().copy_from_slice(&outputs[turn as usize]);
        Hidden::new(dimensions).unwrap().learn(&mut weights, &inputs, &turns, &mut update, choose);

        prop_assert!(largest_gap(&weights.input, &slow_input) < 1e-5);
        prop_assert!(largest_gap(&weights.output, &slow_output) < 1e-5);
    }
}

#[test]
fn with_thousands_of_words_every_update_has_its_own_negatives_of_weight_one() {
    let reading = Reading { max_words: Some(20_000), ..Reading::default() };
    let corpus = Corpus::read(&wikipedia(), reading).unwrap();
    for (method, negative) in [(Method::Skipgram, 5), (Method::Cbow, 5), (Method::Skipgram, 20)] {
        let settings =
            Settings { dimensions: 10, min_count: 1, epochs: 2, negative, ..Settings::new(method) };
        let vocabulary = vocabulary_for(&corpus, &settings).unwrap();
        assert!(vocabulary.len() > 3000);
        let mut lab = Word2Vec::new(&corpus, vocabulary, &settings, Objective::NegativeSampling).unwrap();
        let (mut input, mut output) = (listed(&lab.weights.input), listed(&lab.weights.output));
        let (mut previous, mut updates, mut repeated) = (Vec::new(), 0, 0);
        while lab.advance() {
            let (inputs, rows) = (indices(lab.inputs()), indices(lab.update.outputs()));
            assert_eq!(rows.len(), 1 + negative as usize);
            textbook_update(&mut input, &mut output, &inputs, rows[0], &rows[1..], lab.update.rate);
            repeated += rows[1..].iter().zip(&previous).filter(|(now, before)| now == before).count();
            (previous, updates) = (rows[1..].to_vec(), updates + 1);
        }
        assert!(updates > 20_000 && repeated * 100 < updates * negative as usize, "{repeated} of {updates}");
        assert!(
            largest_gap(&lab.weights.input, &input).max(largest_gap(&lab.weights.output, &output)) < 1e-3
        );
    }
}
