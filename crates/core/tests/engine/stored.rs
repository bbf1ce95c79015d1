use proptest::prelude::*;
use tiquira_core::Error;
use tiquira_core::formats::stored::{Precision, read, write};
use tiquira_core::text::Corpus;
use tiquira_core::train::{Method, Settings, train};

use crate::common::{TOY, seeded};
use crate::search::random_space;

/// Saved models must open in every later release, so these bytes may never change their meaning.
#[test]
fn version_1_opens() {
    let header = [1u32, 4, 2, 1, 6, 1].map(u32::to_le_bytes).concat();
    let vectors = [0.5f32, -2.0].map(f32::to_le_bytes).concat();
    let ngrams = [3u32, 3, 1, 0].map(u32::to_le_bytes).concat();
    let bytes = [b"TIQV", &header[..], "é\nab\n".as_bytes(), &vectors, &ngrams, &7f32.to_le_bytes()].concat();
    let space = read(&bytes).unwrap();
    assert_eq!(space.words().to_vec(), ["é", "ab"]);
    assert_eq!([space.vector("ab").unwrap()[0], space.vector("z").unwrap()[0]], [-2.0, 7.0]);
    assert_eq!(write(&space, Precision::Single), bytes);
}

#[test]
fn a_newer_version_is_named() {
    assert_eq!(read(b"TIQV\x09\0\0\0").err(), Some(Error::NewerStore { version: 9 }));
}

#[test]
fn fasttext_keeps_its_unseen_words() {
    let settings = Settings { min_count: 1, dimensions: 6, ..Settings::new(Method::Fasttext) };
    let space = train(&Corpus::from_text(TOY).unwrap(), &settings).unwrap();
    let reopened = read(&write(&space, Precision::Single)).unwrap();
    assert_eq!(reopened.vector("gatos").unwrap(), space.vector("gatos").unwrap());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn values_survive_to_their_precision(words in 0..9usize, dimensions in 1..9usize, seed: u32) {
        let space = random_space(words, dimensions, seed);
        let [single, half] = [Precision::Single, Precision::Half].map(|precision| read(&write(&space, precision)).unwrap());
        prop_assert_eq!(single.vectors(), space.vectors());
        prop_assert_eq!(half.words().to_vec(), space.words().to_vec());
        prop_assert!(half.vectors().iter().zip(space.vectors()).all(|(a, b)| (a - b).abs() <= 1e-3));
    }

    #[test]
    fn damage_never_panics_and_a_cut_is_noticed(at: prop::sample::Index, byte: u8) {
        let mut bytes = write(&random_space(4, 3, 0), Precision::Half);
        let at = at.index(bytes.len());
        prop_assert!(read(&bytes[..at]).is_err());
        bytes[at] = byte;
        _ = read(&bytes);
    }
}
