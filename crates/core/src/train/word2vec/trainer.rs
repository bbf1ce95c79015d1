//! The training loop: take an example, choose its rows, update.

use super::ngram_rows::NgramRows;
use super::sharing::Sharing;
use super::{Draws, Examples, Noise, Update, Weights, Windows};
use crate::text::{Corpus, Vocabulary};
use crate::train::{Method, Progress, Rows, Settings, Trainer, blame_learning_rate, check_model_size};
use crate::{Error, Random, Result, Space};

/// The learning rate falls in a straight line to this share of its start: from 0.025 to 0.0001.
const FINAL_RATE_SHARE: f64 = 0.004;

/// The loss costs a logarithm a row, so it is measured on one update in this many.
const LOSS_EVERY: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Objective {
    NegativeSampling,
    Softmax,
}

/// A clone resumes exactly where the original stood.
#[derive(Clone)]
pub struct Word2Vec {
    pub vocabulary: Vocabulary,
    pub weights: Weights,
    pub examples: Examples,
    /// The latest update, with its intermediate values.
    pub update: Update,
    settings: Settings,
    objective: Objective,
    ngrams: Option<NgramRows>,
    draws: Draws,
    sharing: Sharing,
    random: Random,
    fall_an_epoch: f64,
    tokens: usize,
}

impl Word2Vec {
    pub fn new(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Self> {
        let sharing = Sharing::for_lab(settings.method, vocabulary.len());
        Self::build(corpus, vocabulary, settings, Objective::NegativeSampling, sharing)
    }

    /// Trains on one pair at a time, whatever the size of the vocabulary: the form that is taught.
    pub fn pair_by_pair(
        corpus: &Corpus,
        vocabulary: Vocabulary,
        settings: &Settings,
        objective: Objective,
    ) -> Result<Self> {
        settings.validate()?;
        Self::build(corpus, vocabulary.require(2)?, settings, objective, Sharing::NONE)
    }

    fn build(
        corpus: &Corpus,
        vocabulary: Vocabulary,
        settings: &Settings,
        objective: Objective,
        sharing: Sharing,
    ) -> Result<Self> {
        let (words, dimensions) = (vocabulary.len(), settings.dimensions as usize);
        let ngrams = (settings.method == Method::Fasttext)
            .then(|| NgramRows::new(vocabulary.words(), settings.ngram_scheme()));
        let input_rows = ngrams.as_ref().map_or(words, NgramRows::rows);
        check_model_size(input_rows, settings)?;
        let mut random = Random::new(settings.seed);
        let input = Rows::random(input_rows, dimensions, &mut random)?;
        let windows = Windows::new(corpus, &vocabulary, settings, &mut random);
        if !windows.has_pairs() {
            return Err(Error::NoPairs);
        }
        Ok(Self {
            weights: Weights { input, output: Rows::zeros(words, dimensions)? },
            examples: Examples::new(
                windows,
                if settings.method == Method::Cbow { usize::MAX } else { sharing.pairs_an_update },
            ),
            update: Update::new(words, dimensions)?,
            draws: Draws::new(Noise::new(vocabulary.counts(), settings.noise_exponent)),
            sharing,
            settings: settings.clone(),
            fall_an_epoch: settings.learning_rate * (1.0 - FINAL_RATE_SHARE) / f64::from(settings.epochs),
            tokens: corpus.tokens().len(),
            vocabulary,
            objective,
            ngrams,
            random,
        })
    }

    /// Makes one update. False once the last epoch is over.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        if !self.examples.advance(&mut self.random) {
            return false;
        }
        let fall = self.fall_an_epoch * self.examples.windows.epochs_done();
        self.update.rate = (self.settings.learning_rate - fall) as f32;
        let (inputs, true_words) = rows_of(&self.examples, self.settings.method, self.ngrams.as_ref());
        let outputs = &mut self.update.outputs;
        match self.objective {
            Objective::NegativeSampling => {
                let (count, weight) =
                    self.sharing.negatives(true_words.len(), self.settings.negative as usize);
                let mut seen = 0;
                outputs.choose(true_words, count, weight, || {
                    seen += 1;
                    self.draws.peek(seen - 1, &mut self.random)
                });
                self.draws.pass(seen.div_ceil(self.sharing.updates_a_draw));
            }
            Objective::Softmax => {
                let mut others = (0..).filter(|word| !true_words.contains(word));
                outputs.choose(true_words, self.vocabulary.len() - 1, 1.0, || others.next().unwrap_or(0));
            }
        }
        self.update.forward(&self.weights, inputs, self.objective);
        self.update.descend(&mut self.weights, inputs);
        true
    }

    /// The rows of W whose mean was h in the latest update. A word that is twice in the window is here twice.
    pub fn inputs(&self) -> &[u32] {
        rows_of(&self.examples, self.settings.method, self.ngrams.as_ref()).0
    }

    /// The latest update's loss, for each word that it predicted.
    pub fn loss(&self) -> f32 {
        self.update.loss(self.objective)
            / self.update.outputs.times()[..self.update.outputs.true_words()].iter().sum::<f32>()
    }

    fn fraction(&self) -> f64 {
        self.examples.windows.epochs_done() / f64::from(self.settings.epochs)
    }
}

/// The input rows and the true words of the current example: all that sets the three methods apart.
#[inline]
fn rows_of<'a>(
    examples: &'a Examples,
    method: Method,
    ngrams: Option<&'a NgramRows>,
) -> (&'a [u32], &'a [u32]) {
    let (centre, contexts) = (examples.windows.centre(), examples.contexts());
    match ngrams {
        Some(ngrams) => (ngrams.of(*centre), contexts),
        None if method == Method::Cbow => (contexts, std::slice::from_ref(centre)),
        None => (std::slice::from_ref(centre), contexts),
    }
}

impl Trainer for Word2Vec {
    fn step(&mut self, budget: usize) -> Result<Progress> {
        let (mut loss, mut measured) = (0.0, 0);
        for done in 0..budget {
            if !self.advance() {
                break;
            }
            if done % LOSS_EVERY == 0 {
                loss += self.loss();
                measured += 1;
            }
        }
        if !loss.is_finite() {
            return Err(Error::Diverged { learning_rate: self.settings.learning_rate });
        }
        Ok(Progress {
            fraction: self.fraction(),
            words: self.examples.windows.epochs_done() * self.tokens as f64,
            loss: (measured > 0).then(|| loss / measured as f32),
        })
    }

    fn space(&self) -> Result<Space> {
        let (words, input) = (self.vocabulary.words().clone(), &self.weights.input);
        let space = match &self.ngrams {
            None => Space::from_lexicon(words, input.to_array(0..input.rows())),
            Some(ngrams) => Space::from_lexicon(words, ngrams.word_vectors(input)?)
                .map(|space| space.with_subwords(ngrams.subwords(input))),
        };
        space.map_err(|error| blame_learning_rate(error, &self.settings))
    }
}
