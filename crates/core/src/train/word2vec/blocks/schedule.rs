//! The part of block order that one worker does for all: cutting the text into stretches, and putting the
//! vectors together again.

use ndarray::Array2;

use super::{PARTS, Shard, dealt};
use crate::count::{END, Stream};
use crate::text::{Corpus, Vocabulary};
use crate::train::word2vec::pace::Pace;
use crate::train::{Progress, Settings, blame_learning_rate};
use crate::{Error, Random, Result, Space};

/// Words of the text. Between stretches W′ travels, so a very large vocabulary gets longer ones.
/// Three times as long costs a tenth of the analogies: a common word then meets one part for too long.
const SHORTEST_STRETCH: usize = 60_000;
const STRETCH_A_WORD: usize = 2;

/// The rate is steady within a stretch, and every word should meet every part many times.
const FEWEST_STRETCHES: usize = 64;

/// What every worker needs to train on one stretch. It travels as numbers: the fields in order, then the tokens.
pub(super) struct Stretch<'a> {
    pub number: u32,
    pub rate: f32,
    /// Where in `tokens` its centre words are. The rest are there to be contexts.
    pub centres: std::ops::Range<usize>,
    /// As dealt, with an [`END`] at each end.
    pub tokens: &'a [u32],
}

impl<'a> Stretch<'a> {
    pub fn read(numbers: &'a [u32]) -> Self {
        let (&[number, rate, first, end], tokens) = numbers.split_first_chunk().expect("a schedule wrote it");
        Self { number, rate: f32::from_bits(rate), centres: first as usize..end as usize, tokens }
    }
}

pub struct Schedule {
    vocabulary: Vocabulary,
    settings: Settings,
    whole: Stream,
    keep: Vec<f32>,
    /// What subsampling left of the text in this epoch.
    text: Stream,
    random: Random,
    pace: Pace,
    an_epoch: usize,
    done: usize,
}

impl Schedule {
    pub fn new(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Self> {
        let whole = Stream::without_gaps(corpus, &vocabulary);
        if !whole.has_pairs() {
            return Err(Error::NoPairs);
        }
        let length = SHORTEST_STRETCH.max(STRETCH_A_WORD * vocabulary.len());
        Ok(Self {
            an_epoch: whole
                .tokens()
                .len()
                .div_ceil(length)
                .max(FEWEST_STRETCHES.div_ceil(settings.epochs as usize)),
            keep: vocabulary.keep_chances(settings.sample),
            text: whole.clone(),
            random: Random::new(settings.seed),
            pace: Pace::new(settings, corpus.tokens().len()),
            settings: settings.clone(),
            done: 0,
            vocabulary,
            whole,
        })
    }

    pub fn counts(&self) -> &[u32] {
        self.vocabulary.counts()
    }

    fn epochs_at(&self, stretches: f64) -> f64 {
        stretches / self.an_epoch as f64
    }

    /// What to give every [`Shard::begin`]. None once the last epoch is over.
    pub fn next_stretch(&mut self) -> Option<Vec<u32>> {
        let (epoch, at) = (self.done / self.an_epoch, self.done % self.an_epoch);
        if epoch == self.settings.epochs as usize {
            return None;
        }
        if at == 0 {
            self.whole.subsample_into(&mut self.text, &self.keep, &mut self.random);
        }
        let (tokens, reach) = (self.text.tokens(), self.settings.window as usize);
        let [first, end] =
            [at, at + 1].map(|at| (tokens.len() as u64 * at as u64 / self.an_epoch as u64) as usize);
        let from = first.saturating_sub(reach);
        let rate = self.pace.rate(self.epochs_at(self.done as f64 + 0.5));
        let mut numbers =
            vec![self.done as u32, rate.to_bits(), (1 + first - from) as u32, (1 + end - from) as u32, END];
        let window = &tokens[from..tokens.len().min(end + reach)];
        numbers.extend(window.iter().map(|&token| if token == END { END } else { dealt(token) }));
        numbers.push(END);
        self.done += 1;
        Some(numbers)
    }

    /// As far as `shard` has trained, with the loss of its own blocks since the last call.
    pub fn progress(&self, shard: &mut Shard) -> Result<Progress> {
        let (stretches, meter) = shard.report();
        self.pace.progress(self.epochs_at(stretches as f64), meter)
    }

    /// `inputs` is every worker's [`Shard::inputs`], one after another.
    pub fn space(&self, inputs: &[f32]) -> Result<Space> {
        let (words, dimensions) = (self.vocabulary.len(), self.settings.dimensions as usize);
        let part_rows = words.div_ceil(PARTS);
        let stride = inputs.len() / (PARTS * part_rows);
        let mut values = Vec::new();
        values.try_reserve_exact(words * dimensions)?;
        for place in (0..words as u32).map(|word| dealt(word) as usize) {
            values.extend_from_slice(
                &inputs[(place % PARTS * part_rows + place / PARTS) * stride..][..dimensions],
            );
        }
        let vectors = Array2::from_shape_vec((words, dimensions), values).expect("each word has a row");
        Space::from_lexicon(self.vocabulary.words().clone(), vectors)
            .map_err(|error| blame_learning_rate(error, &self.settings))
    }
}
