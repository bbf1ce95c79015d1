//! The counting chain against the lesson's figures, a naive count, the SVD's laws and NumPy.

#[path = "../common/mod.rs"]
mod common;
mod exact_svd;
mod lesson;
mod maps;
mod naive;
mod numpy;

use proptest::prelude::*;

/// Lines of one-letter words, from so few letters that repeats, ties and lone words are common.
fn small_corpus() -> impl Strategy<Value = String> {
    (1..16u8).prop_flat_map(|letters| {
        let word = (0..letters).prop_map(|letter| char::from(b'a' + letter).to_string());
        let sentence = prop::collection::vec(word, 1..9).prop_map(|words| words.join(" "));
        prop::collection::vec(sentence, 1..12).prop_map(|sentences| sentences.join("\n"))
    })
}

#[track_caller]
fn assert_close(found: impl Into<f64>, wanted: impl Into<f64>, tolerance: f64) {
    let (found, wanted) = (found.into(), wanted.into());
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}
