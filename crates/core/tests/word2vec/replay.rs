//! The run that a student steps through is the run that the lab makes.

use tiquira_core::text::Corpus;
use tiquira_core::train::{Method, Settings, trainer};
use tiquira_trace::word2vec::RunSettings;

use crate::common::TOY;
use crate::{defaults, toy_run};

#[test]
fn stepping_and_running_give_identical_weights() {
    for (cbow, softmax) in [(false, false), (true, false), (true, true)] {
        let run = toy_run(RunSettings { cbow, softmax, epochs: 7, ..defaults() });
        let mut stepped = run.after(0);
        for updates in 1..=run.summary.updates {
            assert!(stepped.advance());
            assert!(stepped.weights == run.after(updates).weights, "after {updates} updates");
        }
        assert!(!stepped.advance());
    }
}

#[test]
fn the_labs_trainer_reaches_the_same_vectors() {
    for method in [Method::Skipgram, Method::Cbow] {
        let chosen = RunSettings { cbow: method == Method::Cbow, seed: 3, ..defaults() };
        let settings = Settings {
            dimensions: chosen.dimensions,
            window: chosen.window,
            learning_rate: chosen.rate,
            epochs: chosen.epochs,
            seed: chosen.seed,
            min_count: 1,
            sample: 0.0,
            shrink_window: false,
            ..Settings::new(method)
        };
        let mut lab = trainer(&Corpus::from_text(TOY).unwrap(), &settings).unwrap();
        lab.step(4321).unwrap();
        let watched = toy_run(chosen).after(4321).weights.input;
        assert_eq!(lab.space().unwrap().vectors(), watched.to_array(0..watched.rows()));
    }
}

#[test]
fn a_step_back_restores_the_previous_weights_exactly() {
    let run = toy_run(RunSettings { epochs: 5, ..defaults() });
    let mut model = run.after(0);
    let mut history = vec![model.weights.clone()];
    while model.advance() {
        assert!(history.last() != Some(&model.weights));
        history.push(model.weights.clone());
    }
    for (updates, weights) in history.iter().enumerate().rev() {
        assert!(run.after(updates).weights == *weights, "back to {updates} updates");
    }
}
