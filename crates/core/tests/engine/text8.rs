//! The lab's figures, on text8's first million words.

use tiquira_core::count::Counts;
use tiquira_core::text::Vocabulary;
use tiquira_core::train::{Method, Settings, train};

use crate::common::{glove, questions, text8};

#[test]
#[ignore = "needs text8"]
fn counts() {
    let counts = Counts::new(text8(), Vocabulary::new(text8(), 10), 4).unwrap();
    let summary = counts.summary();
    assert_eq!(
        [summary.distinct, summary.words, summary.non_zero, summary.positive],
        [52_754, 8412, 1_740_671, 1_508_032]
    );
    assert_eq!(
        ["queen", "the", "car"].map(|context| counts.cell("king", context).unwrap().count),
        [7.0, 321.0, 0.0]
    );
    assert_eq!(counts.vocabulary.words().to_vec()[..8], ["the", "of", "and", "one", "in", "a", "to", "zero"]);
}

#[test]
#[ignore = "needs text8"]
fn pretrained_glove_on_the_analogy_test() {
    let space = glove().restrict(Vocabulary::new(text8(), 10).words().iter());
    assert_eq!(space.len(), 8383);
    let [with, without] = [true, false].map(|exclude| space.score(&questions(), exclude).unwrap());
    let semantic: usize =
        with.sections.iter().filter(|section| !section.syntactic).map(|section| section.asked).sum();
    assert_eq!([with.asked, semantic, with.right, without.right], [3732, 418, 2241, 1389]);
    assert_eq!([with.inputs, without.inputs], [[0, 0, 0], [0, 125, 1766]]);
}

#[test]
#[ignore = "needs text8"]
fn ppmi_and_svd_on_the_analogy_test() {
    let score = train(text8(), &Settings::new(Method::PpmiSvd)).unwrap().score(&questions(), true).unwrap();
    assert_eq!(score.asked, 3732);
    assert!(score.right as f64 / 3732.0 >= 0.115, "{}", score.right);
}

#[test]
#[ignore = "needs text8"]
fn fasttext_places_a_misspelling() {
    let space = train(text8(), &Settings::new(Method::Fasttext)).unwrap();
    assert_eq!(space.index("compuetr"), None);
    let found = space.neighbours("compuetr", 3).unwrap();
    assert!(found.iter().any(|neighbour| neighbour.word == "computer"), "{found:?}");
}
