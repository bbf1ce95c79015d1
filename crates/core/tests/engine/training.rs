use tiquira_core::text::{Corpus, Reading};
use tiquira_core::train::word2vec::{Draws, Noise, noise_probabilities, sigmoid};
use tiquira_core::train::{Method, Settings, train, trainer};
use tiquira_core::{Error, Random};

use crate::common::{TOY, wikipedia};

const METHODS: [Method; 7] = [
    Method::PpmiSvd,
    Method::CountSvd,
    Method::Skipgram,
    Method::Cbow,
    Method::Fasttext,
    Method::Glove,
    Method::Lsa,
];

fn small(method: Method) -> Settings {
    Settings { dimensions: 10, min_count: 1, epochs: 2, ..Settings::new(method) }
}

#[test]
fn a_seed_gives_the_same_vectors_however_the_work_is_cut() {
    let corpus =
        Corpus::read(&wikipedia(), Reading { max_words: Some(12_000), ..Reading::default() }).unwrap();
    for method in METHODS {
        let whole = train(&corpus, &small(method)).unwrap();
        let mut stepped = trainer(&corpus, &small(method)).unwrap();
        stepped.step(1).unwrap();
        stepped.space().unwrap();
        while stepped.step(777).unwrap().fraction < 1.0 {}
        assert_eq!(stepped.step(10).unwrap().fraction, 1.0);
        assert_eq!(stepped.space().unwrap().vectors(), whole.vectors(), "{method:?}");
        let reseeded = train(&corpus, &Settings { seed: 1, ..small(method) }).unwrap();
        assert!(method == Method::Lsa || reseeded.vectors() != whole.vectors(), "{method:?}");
    }
}

#[test]
fn a_text_with_nothing_to_learn_is_refused_with_its_cause() {
    let refusal = |text, settings: Settings| train(&Corpus::from_text(text).unwrap(), &settings).err();
    for method in METHODS {
        assert_eq!(refusal(" … ", small(method)), Some(Error::EmptyCorpus));
        let too_rare = Error::TooFewFrequentWords { found: 1, needed: 2, min_count: 10 };
        assert_eq!(refusal(TOY, Settings::new(method)), Some(too_rare));
        let (text, cause) = if method == Method::Lsa {
            ("a b", Error::TooFewDocuments { found: 1 })
        } else {
            ("a\nb", Error::NoPairs)
        };
        assert_eq!(refusal(text, small(method)), Some(cause));
    }
    let reckless = Settings { learning_rate: 100.0, sample: 0.0, epochs: 50, ..small(Method::Skipgram) };
    assert_eq!(refusal(TOY, reckless), Some(Error::Diverged { learning_rate: 100.0 }));
}

#[test]
fn a_line_longer_than_gensims_limit_loses_no_words() {
    let corpus = Corpus::from_text(&("a b ".repeat(6000) + &"gato late cão late ".repeat(50))).unwrap();
    let space = train(&corpus, &Settings { sample: 0.0, epochs: 20, ..small(Method::Skipgram) }).unwrap();
    assert!(space.cosine("gato", "cão").unwrap() > 0.9);
}

#[test]
fn negatives_are_drawn_with_their_probabilities() {
    let counts = [1000, 81, 16, 1, 256];
    let chances = noise_probabilities(&counts, 0.75);
    assert!((chances[1] / chances[2] - 27.0 / 8.0).abs() < 1e-9);
    let (noise, mut draws, mut drawn) = (Noise::new(&counts, 0.75), Draws::new(Random::new(0)), [0.0; 5]);
    (0..200_000).for_each(|_| drawn[draws.next(&noise) as usize] += 1.0 / 200_000.0);
    assert!(drawn.iter().zip(chances).all(|(share, chance)| (share - chance).abs() < 0.003), "{drawn:?}");
}

#[test]
fn the_simd_sigmoid_is_the_sigmoid() {
    for score in (-4000..4000).map(|step| step as f32 / 100.0) {
        assert!((f64::from(sigmoid(score)) - 1.0 / (1.0 + f64::from(-score).exp())).abs() < 2e-6, "{score}");
    }
}
