use std::process::{Command, Stdio};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde::{Deserialize, Serialize};
use tiquira_trace::counting::{Chain, Matrix};

use crate::common::seeded;
use crate::{assert_close, small_corpus};

const CASES: u32 = 150;

#[derive(Serialize)]
struct Case {
    text: String,
    window: u32,
    k: u32,
}

#[derive(Deserialize)]
struct Reference {
    words: Vec<String>,
    bag: Vec<Vec<f64>>,
    counts: Vec<Vec<f64>>,
    ppmi: Vec<Vec<f64>>,
    values: Vec<f64>,
    rebuilt: Vec<Vec<f64>>,
    dots: Vec<Vec<f64>>,
}

fn ask_numpy(cases: &[Case]) -> Vec<Reference> {
    let python = std::env::var("TIQUIRA_PYTHON").expect("TIQUIRA_PYTHON is not set: run `cargo xtask test`");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/reference/counting.py");
    let mut child =
        Command::new(python).arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    serde_json::to_writer(child.stdin.take().unwrap(), cases).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

fn assert_matrix(chain: &Chain, matrix: Matrix, wanted: &[Vec<f64>]) {
    let found = chain.matrix(matrix);
    assert_eq!(found.dim(), (wanted.len(), wanted[0].len()));
    found.indexed_iter().for_each(|((row, column), &value)| assert_close(value, wanted[row][column], 1e-3));
}

#[test]
#[ignore = "needs Python: run `cargo xtask test`"]
fn random_corpora_agree_with_numpy() {
    let mut runner = TestRunner::new(seeded(CASES));
    let strategy = (small_corpus(), 1..5u32, 1..8u32);
    let cases: Vec<Case> = (0..CASES)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .map(|(text, window, k)| Case { text, window, k })
        .collect();
    let mut unique = 0;
    for (case, wanted) in cases.iter().zip(ask_numpy(&cases)) {
        let chain = Chain::new(&case.text, case.window, case.k).unwrap();
        assert_eq!(chain.outline().words, wanted.words);
        assert_matrix(&chain, Matrix::Bag, &wanted.bag);
        assert_matrix(&chain, Matrix::Counts, &wanted.counts);
        assert_matrix(&chain, Matrix::Ppmi, &wanted.ppmi);
        let spectrum = chain.spectrum();
        for (at, &value) in wanted.values.iter().enumerate() {
            assert_close(spectrum.values.get(at).copied().unwrap_or(0.0), value, 1e-4);
        }
        // A cut through a tie has many right answers.
        if spectrum.tied_at_cut {
            assert_close(wanted.values[spectrum.kept - 1], wanted.values[spectrum.kept], 1e-3);
            continue;
        }
        unique += 1;
        assert_matrix(&chain, Matrix::Rebuilt, &wanted.rebuilt);
        for (word, &dot) in wanted.words.iter().zip(&wanted.dots[0]) {
            assert_close(chain.compare(&wanted.words[0], word).unwrap().svd.dot, dot, 1e-3);
        }
    }
    assert!(unique > CASES * 3 / 4, "only {unique} cases had one right answer");
}
