//! A small training run that can be visited at any update: go to the checkpoint before it, and replay.

use serde::{Deserialize, Serialize};

use super::examples::fixed_windows;
use super::snapshot::Watch;
use tiquira_core::Quantity;
use tiquira_core::count::Counts;
use tiquira_core::text::{Corpus, Vocabulary};
use tiquira_core::train::word2vec::{Objective, Word2Vec};
use tiquira_core::train::{Method, Settings};
use tiquira_core::{Error, Result};

/// More words than this can't be read off a screen.
const MAX_WORDS: usize = 200;

/// A longer text gets fewer epochs, so that a run scores about this many rows at most and is ready at once.
const MAX_ROWS_SCORED: usize = 5_000_000;

const CHECKPOINTS: usize = 100;

/// A run has diverged when an epoch's loss is this many times that of the untrained model.
const DIVERGED: f32 = 2.0;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunSettings {
    pub cbow: bool,
    /// In place of negative sampling.
    pub softmax: bool,
    pub dimensions: u32,
    pub window: u32,
    pub negative: u32,
    pub exponent: f64,
    pub rate: f64,
    pub epochs: u32,
    pub seed: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub words: Vec<String>,
    pub updates: usize,
    pub updates_per_epoch: usize,
    /// As planned: fewer than asked for when the text is long.
    pub epochs: u32,
    /// The untrained model's loss, and then each epoch's mean.
    pub losses: Vec<f32>,
    /// The loss blew up, and the run ends where it did.
    pub diverged: bool,
}

pub struct Run {
    pub summary: RunSummary,
    pub(super) settings: Settings,
    pub(super) corpus: Corpus,
    pub(super) watch: Watch,
    checkpoints: Vec<Word2Vec>,
    updates_per_checkpoint: usize,
}

impl Run {
    /// Trains to the end once. `pairs` lists, two by two, the words whose cosines are to be followed.
    pub fn new(text: &str, chosen: &RunSettings, pairs: &[String]) -> Result<Self> {
        let corpus = Corpus::from_text(text)?;
        let vocabulary = Vocabulary::new(&corpus, 1).require(1)?;
        let words = vocabulary.len();
        Error::check_size(Quantity::MapWords, words as u64, MAX_WORDS)?;
        if words < 2 {
            return Err(Error::TooFewWords { found: words, needed: 2 });
        }
        let mut settings = Settings {
            dimensions: chosen.dimensions,
            negative: chosen.negative,
            noise_exponent: chosen.exponent,
            learning_rate: chosen.rate,
            seed: chosen.seed,
            ..fixed_windows(if chosen.cbow { Method::Cbow } else { Method::Skipgram }, chosen.window)
        };
        let (objective, rows) = if chosen.softmax {
            (Objective::Softmax, words)
        } else {
            (Objective::NegativeSampling, chosen.negative as usize + 1)
        };
        let mut trial = Word2Vec::new(&corpus, vocabulary.clone(), &settings, objective)?;
        trial.advance();
        let untrained = trial.update.loss();
        let per_epoch = 1 + std::iter::from_fn(|| trial.advance().then_some(())).count();
        settings.epochs = chosen.epochs.min((MAX_ROWS_SCORED / (per_epoch * rows)).max(1) as u32);

        let mut model = Word2Vec::new(&corpus, vocabulary, &settings, objective)?;
        let planned = per_epoch * settings.epochs as usize;
        let updates_per_checkpoint = planned.div_ceil(CHECKPOINTS);
        let (mut checkpoints, mut losses) = (vec![model.clone()], vec![untrained]);
        let (mut updates, mut sum, mut diverged) = (0, 0.0, false);
        while !diverged && model.advance() {
            updates += 1;
            sum += model.update.loss();
            diverged = sum > DIVERGED * untrained * per_epoch as f32;
            if diverged || updates % per_epoch == 0 {
                losses.push(std::mem::take(&mut sum) / ((updates - 1) % per_epoch + 1) as f32);
            }
            if updates % updates_per_checkpoint == 0 {
                checkpoints.push(model.clone());
            }
        }
        let (words, epochs) = (model.vocabulary.words().to_vec(), settings.epochs);
        Ok(Self {
            summary: RunSummary { words, updates, updates_per_epoch: per_epoch, epochs, losses, diverged },
            watch: Watch::new(&model, pairs),
            settings,
            corpus,
            checkpoints,
            updates_per_checkpoint,
        })
    }

    /// The pair that the explanations follow: two neighbours from the middle of the first sentence.
    pub(super) fn lead_pair(&self, vocabulary: &Vocabulary) -> [u32; 2] {
        let sentence = self.corpus.sentences().find(|sentence| sentence.len() > 1).expect("a run has pairs");
        let middle = (sentence.len() / 2).min(sentence.len() - 2);
        [middle, middle + 1].map(|at| vocabulary.index_of_token(sentence[at]))
    }

    /// For each word, whether the text ever puts it in a window of this one. The word itself counts too.
    pub(super) fn companions(&self, word: u32, vocabulary: &Vocabulary) -> Vec<bool> {
        let counts =
            Counts::new(&self.corpus, vocabulary.clone(), self.settings.window).expect("a run has pairs");
        let mut met: Vec<bool> =
            counts.cooccurrences.dense_row(word as usize).iter().map(|&n| n > 0.0).collect();
        met[word as usize] = true;
        met
    }

    /// The model after so many updates, or at the end if the run has fewer.
    pub fn after(&self, updates: usize) -> Word2Vec {
        let updates = updates.min(self.summary.updates);
        let mut model = self.checkpoints[updates / self.updates_per_checkpoint].clone();
        for _ in 0..updates % self.updates_per_checkpoint {
            model.advance();
        }
        model
    }
}
