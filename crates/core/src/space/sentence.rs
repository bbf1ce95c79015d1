//! A sentence as the mean of its words' vectors, which forgets their order.

use std::ops::ControlFlow;

use serde::Serialize;

use super::Space;
use crate::linalg::cosine;
use crate::text::{Sentences, tokenize};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SentenceMean {
    pub words: Vec<SentenceWord>,
    /// The words that have no vector, and so no part in the mean.
    pub missing: Vec<String>,
    pub mean: Vec<f32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SentenceWord {
    pub word: String,
    pub vector: Vec<f32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TwoSentences {
    pub sentences: [SentenceMean; 2],
    /// None when either has no known word.
    pub cosine: Option<f32>,
    /// Whether the two means agree in every number.
    pub identical: bool,
}

impl Space {
    fn sentence_mean(&self, sentence: &str) -> SentenceMean {
        let (mut words, mut missing) = (Vec::new(), Vec::new());
        tokenize(sentence, Sentences::Lines, |_, word| {
            match self.vector(word) {
                Ok(vector) => words.push(SentenceWord { word: word.into(), vector: vector.into_owned() }),
                Err(_) => missing.push(word.into()),
            }
            ControlFlow::Continue(())
        });
        // Summed in single precision, the order would show in the last digit.
        let sum = |at: usize| words.iter().map(|word| f64::from(word.vector[at])).sum::<f64>();
        let mean = (0..self.dimensions()).map(|at| (sum(at) / words.len().max(1) as f64) as f32).collect();
        SentenceMean { words, missing, mean }
    }

    pub fn two_sentences(&self, first: &str, second: &str) -> TwoSentences {
        let sentences = [first, second].map(|sentence| self.sentence_mean(sentence));
        let [first, second] = sentences.each_ref().map(|sentence| &sentence.mean);
        TwoSentences { cosine: cosine(first, second), identical: first == second, sentences }
    }
}
