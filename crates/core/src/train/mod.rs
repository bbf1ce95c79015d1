//! From a corpus to a [`Space`], by any [`Method`], in resumable steps.

mod factorise;
mod glove;
mod rows;
mod settings;
pub mod word2vec;

pub use glove::glove_weight;
pub use rows::Rows;
use serde::Serialize;
pub use settings::{MAX_WINDOW, Method, SHORT_TEXT, Settings};

use self::word2vec::{Objective, Word2Vec, blocks};
use crate::error::Quantity;
use crate::text::{Corpus, Vocabulary};
use crate::{Error, Result, Space};

/// Words × dimensions that one model may have. All of text8 at 300 dimensions, with no cut-off, is 76 million.
const MAX_TRAINED_NUMBERS: usize = 100_000_000;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TrainerProgress"))]
pub struct Progress {
    /// From 0 to 1.
    pub fraction: f64,
    /// Words of the corpus gone through so far, counting each epoch.
    pub words: f64,
    /// The mean loss over the last step, for the methods that have one.
    pub loss: Option<f32>,
}

pub trait Trainer {
    /// Does about `budget` more updates. The result never depends on how the work is cut into steps.
    fn step(&mut self, budget: usize) -> Result<Progress>;

    /// The vectors as they stand. They can be read at any time.
    fn space(&self) -> Result<Space>;
}

/// The words that a run will give vectors to, once it is known that the run can be made.
pub fn vocabulary_for(corpus: &Corpus, settings: &Settings) -> Result<Vocabulary> {
    settings.validate()?;
    let vocabulary = Vocabulary::new(corpus, settings.min_count).require(2)?;
    check_model_size(vocabulary.len(), settings)?;
    Ok(vocabulary)
}

pub fn trainer(corpus: &Corpus, settings: &Settings) -> Result<Box<dyn Trainer>> {
    let vocabulary = vocabulary_for(corpus, settings)?;
    Ok(match settings.method {
        Method::PpmiSvd | Method::CountSvd => Box::new(factorise::windows(corpus, vocabulary, settings)?),
        Method::Lsa => Box::new(factorise::documents(corpus, vocabulary, settings)?),
        Method::Skipgram if blocks::suits_blocks(corpus, &vocabulary, settings) => {
            Box::new(blocks::Alone::new(corpus, vocabulary, settings)?)
        }
        Method::Skipgram | Method::Cbow | Method::Fasttext => {
            Box::new(Word2Vec::new(corpus, vocabulary, settings, Objective::NegativeSampling)?)
        }
        Method::Glove => Box::new(glove::Glove::new(corpus, vocabulary, settings)?),
    })
}

/// Trains to the end.
pub fn train(corpus: &Corpus, settings: &Settings) -> Result<Space> {
    let mut trainer = trainer(corpus, settings)?;
    while trainer.step(100_000)?.fraction < 1.0 {}
    trainer.space()
}

fn check_model_size(rows: usize, settings: &Settings) -> Result<()> {
    Error::check_size(Quantity::Numbers, rows as u64 * u64::from(settings.dimensions), MAX_TRAINED_NUMBERS)
}

/// Gradient descent that overshoots ends in numbers that are not finite.
fn blame_learning_rate(error: Error, settings: &Settings) -> Error {
    match error {
        Error::NotFinite { .. } => Error::Diverged { learning_rate: settings.learning_rate },
        other => other,
    }
}
