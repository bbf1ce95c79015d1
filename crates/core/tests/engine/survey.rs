//! What the lab shows besides vectors, against counts made by hand and the lesson's figures.

use tiquira_core::count::Counts;
use tiquira_core::space::NgramScheme;
use tiquira_core::text::{Corpus, DocumentUnit, Documents, Vocabulary};
use tiquira_core::train::{Method, Settings};
use tiquira_trace::survey::{Census, DocumentColumns, DocumentSplit, SharedNgrams, SparsitySample};

const SCHEME: NgramScheme = NgramScheme { shortest: 3, longest: 5, buckets: 1 };

#[test]
fn a_census_ranks_the_words_and_cuts_at_the_minimum() {
    let census = Census::new(&Corpus::from_text("c b a\na b a d").unwrap(), 2).unwrap();
    assert_eq!(census.words, ["a", "b", "c", "d"]);
    assert_eq!(census.counts, [3, 2, 1, 1]);
    assert_eq!((census.tokens, census.kept, census.kept_tokens), (7, 2, 5));
    assert!(Census::new(&Corpus::from_text("…").unwrap(), 1).is_err());
}

#[test]
fn latiu_and_latido_share_six_ngrams() {
    let pieces = SharedNgrams::new(SCHEME, "latiu", "latido");
    assert_eq!(pieces.first.len(), 12);
    assert_eq!(pieces.shared, ["<la", "lat", "ati", "<lat", "lati", "<lati"]);
}

#[test]
fn a_repeated_ngram_is_shared_once_and_a_blank_word_has_none() {
    assert_eq!(SharedNgrams::new(SCHEME, "banana", "canal").shared, ["ana"]);
    assert!(SharedNgrams::new(NgramScheme { shortest: 1, ..SCHEME }, "a", " ").second.is_empty());
}

#[test]
fn a_small_matrix_is_sampled_whole() {
    let corpus = Corpus::from_text("a b a\na c").unwrap();
    let counts = Counts::new(&corpus, Vocabulary::new(&corpus, 1), 1).unwrap();
    let sample = SparsitySample::new(&counts, 100);
    assert_eq!(sample.words, ["a", "b", "c"]);
    assert_eq!(sample.cells, [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1]]);
}

#[test]
fn columns_are_alike_only_through_shared_documents() {
    let corpus = Corpus::from_text("car road\nauto road\ncar road\ntea cup").unwrap();
    let settings = Settings { min_count: 1, ..Settings::new(Method::Lsa) };
    let columns = DocumentColumns::new(&corpus, &settings).unwrap();
    let unit = Documents::Unit(DocumentUnit::Sentences);
    assert_eq!(columns.split(), DocumentSplit { unit, documents: 4 });
    assert_eq!(columns.pair("car", "road").unwrap().documents, [2, 3, 2]);
    assert_eq!(columns.pair("car", "auto").unwrap().cosine, 0.0);
    assert!((columns.pair("tea", "cup").unwrap().cosine - 1.0).abs() < 1e-6);
    assert!(columns.pair("car", "bus").is_err());
}
