//! The numbers that each part of the screen is given.

use tiquira_core::Error;
use tiquira_trace::word2vec::{Example, Run, RunSettings, scoring_cost, sentence_examples};

use crate::common::TOY;
use crate::{defaults, toy_run};

fn assert_close(found: f32, expected: f32) {
    assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn the_lessons_sentence_gives_18_and_6_examples() {
    let made = sentence_examples("o gato bebe leite gelado hoje", 2).unwrap();
    assert_eq!((made.skipgram.len(), made.cbow.len()), (18, 6));
    assert_eq!(
        made.skipgram[5..9],
        [0, 1, 3, 4].map(|context| Example { centre: 2, contexts: vec![context] })
    );
    assert_eq!(made.cbow[2], Example { centre: 2, contexts: vec![0, 1, 3, 4] });
}

#[test]
fn texts_with_nothing_to_learn_are_refused_by_name() {
    let refusal = |text: &str| Run::new(text, &defaults(), &[]).err();
    assert_eq!(refusal(" \n!"), Some(Error::EmptyCorpus));
    assert_eq!(refusal("gato gato"), Some(Error::TooFewWords { found: 1, needed: 2 }));
    assert_eq!(refusal("gato\ncarro"), Some(Error::NoPairs));
    let large: String = (0..201).map(|word| format!("w{word} ")).collect();
    assert!(matches!(refusal(&large), Some(Error::TooLarge { limit: 200, .. })));
}

#[test]
fn a_long_text_gets_fewer_epochs() {
    let summary = Run::new(&format!("{TOY}\n").repeat(100), &defaults(), &[]).unwrap().summary;
    assert!(summary.epochs < defaults().epochs);
    assert_eq!(summary.updates, 12_600 * summary.epochs as usize);
}

#[test]
fn the_softmax_pass_is_the_next_updates_own() {
    let run = toy_run(RunSettings { cbow: true, softmax: true, ..defaults() });
    let before = 3 * run.summary.updates_per_epoch + 2;
    let pass = run.softmax_pass(before, 2);
    let word = |&index: &u32| run.summary.words[index as usize].as_str();
    assert_eq!(pass.inputs.iter().map(word).collect::<Vec<_>>(), ["o", "gato", "leite"]);
    assert_eq!(word(&pass.target), "bebe");
    assert_eq!(pass.loss, run.after(before + 1).update.loss());
    assert_close(pass.probabilities.iter().sum(), 1.0);
    let target = pass.target as usize;
    assert_close(pass.probabilities[target], pass.scores[target].exp() / pass.normaliser as f32);
    assert_close(pass.loss, -pass.probabilities[target].ln());
}

#[test]
fn only_the_softmax_costs_more_with_more_words() {
    let (small, large) = (scoring_cost(20, 5, 100), scoring_cost(100_000, 5, 100));
    assert_eq!([small.softmax, small.sampling, large.softmax, large.sampling], [2000.0, 600.0, 1e7, 600.0]);
}

#[test]
fn draws_follow_the_noise_and_never_keep_the_true_word() {
    let run = toy_run(RunSettings { negative: 20, epochs: 2, ..defaults() });
    let mut tally = [0.0; 20];
    for seed in 0..500 {
        let draw = run.noise_draw(Some(seed));
        assert_eq!(draw.draws.iter().filter(|&&word| word != draw.pair[1]).count(), 20);
        draw.draws.iter().for_each(|&word| tally[word as usize] += 1.0);
    }
    let (draw, total) = (run.noise_draw(Some(0)), tally.iter().sum::<f64>());
    for (word, drawn) in tally.iter().enumerate() {
        assert!((draw.probabilities[word] - draw.weights[word] / draw.total_weight).abs() < 1e-12);
        assert!((drawn / total - draw.probabilities[word]).abs() < 0.012);
    }
}

#[test]
fn the_showcase_has_something_to_see() {
    let run = toy_run(defaults());
    let update = run.slow_update(run.showcase());
    assert_eq!(update.excerpt.words[update.excerpt.example.centre], "bebe");
    assert!(update.outputs.iter().any(|output| output.row.times > 1.0));
    assert!(update.outputs.iter().any(|output| output.before.score.abs() > 0.5));
    assert!(update.loss_after < update.loss);
}

#[test]
fn a_slow_update_adds_up() {
    for cbow in [false, true] {
        let run = toy_run(RunSettings { cbow, ..defaults() });
        for update in (300..400).map(|number| run.slow_update(number)) {
            assert_close(update.outputs.iter().map(|output| output.loss).sum(), update.loss);
            for (at, output) in update.outputs.iter().enumerate() {
                let vector = &output.row.vector;
                assert_close(vector.change[1], output.step * update.hidden.before[1]);
                assert_close(vector.change[0], -update.rate * output.gradient[0]);
                // The right sign: σ(+s).
                assert!((output.measured_slope - output.before.yes).abs() < 1e-3);
                // On the map, the true word moves right, the others left, and none up or down.
                assert_close(vector.from[0] * update.hidden.from[0], output.before.score);
                assert_eq!(vector.to[0] > vector.from[0], at == 0);
                assert_close(vector.to[1], vector.from[1]);
            }
            for input in &update.inputs {
                assert_close(input.vector.change[0], -update.rate * input.times * update.hidden_gradient[0]);
            }
        }
    }
}

#[test]
fn the_usual_draw_and_update_push_away_no_word_that_bebe_really_meets() {
    const MET: [&str; 6] = ["bebe", "o", "gato", "cachorro", "leite", "água"];
    for negative in [3, 5] {
        let run = toy_run(RunSettings { negative, ..defaults() });
        let (draw, update) = (run.noise_draw(None), run.slow_update(run.showcase()));
        for word in draw.draws.into_iter().chain(update.outputs[1..].iter().map(|output| output.row.word)) {
            assert!(!MET.contains(&run.summary.words[word as usize].as_str()));
        }
        for (word, is_met) in run.summary.words.iter().zip(draw.companions) {
            assert_eq!(MET.contains(&word.as_str()), is_met);
        }
    }
}

#[test]
fn counting_and_training_put_the_animals_on_the_same_side() {
    let run = toy_run(defaults());
    let roads = run.two_roads().unwrap();
    assert_eq!(roads.pairs, 190);
    assert!(roads.correlation.unwrap() > 0.5);
    for word in ["gato", "cachorro", "leite", "carro", "automóvel", "gasolina"] {
        let at = run.summary.words.iter().position(|other| other == word).unwrap();
        assert!(tiquira_core::linalg::dot(&roads.counted[at], &roads.trained[at]) > 0.0, "{word}");
    }
}
