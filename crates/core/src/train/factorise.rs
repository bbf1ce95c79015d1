//! The counting methods: build a matrix with one row a word, then compress it with the SVD.

use super::{Method, Progress, Settings, Trainer};
use crate::count::{Stream, Totals, Weighting, bag_of_words, cooccurrences, ppmi, tf_idf};
use crate::linalg::SvdJob;
use crate::text::{Corpus, Vocabulary};
use crate::{Error, Lexicon, Random, Result, Space};

pub struct Factorisation {
    words: Lexicon,
    svd: SvdJob,
    singular_exponent: f64,
    tokens: usize,
}

/// PPMI + SVD, or the SVD of raw counts.
pub fn windows(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Factorisation> {
    let mut stream = Stream::with_gaps(corpus, &vocabulary);
    if settings.sample > 0.0 {
        let keep = vocabulary.keep_chances(settings.sample);
        stream.clone().subsample_into(&mut stream, &keep, &mut Random::new(settings.seed));
    }
    let weighting = if settings.distance_weighting { Weighting::Linear } else { Weighting::Flat };
    let mut matrix = cooccurrences(&stream, settings.window as usize, weighting)?;
    drop(stream);
    let reweights = settings.method == Method::PpmiSvd;
    if reweights {
        let totals = Totals::of(&matrix).smoothed(settings.smoothing);
        matrix = ppmi(matrix, &totals);
    }
    if matrix.non_zero() == 0 {
        return Err(Error::NoPairs);
    }
    let job = if reweights && settings.smoothing != 1.0 { SvdJob::new } else { SvdJob::symmetric };
    let svd = job(matrix, settings.dimensions as usize, settings.seed);
    Ok(Factorisation::new(corpus, &vocabulary, svd, settings))
}

/// Latent semantic analysis: each word is its column of the TF-IDF matrix.
pub fn documents(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Factorisation> {
    let dimensions = settings.dimensions as usize;
    let documents = settings.documents.resolve(corpus, dimensions).split(corpus);
    if documents.len() < 2 {
        return Err(Error::TooFewDocuments { found: documents.len() });
    }
    super::check_model_size(documents.len(), settings)?;
    let matrix = tf_idf(bag_of_words(documents, &vocabulary)?);
    let svd = SvdJob::new(matrix.transposed(), dimensions, settings.seed);
    Ok(Factorisation::new(corpus, &vocabulary, svd, settings))
}

impl Factorisation {
    fn new(corpus: &Corpus, vocabulary: &Vocabulary, svd: SvdJob, settings: &Settings) -> Self {
        let (words, tokens) = (vocabulary.words().clone(), corpus.tokens().len());
        Self { words, svd, singular_exponent: settings.singular_exponent, tokens }
    }
}

impl Trainer for Factorisation {
    /// One pass over the matrix, which is the least that can be done.
    fn step(&mut self, _budget: usize) -> Result<Progress> {
        self.svd.step();
        let fraction = self.svd.progress();
        Ok(Progress { fraction, words: fraction * self.tokens as f64, loss: None })
    }

    fn space(&self) -> Result<Space> {
        let svd = self.svd.finish();
        let mut vectors = svd.coordinates;
        for (mut column, &value) in vectors.columns_mut().into_iter().zip(&svd.singular_values) {
            column *= libm::pow(value.into(), self.singular_exponent - 1.0) as f32;
        }
        Space::from_lexicon(self.words.clone(), vectors)
    }
}
