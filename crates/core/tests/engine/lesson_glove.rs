//! The figures that the lesson prints for GloVe 6B 50d, over all 400,000 words.

use tiquira_core::map::{MapMethod, MapSettings, Mapper, WordMap};
use tiquira_core::space::Neighbour;

use crate::common::glove;

const GENDER: [[&str; 2]; 8] = [
    ["he", "she"],
    ["man", "woman"],
    ["father", "mother"],
    ["brother", "sister"],
    ["king", "queen"],
    ["boy", "girl"],
    ["son", "daughter"],
    ["his", "her"],
];

const LAB_WORDS: &str = "king queen man woman prince princess paris france rome italy tokyo japan berlin germany \
    car truck bus train dog cat horse cow apple banana mango orange walk walked swim swam run ran";

fn printed(found: &[Neighbour]) -> String {
    found
        .iter()
        .map(|Neighbour { word, cosine }| format!("{word} {cosine:.2}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn map(words: &[&str], method: MapMethod, seed: u32) -> WordMap {
    let mut mapper =
        Mapper::of_words(glove(), words, MapSettings { method, perplexity: None, seed }).unwrap();
    assert!(mapper.step(usize::MAX));
    mapper.map()
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn five_neighbour_lists() {
    for (word, expected) in [
        ("car", "truck 0.92, cars 0.89, vehicle 0.88, driver 0.85, driving 0.84"),
        ("mango", "pineapple 0.91, guava 0.90, papaya 0.89, pear 0.85, coconut 0.85"),
        ("doctor", "nurse 0.80, physician 0.80, patient 0.76, child 0.76, teacher 0.75"),
        ("brazil", "portugal 0.88, argentina 0.87, rica 0.84, spain 0.83, costa 0.83"),
        ("python", "reticulated 0.69, spamalot 0.66, php 0.64, owl 0.63, mouse 0.63"),
    ] {
        assert_eq!(printed(&glove().neighbours(word, 5).unwrap()), expected);
    }
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn similarities() {
    for (a, b, expected) in [
        ("car", "automobile", "0.70"),
        ("coffee", "tea", "0.81"),
        ("doctor", "physician", "0.80"),
        ("hot", "cold", "0.80"),
        ("good", "bad", "0.80"),
        ("love", "hate", "0.65"),
        ("car", "banana", "0.22"),
        ("doctor", "guitar", "0.28"),
        ("bank", "money", "0.64"),
        ("bank", "river", "0.41"),
    ] {
        assert_eq!(format!("{:.2}", glove().cosine(a, b).unwrap()), expected, "{a}–{b}");
    }
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn one_sense_takes_all_ten_neighbours() {
    for (word, expected) in [
        ("bank", "banks securities banking investment exchange financial credit lender capital brokerage"),
        ("apple", "blackberry chips iphone microsoft ipad pc ipod intel ibm software"),
    ] {
        let found: Vec<_> =
            glove().neighbours(word, 10).unwrap().into_iter().map(|found| found.word).collect();
        assert_eq!(found.join(" "), expected);
    }
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn twelve_analogies_with_seven_hits() {
    let (mut answers, mut hits) = (Vec::new(), 0);
    for line in include_str!("../../../../assets/lesson-analogies.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        answers.extend(glove().analogy(words[0], words[1], words[2], true, 1).unwrap());
        hits += usize::from(answers.last().unwrap().word == words[3]);
    }
    assert_eq!(
        printed(&answers),
        "queen 0.85, tokyo 0.92, rome 0.87, swam 0.80, faster 0.82, worse 0.90, spanish 0.87, \
         larger 0.92, daughter 0.93, days 0.74, 50,000-square 0.68, amorim 0.71"
    );
    assert_eq!(hits, 7);
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn without_exclusion_the_starting_word_wins() {
    let answers = |a| printed(&glove().analogy(a, "man", "woman", false, 3).unwrap());
    assert_eq!(answers("king"), "king 0.89, queen 0.85, throne 0.77");
    assert_eq!(answers("doctor"), "doctor 0.90, nurse 0.84, child 0.77");
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn offsets_are_related_but_not_parallel() {
    let cosine = |pair| format!("{:.2}", glove().offset_angle(["king", "queen"], pair).unwrap().cosine);
    assert_eq!(cosine(["man", "woman"]), "0.58");
    assert_eq!(cosine(["car", "banana"]), "-0.05");
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn the_bias_table() {
    let table = [
        ("receptionist", -0.31),
        ("homemaker", -0.30),
        ("nurse", -0.30),
        ("hairdresser", -0.25),
        ("librarian", -0.08),
        ("teacher", 0.00),
        ("doctor", 0.03),
        ("accountant", 0.06),
        ("carpenter", 0.09),
        ("lawyer", 0.18),
        ("programmer", 0.19),
        ("engineer", 0.24),
        ("architect", 0.32),
        ("manager", 0.37),
        ("captain", 0.42),
        ("she", -0.19),
        ("woman", -0.29),
        ("man", 0.10),
        ("he", 0.24),
    ];
    let leanings = glove().leanings(&GENDER, &table.map(|(word, _)| word), &[]).unwrap();
    assert_eq!(leanings.len(), table.len());
    for (found, (word, expected)) in leanings.iter().zip(table) {
        assert!((found.lean - expected).abs() <= 0.005, "{word} leans {}", found.lean);
    }
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn pca_of_the_labs_words_loses_the_same_neighbours() {
    let words: Vec<&str> = LAB_WORDS.split(' ').collect();
    let map = map(&words, MapMethod::Pca, 0);
    assert_eq!((format!("{:.2}", map.variance.unwrap()), map.kept), ("0.36".into(), 11));
    let lost = (0..words.len()).filter(|&at| map.nearest[at] != map.nearest_on_map[at]);
    let lost: Vec<String> = lost.map(|at| format!("{}>{}", words[at], words[map.nearest[at]])).collect();
    assert_eq!(
        lost.join(" "),
        "king>prince queen>princess prince>king princess>queen paris>france france>paris rome>italy japan>tokyo \
         berlin>germany germany>berlin car>truck truck>car bus>train cow>dog apple>mango banana>mango \
         orange>banana swim>swam swam>swim run>ran ran>run"
    );
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn tsne_keeps_most_neighbours_of_the_explorers_words() {
    let listed = include_str!("../../../../assets/explorer-words.txt").split_whitespace();
    let words: Vec<&str> = listed.filter(|word| !word.ends_with(':')).collect();
    assert_eq!(words.len(), 143);
    assert_eq!(map(&words, MapMethod::Pca, 0).kept, 18);
    for seed in 0..5 {
        let kept = map(&words, MapMethod::Tsne, seed).kept;
        assert!(kept >= 114, "seed {seed} keeps {kept}");
    }
}
