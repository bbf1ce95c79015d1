//! The examples that a window makes, as places in their sentence.

use serde::Serialize;

use tiquira_core::count::END;
use tiquira_core::text::{Corpus, Vocabulary};
use tiquira_core::train::word2vec::{Examples, Windows, Word2Vec};
use tiquira_core::train::{Method, Settings};
use tiquira_core::{Error, Random, Result};

/// How many words an excerpt shows beyond each end of the window.
const MARGIN: usize = 2;

/// Positions in a list of words.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "WindowExample"))]
pub struct Example {
    pub centre: usize,
    pub contexts: Vec<usize>,
}

impl Example {
    /// The current example, given where its centre word stands and how many contexts are to its left.
    fn new(examples: &Examples, centre: usize, left: usize) -> Self {
        let position = |context| centre - left + context + usize::from(context >= left);
        Self { centre, contexts: examples.taken().map(position).collect() }
    }
}

/// An example with the words around it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ExampleExcerpt"))]
pub struct Excerpt {
    pub words: Vec<String>,
    pub example: Example,
}

impl Excerpt {
    /// Of the model's latest update.
    pub(super) fn of(model: &Word2Vec, window: u32) -> Self {
        let (text, position) = model.examples.windows.place();
        let (left, right) = text.window(position, window as usize + MARGIN);
        let tokens = &text.tokens()[position - left.len()..=position + right.len()];
        Self {
            words: tokens.iter().map(|&word| model.vocabulary.words().word(word as usize).into()).collect(),
            example: Example::new(&model.examples, left.len(), left.len().min(window as usize)),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SentenceExamples {
    pub words: Vec<String>,
    pub skipgram: Vec<Example>,
    pub cbow: Vec<Example>,
}

/// Every word and the whole window, every time: what the lesson's formulas assume.
pub(super) fn fixed_windows(method: Method, window: u32) -> Settings {
    Settings { window, min_count: 1, sample: 0.0, shrink_window: false, epochs: 1, ..Settings::new(method) }
}

pub fn sentence_examples(sentence: &str, window: u32) -> Result<SentenceExamples> {
    let settings = fixed_windows(Method::Skipgram, window);
    settings.validate()?;
    let corpus = Corpus::from_text(&sentence.replace(char::is_control, " "))?;
    let mut random = Random::new(0);
    let windows = Windows::new(&corpus, &Vocabulary::new(&corpus, 1).require(1)?, &settings, &mut random);
    if !windows.has_pairs() {
        return Err(Error::NoPairs);
    }
    let mut list = |contexts_each| {
        let (mut examples, mut found) = (Examples::new(windows.clone(), contexts_each), Vec::new());
        while examples.advance(&mut random) {
            let (text, position) = examples.windows.place();
            let centre = text.tokens()[..position].iter().filter(|&&token| token != END).count();
            found.push(Example::new(&examples, centre, text.window(position, window as usize).0.len()));
        }
        found
    };
    Ok(SentenceExamples { words: corpus.spell(corpus.tokens()), skipgram: list(1), cbow: list(usize::MAX) })
}
