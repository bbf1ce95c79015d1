//! Data and helpers for the tests. Each test binary uses only some of them.
#![allow(dead_code)]

use std::io::Read;
use std::sync::LazyLock;

use ndarray::Array2;
use proptest::test_runner::{Config, RngSeed};
use tiquira_core::Space;
use tiquira_core::formats::read_vectors;
use tiquira_core::linalg::Svd;
use tiquira_core::text::{Corpus, Reading};
use tiquira_core::train::Rows;

pub const TOY: &str = include_str!("../../../../assets/toy-corpus.txt");

fn from_environment(name: &str) -> Vec<u8> {
    let path = std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run `cargo xtask test`"));
    std::fs::read(path).unwrap()
}

fn text(bytes: &[u8]) -> String {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return String::from_utf8(bytes.to_vec()).unwrap();
    }
    let mut text = String::new();
    flate2::read::GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

pub fn glove() -> &'static Space {
    static GLOVE: LazyLock<Space> =
        LazyLock::new(|| read_vectors(&from_environment("TIQUIRA_GLOVE")).unwrap());
    &GLOVE
}

/// The first million words.
pub fn text8() -> &'static Corpus {
    static TEXT8: LazyLock<Corpus> = LazyLock::new(|| {
        let reading = Reading { max_words: Some(1_000_000), ..Reading::default() };
        Corpus::read(&text(&from_environment("TIQUIRA_TEXT8")), reading).unwrap()
    });
    &TEXT8
}

pub fn wikipedia() -> String {
    text(include_bytes!("../../../../assets/wikipedia.txt.gz"))
}

pub fn questions() -> String {
    text(include_bytes!("../../../../assets/questions-en.txt.gz"))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// U·Σ·Vᵀ: the closest matrix of this rank.
pub fn reconstruction(svd: &Svd) -> Array2<f32> {
    svd.coordinates.dot(&svd.directions.t())
}

pub fn listed(table: &Rows) -> Vec<Vec<f32>> {
    table.to_array(0..table.rows()).outer_iter().map(|row| row.to_vec()).collect()
}

pub fn largest_gap(table: &Rows, other: &[Vec<f32>]) -> f32 {
    let gaps = listed(table).concat().into_iter().zip(other.concat()).map(|(a, b)| (a - b).abs());
    gaps.max_by(f32::total_cmp).unwrap()
}

/// Each animal is closer to the other animal than to either vehicle, and so is each vehicle to the other.
pub fn parts_animals_from_vehicles(cosine: impl Fn(&str, &str) -> f32) -> bool {
    let within = cosine("gato", "cachorro").min(cosine("carro", "automóvel"));
    ["gato", "cachorro"]
        .iter()
        .all(|animal| ["carro", "automóvel"].iter().all(|vehicle| cosine(animal, vehicle) < within))
}
