//! What the eleven sentences teach, and what a rate that is too high does.

use proptest::prelude::*;
use tiquira_core::train::Trainer;
use tiquira_trace::word2vec::{Run, RunSettings};

use crate::common::{parts_animals_from_vehicles, seeded};
use crate::{defaults, toy_run};

const END: usize = usize::MAX;

fn ten_seeds() -> impl Iterator<Item = Run> {
    (0..10).map(|seed| toy_run(RunSettings { seed, ..defaults() }))
}

#[test]
fn animals_and_vehicles_end_closer_than_a_cat_and_a_car() {
    let is_sorted_out = |run: &Run| {
        let pairs = run.snapshot(END).pairs;
        pairs[0].cosine.min(pairs[1].cosine) > pairs[2].cosine
    };
    assert!(ten_seeds().filter(is_sorted_out).count() >= 9);
}

#[test]
fn both_models_part_animals_from_vehicles_for_nearly_every_seed() {
    for (cbow, window) in [(false, 2), (true, 4)] {
        let parts = |&seed: &u32| {
            let model = toy_run(RunSettings { cbow, window, seed, epochs: 100, ..defaults() }).after(END);
            let space = model.space().unwrap();
            parts_animals_from_vehicles(|a, b| space.cosine(a, b).unwrap())
        };
        assert!((0..20).filter(parts).count() >= 18, "CBOW: {cbow}");
    }
}

#[test]
fn dot_products_line_up_with_shifted_pmi() {
    for run in ten_seeds() {
        let meeting = run.meeting(END).unwrap();
        assert!(meeting.correlation.unwrap() >= 0.95, "{:?}", meeting.correlation);
        assert!((0.1..0.4).contains(&meeting.lift), "{}", meeting.lift);
        assert_eq!(run.meeting(0).unwrap().correlation, None);
    }
}

#[test]
fn shifted_pmi_by_hand() {
    let run = toy_run(RunSettings { epochs: 1, ..defaults() });
    let words = &run.summary.words;
    let pairs = run.meeting(END).unwrap().pairs;
    let pair = pairs.iter().find(|pair| words[pair.word] == "gato" && words[pair.context] == "bebe").unwrap();
    // How many words occur 11, 4, 3, 2 times and once.
    let total: f64 = [(1.0, 11.0), (1.0, 4.0), (4.0, 3.0), (7.0, 2.0), (7.0, 1.0)]
        .iter()
        .map(|&(words, count): &(f64, f64)| words * count.powf(0.75))
        .sum();
    let expected = (1.0 / (5.0 * 6.0 * 2f64.powf(0.75) / total)).ln();
    assert!((f64::from(pair.shifted_pmi) - expected).abs() < 1e-5);
    assert_eq!(pairs.iter().map(|pair| pair.count).sum::<f64>(), 126.0);
}

#[test]
fn the_loss_falls_from_that_of_guessing() {
    for (cbow, softmax, guessing) in
        [(false, false, 6.0 * 2f32.ln()), (true, false, 6.0 * 2f32.ln()), (true, true, 20f32.ln())]
    {
        let summary = toy_run(RunSettings { cbow, softmax, ..defaults() }).summary;
        assert_eq!(summary.losses.len(), 1 + defaults().epochs as usize);
        assert!((summary.losses[0] - guessing).abs() < 1e-5);
        assert!(*summary.losses.last().unwrap() < guessing / 2.0 && !summary.diverged);
    }
}

#[test]
fn a_rate_that_diverges_stops_the_run() {
    let summary = toy_run(RunSettings { rate: 2.0, ..defaults() }).summary;
    assert!(summary.diverged && summary.updates < 5 * summary.updates_per_epoch);
    assert!(*summary.losses.last().unwrap() > 2.0 * summary.losses[0]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_number_stays_finite(
        text in "a b( [a-e]){0,5}(\n[a-h]( [a-h]){0,6}){0,4}",
        cbow: bool,
        dimensions in 2..12u32,
        negative in 1..=20u32,
        rate in prop::sample::select(&[0.001, 0.1, 0.5, 1.0, 5.0]),
        seed: u32,
    ) {
        let settings = RunSettings { cbow, dimensions, negative, rate, seed, epochs: 20, ..defaults() };
        let run = Run::new(&text, &settings, &[]).unwrap();
            let updates = [1, run.showcase(), END].map(|number| run.slow_update(number));
            let rest = (&run.summary, run.snapshot(END), run.meeting(END).unwrap(), run.two_roads().unwrap(), run.noise_draw(Some(seed)));
            let shown = format!("{updates:?} {rest:?}");
            prop_assert!(!shown.contains("NaN") && !shown.contains("inf"), "{shown}");
    }
}
