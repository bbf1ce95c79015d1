//! The laws of analogies, directions and sentence means, on random spaces.

use ndarray::{Array2, array};
use proptest::prelude::*;
use tiquira_core::linalg::{add_scaled, dot};
use tiquira_core::map::{MapMethod, MapSettings, Mapper, analogy_point};
use tiquira_core::space::Direction;
use tiquira_core::{Error, Space};

use crate::common::seeded;
use crate::search::random_space;

const INPUTS: [&str; 3] = ["w2", "w3", "w4"];
const PAIRS: [[&str; 2]; 2] = [["w2", "w3"], ["w4", "w5"]];

fn compass() -> Space {
    let words = ["east", "north", "west", "south"].map(String::from).to_vec();
    Space::new(words, array![[2.0, 0.0], [0.0, 3.0], [-1.0, 0.0], [0.0, -5.0]]).unwrap()
}

#[test]
fn offsets_and_directions_are_of_unit_vectors() {
    let space = compass();
    let angle = space.offset_angle(["east", "west"], ["north", "west"]).unwrap();
    assert!((angle.degrees - 45.0).abs() < 1e-3 && (angle.sine - angle.cosine).abs() < 1e-6);

    let plane = space.two_directions(&[["east", "west"]], &[["north", "south"]], &["south"]).unwrap();
    let south = &plane.words[0];
    assert_eq!((plane.cosine, south.first, south.second, south.change), (0.0, 0.0, -1.0, -1.0));

    let leaning = &space.leanings(&[["east", "west"], ["north", "south"]], &["east"], &[]).unwrap()[0];
    assert_eq!(leaning.by_pair, [1.0, 0.0]);
    assert!((leaning.lean - 0.5f32.sqrt()).abs() < 1e-6);

    let upright = [["north", "south"]];
    let level = space.leanings(&[["east", "south"]], &["east", "north"], &upright).unwrap();
    assert!((level[0].lean - 1.0).abs() < 1e-6 && level[1].by_pair[0].abs() < 1e-6);
    assert!(space.leanings(&upright, &["east"], &upright).is_err());
}

#[test]
fn a_pair_does_not_count_towards_its_own_agreement() {
    assert_eq!(compass().offset_agreement(&[["east", "west"], ["north", "south"]]).unwrap(), [0.0, 0.0]);
}

#[test]
fn words_that_cancel_out_give_no_direction() {
    let space = compass();
    for pairs in [&[][..], &[["east", "east"]], &[["east", "north"], ["north", "east"]]] {
        assert_eq!(Direction::new(&space, pairs).err(), Some(Error::NoDirection));
    }
    assert_eq!(space.offset_angle(["east", "east"], ["north", "west"]).unwrap_err(), Error::NoDirection);
}

#[test]
fn a_word_that_is_all_direction_has_no_neighbours_after_its_removal() {
    let removal = compass().removal(&[["east", "west"]], &["east", "north"], 3).unwrap();
    assert!(removal.words[0].after.is_empty());
    assert_eq!(removal.words[1].after.iter().map(|found| &found.word).collect::<Vec<_>>(), ["south"]);
    assert_eq!(removal.correlation, None);
}

#[test]
fn a_sentence_is_the_mean_of_its_known_words() {
    let compared = compass().two_sentences("East, then north!", "nowhere");
    let [first, second] = &compared.sentences;
    assert_eq!((&first.mean[..], &first.missing[..]), (&[1.0, 1.5][..], &["then".to_owned()][..]));
    assert!(second.words.is_empty() && compared.cosine.is_none());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_three_terms_add_up_to_the_searchs_score(dimensions in 2..40usize, seed: u32) {
        let space = random_space(30, dimensions, seed);
        let found = space.analogy("w2", "w3", "w4", false, 5).unwrap();
        let words: Vec<&str> = found.iter().map(|found| found.word.as_str()).collect();
        for (candidate, found) in space.analogy_trace(INPUTS, &words).unwrap().candidates.iter().zip(&found) {
            prop_assert!((candidate.terms.iter().sum::<f32>() - found.cosine).abs() < 1e-4);
            prop_assert!((candidate.score - found.cosine).abs() < 1e-5);
        }
    }

    #[test]
    fn on_a_pca_map_an_analogy_closes_a_parallelogram(dimensions in 2..40usize, seed: u32) {
        let space = random_space(12, dimensions, seed);
        let words: Vec<&str> = space.words().iter().skip(2).collect();
        let points = Mapper::of_words(&space, &words, MapSettings::default()).unwrap().map().points;
        for (axis, found) in analogy_point(&space, INPUTS, &words).unwrap().into_iter().enumerate() {
            prop_assert!((points[0][axis] - points[1][axis] + points[2][axis] - found).abs() < 1e-4);
        }
    }

    #[test]
    fn a_map_names_the_dot_that_is_really_nearest(dimensions in 3..20usize, seed: u32) {
        let space = random_space(80, dimensions, seed);
        let words: Vec<&str> = space.words().iter().skip(2).collect();
        let settings = MapSettings { method: MapMethod::Solid, ..MapSettings::default() };
        let map = Mapper::of_words(&space, &words, settings).unwrap().map();
        let solid = map.solid.unwrap();
        let nearest = |word: usize, lift: f32| {
            let place = |at: usize| [map.points[at][0], map.points[at][1], lift * solid.heights[at]];
            let distance = |other| place(word).iter().zip(place(other)).map(|(a, b)| (a - b).powi(2)).sum::<f32>();
            (0..words.len()).filter(|&other| other != word).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        for (word, &found) in map.nearest_on_map.iter().enumerate() {
            prop_assert_eq!(Some(found), nearest(word, 0.0));
        }
        prop_assert_eq!(solid.kept, (0..words.len()).filter(|&word| nearest(word, 1.0) == Some(map.nearest[word])).count());
        prop_assert!(solid.variance > map.variance.unwrap());
    }

    #[test]
    fn removal_finds_the_neighbours_of_a_space_rebuilt_without_the_direction(dimensions in 4..30usize, seed: u32) {
        let space = random_space(60, dimensions, seed);
        let direction = Direction::new(&space, &PAIRS).unwrap();
        let without = |row: usize| {
            let mut vector = space.row(row).to_vec();
            add_scaled(&mut vector, -dot(space.row(row), direction.vector()), direction.vector());
            vector
        };
        let vectors = Array2::from_shape_vec((60, dimensions), (0..60).flat_map(without).collect()).unwrap();
        let rebuilt = Space::new(space.words().to_vec(), vectors).unwrap();
        for word in space.removal(&PAIRS, &["w2", "w9", "w30"], 8).unwrap().words {
            prop_assert!(word.lean_after.abs() < 1e-5);
            prop_assert_eq!(word.after.len(), 8);
            for (found, expected) in word.after.iter().zip(rebuilt.neighbours(&word.word, 8).unwrap()) {
                prop_assert!((found.cosine - expected.cosine).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn the_order_of_its_words_never_changes_a_sentence(
        shuffled in Just((0..12).map(|row| format!("w{row}")).collect::<Vec<_>>()).prop_shuffle(), seed: u32,
    ) {
        let space = random_space(12, 9, seed);
        let sorted = space.words().to_vec().join(" ");
        prop_assert!(space.two_sentences(&sorted, &shuffled.join(" ")).identical);
        prop_assert!(!space.two_sentences(&sorted, &shuffled[1..].join(" ")).identical);
    }
}
