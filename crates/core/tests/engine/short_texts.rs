//! A short text learns with the settings chosen for it, and a run that hasn't learned is found out.

use tiquira_core::text::{Corpus, Reading};
use tiquira_core::train::{Method, Settings, train, trainer};
use tiquira_trace::health::{Start, Trouble};

use crate::common::{TOY, parts_animals_from_vehicles, wikipedia};

#[test]
fn the_eleven_sentences_part_animals_from_vehicles() {
    let corpus = Corpus::from_text(TOY).unwrap();
    for method in [Method::Skipgram, Method::Cbow, Method::Fasttext, Method::PpmiSvd, Method::Lsa] {
        for seed in 0..10 {
            let space =
                train(&corpus, &Settings { seed, ..Settings::for_text(method, corpus.tokens().len()) })
                    .unwrap();
            assert!(
                parts_animals_from_vehicles(|a, b| space.cosine(a, b).unwrap()),
                "{method:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_long_text_keeps_the_usual_settings() {
    let shown = |settings: Settings| format!("{settings:?}");
    assert_eq!(shown(Settings::for_text(Method::Cbow, 200_000)), shown(Settings::new(Method::Cbow)));
}

#[test]
fn an_untrained_or_collapsed_model_is_told_from_a_trained_one() {
    let trouble = |words, settings: Settings| {
        let corpus =
            Corpus::read(&wikipedia(), Reading { max_words: Some(words), ..Reading::default() }).unwrap();
        let start = Start::new(&trainer(&corpus, &settings).unwrap().space().unwrap());
        start.health(&train(&corpus, &settings).unwrap()).trouble
    };
    let usual = Settings::new(Method::Skipgram);
    assert_eq!(trouble(500, Settings { min_count: 1, ..usual.clone() }), Some(Trouble::Untrained));
    assert_eq!(
        trouble(100_000, Settings { epochs: 1, min_count: 7, ..usual.clone() }),
        Some(Trouble::Collapsed)
    );
    assert_eq!(trouble(20_000, usual), Some(Trouble::Collapsed));
    for method in [Method::Skipgram, Method::Cbow, Method::Glove] {
        for words in [500, 20_000] {
            assert_eq!(
                trouble(words, Settings::for_text(method, words as usize)),
                None,
                "{method:?}, {words}"
            );
        }
    }
}
