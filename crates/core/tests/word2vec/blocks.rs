//! Block order: the same digits from any number of workers.

use tiquira_core::Space;
use tiquira_core::text::{Corpus, Reading};
use tiquira_core::train::word2vec::blocks::{Schedule, Shard, suits_blocks};
use tiquira_core::train::{Method, Settings, train, vocabulary_for};

use crate::common::wikipedia;

fn first_words(words: usize) -> Corpus {
    Corpus::read(&wikipedia(), Reading { max_words: Some(words as _), ..Reading::default() }).unwrap()
}

fn train_with(workers: usize, corpus: &Corpus, settings: &Settings) -> Space {
    let mut schedule = Schedule::new(corpus, vocabulary_for(corpus, settings).unwrap(), settings).unwrap();
    let mut shards: Vec<Shard> = (0..workers)
        .map(|worker| Shard::new(schedule.counts(), settings, worker, workers).unwrap())
        .collect();
    while let Some(stretch) = schedule.next_stretch() {
        shards.iter_mut().for_each(|shard| shard.begin(&stretch));
        while let Some(partners) =
            shards.iter_mut().map(Shard::train).collect::<Vec<_>>().into_iter().collect::<Option<Vec<_>>>()
        {
            let held: Vec<Vec<f32>> = shards.iter_mut().map(|shard| shard.outputs().to_vec()).collect();
            for (worker, &partner) in partners.iter().enumerate() {
                assert_eq!(partners[partner], worker);
                shards[worker].outputs().copy_from_slice(&held[partner]);
            }
        }
    }
    schedule.space(&shards.iter().flat_map(Shard::inputs).copied().collect::<Vec<_>>()).unwrap()
}

#[test]
fn one_worker_or_eight_reach_the_same_digits() {
    let corpus = first_words(200_000);
    for (negative, dimensions) in [(5, 10), (7, 23)] {
        let settings = Settings { negative, dimensions, epochs: 1, ..Settings::new(Method::Skipgram) };
        let alone = train(&corpus, &settings).unwrap();
        for workers in [1, 2, 4, 8] {
            assert_eq!(
                train_with(workers, &corpus, &settings).vectors(),
                alone.vectors(),
                "{workers} workers"
            );
        }
    }
}

#[test]
fn a_short_text_keeps_its_order() {
    let settings = Settings::new(Method::Skipgram);
    for (words, in_blocks) in [(199_999, false), (200_000, true)] {
        let corpus = first_words(words);
        assert_eq!(suits_blocks(&corpus, &vocabulary_for(&corpus, &settings).unwrap(), &settings), in_blocks);
    }
}
