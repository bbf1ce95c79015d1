//! Training in the order of the text: take an example, choose its rows, update.

use super::ngram_rows::NgramRows;
use super::pace::{LossMeter, Pace};
use super::{Draws, Examples, Hidden, Noise, Objective, Update, Weights, Windows};
use crate::text::{Corpus, Vocabulary};
use crate::train::{Method, Progress, Rows, Settings, Trainer, blame_learning_rate, check_model_size};
use crate::{Error, Random, Result, Space};

/// A clone resumes exactly where the original stood.
#[derive(Clone)]
pub struct Word2Vec {
    pub vocabulary: Vocabulary,
    pub weights: Weights,
    pub examples: Examples,
    /// The latest update, with its intermediate values.
    pub update: Update,
    hidden: Hidden,
    settings: Settings,
    ngrams: Option<NgramRows>,
    noise: Noise,
    draws: Draws,
    random: Random,
    pace: Pace,
}

impl Word2Vec {
    pub fn new(
        corpus: &Corpus,
        vocabulary: Vocabulary,
        settings: &Settings,
        objective: Objective,
    ) -> Result<Self> {
        settings.validate()?;
        let vocabulary = vocabulary.require(2)?;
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
        let scored = if objective == Objective::Softmax { words } else { 1 + settings.negative as usize };
        Ok(Self {
            weights: Weights { input, output: Rows::zeros(words, dimensions)? },
            examples: Examples::new(
                windows,
                if settings.method == Method::Skipgram { 1 } else { usize::MAX },
            ),
            update: Update::new(objective, scored, dimensions)?,
            hidden: Hidden::new(dimensions)?,
            noise: Noise::new(vocabulary.counts(), settings.noise_exponent),
            draws: Draws::new(Random::stream(settings.seed, [0; 3])),
            settings: settings.clone(),
            pace: Pace::new(settings, corpus.tokens().len()),
            vocabulary,
            ngrams,
            random,
        })
    }

    /// Makes one update, or in fastText those of one window. False once the last epoch is over.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        if !self.examples.advance(&mut self.random) {
            return false;
        }
        self.update.rate = self.pace.rate(self.examples.windows.epochs_done());
        let (inputs, true_words) = rows_of(&self.examples, self.settings.method, self.ngrams.as_ref());
        let has_a_row_twice =
            self.ngrams.as_ref().is_some_and(|ngrams| ngrams.repeats(*self.examples.windows.centre()));
        for true_words in true_words.chunks(if has_a_row_twice { 1 } else { true_words.len() }) {
            let choose = |update: &mut Update, word| update.choose(word, &self.noise, &mut self.draws);
            self.hidden.learn(&mut self.weights, inputs, true_words, &mut self.update, choose);
        }
        true
    }

    /// The rows of W whose mean was h in the latest update. A word that is twice in the window is here twice.
    pub fn inputs(&self) -> &[u32] {
        rows_of(&self.examples, self.settings.method, self.ngrams.as_ref()).0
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
        let mut meter = LossMeter::default();
        for _ in 0..budget {
            if !self.advance() {
                break;
            }
            meter.note(&self.update);
        }
        self.pace.progress(self.examples.windows.epochs_done(), meter)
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
