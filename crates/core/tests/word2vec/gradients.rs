//! What an update really does to the weights, against finite differences of a loss written afresh.

use proptest::prelude::*;
use tiquira_core::train::Rows;
use tiquira_core::train::word2vec::Word2Vec;
use tiquira_trace::word2vec::{Run, RunSettings};

use crate::common::seeded;
use crate::defaults;

/// Few words, said often, so that windows and draws repeat them.
const TEXT: &str = "a b a c b d\nc c e a\nd e b b a f";

const NUDGE: f64 = 1e-5;

type Table = Vec<Vec<f64>>;

fn in_doubles(rows: &Rows) -> Table {
    (0..rows.rows()).map(|row| rows.row(row).iter().map(|&value| value.into()).collect()).collect()
}

/// One example, with every repeat written out.
struct Example {
    inputs: Vec<usize>,
    target: usize,
    /// None for the full softmax.
    negatives: Option<Vec<usize>>,
}

impl Example {
    fn latest(model: &Word2Vec, softmax: bool) -> Self {
        let outputs = model.update.outputs();
        let negatives = outputs[1..].iter().map(|&word| word as usize).collect();
        Self {
            inputs: model.inputs().iter().map(|&word| word as usize).collect(),
            target: outputs[0] as usize,
            negatives: (!softmax).then_some(negatives),
        }
    }

    fn loss(&self, [input, output]: &[Table; 2]) -> f64 {
        let hidden = |at: usize| {
            self.inputs.iter().map(|&word| input[word][at]).sum::<f64>() / self.inputs.len() as f64
        };
        let score = |word: usize| output[word].iter().enumerate().map(|(at, w)| w * hidden(at)).sum::<f64>();
        let sigmoid = |score: f64| 1.0 / (1.0 + (-score).exp());
        let probability = match &self.negatives {
            Some(negatives) => {
                let all_refused: f64 = negatives.iter().map(|&word| sigmoid(-score(word))).product();
                sigmoid(score(self.target)) * all_refused
            }
            None => score(self.target).exp() / (0..output.len()).map(|word| score(word).exp()).sum::<f64>(),
        };
        -probability.ln()
    }

    fn slope(&self, tables: &[Table; 2], (table, row, column): (usize, usize, usize)) -> f64 {
        let nudged = |by: f64| {
            let mut tables = tables.clone();
            tables[table][row][column] += by;
            self.loss(&tables)
        };
        (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE)
    }
}

/// Checks every weight, moved or not, over the fourth epoch. Returns the examples that it saw.
fn check_an_epoch(settings: &RunSettings) -> Vec<Example> {
    let run = Run::new(TEXT, settings, &[]).unwrap();
    let tables = |model: &Word2Vec| [&model.weights.input, &model.weights.output].map(in_doubles);
    let mut model = run.after(3 * run.summary.updates_per_epoch);
    let check_update = |_| {
        let before = tables(&model);
        assert!(model.advance());
        let (example, after) = (Example::latest(&model, settings.softmax), tables(&model));
        assert!((f64::from(model.update.loss()) - example.loss(&before)).abs() < 1e-4);
        if let Some(negatives) = &example.negatives {
            assert_eq!(negatives.len(), settings.negative as usize);
            assert!(!negatives.contains(&example.target));
        }
        // The C rows that make up h step at α·C.
        let rate = f64::from(model.update.rate);
        for (table, rate) in [rate * example.inputs.len() as f64, rate].into_iter().enumerate() {
            for (row, (old, new)) in before[table].iter().zip(&after[table]).enumerate() {
                for (column, (old, new)) in old.iter().zip(new).enumerate() {
                    let (stepped, measured) =
                        ((old - new) / rate, example.slope(&before, (table, row, column)));
                    assert!(
                        (stepped - measured).abs() < 2e-5,
                        "{table}[{row}][{column}]: {stepped}, {measured}"
                    );
                }
            }
        }
        example
    };
    (0..run.summary.updates_per_epoch).map(check_update).collect()
}

fn repeats(words: &[usize]) -> bool {
    words.iter().enumerate().any(|(at, word)| words[..at].contains(word))
}

fn has_repeated_draw(example: &Example) -> bool {
    example.negatives.as_deref().is_some_and(repeats)
}

#[test]
fn skipgram_with_negative_sampling() {
    assert!(check_an_epoch(&defaults()).iter().any(has_repeated_draw));
}

#[test]
fn cbow_with_negative_sampling() {
    let examples = check_an_epoch(&RunSettings { cbow: true, ..defaults() });
    assert!(examples.iter().any(|example| has_repeated_draw(example) && repeats(&example.inputs)));
}

#[test]
fn cbow_with_the_full_softmax() {
    let examples = check_an_epoch(&RunSettings { cbow: true, softmax: true, ..defaults() });
    assert!(examples.iter().any(|example| repeats(&example.inputs)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn at_any_size(
        (cbow, softmax) in prop::sample::select(&[(false, false), (true, false), (true, true)]),
        dimensions in 1..30u32,
        window in 1..5u32,
        negative in 1..12u32,
        seed: u32,
    ) {
        check_an_epoch(&RunSettings { cbow, softmax, dimensions, window, negative, seed, epochs: 8, ..defaults() });
    }
}
