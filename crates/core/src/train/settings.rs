//! What a training run can be told, with its defaults and limits.

use serde::{Deserialize, Serialize};

use crate::space::NgramScheme;
use crate::text::{DocumentUnit, Documents};
use crate::{Error, Result};

pub const MAX_WINDOW: u32 = 100;

/// Under this many words, the defaults follow the text's size.
pub const SHORT_TEXT: usize = 200_000;

/// Gradient descent needs to read about this many words, counting each epoch…
const WORDS_TO_LEARN_FROM: f64 = 2.4e6;
/// …but past this it learns a tiny text by heart, and likeness fades again.
const MOST_EPOCHS: f64 = 200.0;

/// To three places, which a form can show.
fn round_up(share: f64) -> f64 {
    (share * 1000.0).ceil() / 1000.0
}

/// Add a method here, and the compilers name every other place that needs a word about it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    PpmiSvd,
    CountSvd,
    Skipgram,
    Cbow,
    Fasttext,
    Glove,
    Lsa,
}

impl Method {
    /// Whether it starts from random vectors, and improves them by gradient descent.
    pub fn descends(self) -> bool {
        matches!(self, Self::Skipgram | Self::Cbow | Self::Fasttext | Self::Glove)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TrainSettings"))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub method: Method,
    pub dimensions: u32,
    pub window: u32,
    pub min_count: u32,
    pub seed: u32,
    /// The subsampling threshold; 0 keeps every word.
    pub sample: f64,
    pub epochs: u32,
    pub learning_rate: f64,

    pub negative: u32,
    /// Negatives are drawn with P(c) ∝ n(c)^noiseExponent.
    pub noise_exponent: f64,
    pub shrink_window: bool,

    pub shortest_ngram: u32,
    pub longest_ngram: u32,
    pub buckets: u32,

    /// PPMI takes P(c) ∝ n(c)^smoothing.
    pub smoothing: f64,
    /// Nearer contexts count for more.
    pub distance_weighting: bool,
    /// Word vectors are U·Σ^singularExponent.
    pub singular_exponent: f64,

    /// The count from which GloVe gives a pair its full weight. The paper's 100 suits billions of words.
    pub saturation: f64,
    pub documents: Documents,
}

impl Settings {
    /// The defaults for a text of so many words.
    ///
    /// Those of a long text would leave a short one with few words, and its vectors nearly where they started.
    pub fn for_text(method: Method, words: usize) -> Self {
        let usual = Self::new(method);
        if words >= SHORT_TEXT {
            return usual;
        }
        let words = words.max(1) as f64;
        let shrunk = |usual: u32| (f64::from(usual) * (words / SHORT_TEXT as f64).sqrt()).round() as u32;
        // An SVD finds likeness by leaving directions out, so it needs few. Random vectors need room to be unlike.
        let fewest_dimensions = if matches!(method, Method::PpmiSvd | Method::Lsa) { 2 } else { 20 };
        let predicts = usual.sample > 0.0;
        Self {
            min_count: shrunk(usual.min_count).max(1),
            dimensions: shrunk(usual.dimensions).max(fewest_dimensions),
            epochs: if method.descends() {
                (WORDS_TO_LEARN_FROM / words).ceil().min(MOST_EPOCHS) as u32
            } else {
                usual.epochs
            },
            // Never so strict that it thins out a word seen twice.
            sample: if predicts { usual.sample.max(round_up(1.0 / words)) } else { 0.0 },
            ..usual
        }
    }

    /// The defaults for a long text.
    pub fn new(method: Method) -> Self {
        let (sample, learning_rate) = match method {
            Method::Skipgram | Method::Cbow | Method::Fasttext => (1e-3, 0.025),
            Method::Glove => (0.0, 0.1),
            Method::PpmiSvd | Method::CountSvd | Method::Lsa => (0.0, 0.025),
        };
        Self {
            method,
            dimensions: 100,
            window: 4,
            min_count: 10,
            seed: 0,
            sample,
            epochs: 5,
            learning_rate,
            negative: 5,
            noise_exponent: 0.75,
            shrink_window: true,
            shortest_ngram: 3,
            longest_ngram: 6,
            buckets: 200_000,
            smoothing: 1.0,
            distance_weighting: false,
            singular_exponent: 1.0,
            saturation: 10.0,
            documents: Documents::Unit(DocumentUnit::Auto),
        }
    }

    pub fn validate(&self) -> Result<()> {
        let largest = u32::MAX.into();
        Error::check_range("dimensions", self.dimensions, 1.0, 1000.0)?;
        Error::check_range("window", self.window, 1.0, MAX_WINDOW.into())?;
        Error::check_range("minCount", self.min_count, 1.0, largest)?;
        Error::check_range("sample", self.sample, 0.0, 1.0)?;
        Error::check_range("epochs", self.epochs, 1.0, 100_000.0)?;
        Error::check_range("learningRate", self.learning_rate, 1e-6, 100.0)?;
        Error::check_range("negative", self.negative, 1.0, 100.0)?;
        Error::check_range("noiseExponent", self.noise_exponent, 0.0, 2.0)?;
        Error::check_range("shortestNgram", self.shortest_ngram, 1.0, 12.0)?;
        Error::check_range("longestNgram", self.longest_ngram, self.shortest_ngram.into(), 12.0)?;
        Error::check_range("buckets", self.buckets, 1.0, largest)?;
        Error::check_range("smoothing", self.smoothing, 0.0, 1.0)?;
        Error::check_range("singularExponent", self.singular_exponent, 0.0, 1.0)?;
        Error::check_range("saturation", self.saturation, 1.0, 1e6)?;
        match self.documents {
            Documents::Blocks(words) => Error::check_range("documents", words, 1.0, largest),
            Documents::Unit(_) => Ok(()),
        }
    }

    pub fn ngram_scheme(&self) -> NgramScheme {
        NgramScheme { shortest: self.shortest_ngram, longest: self.longest_ngram, buckets: self.buckets }
    }
}
