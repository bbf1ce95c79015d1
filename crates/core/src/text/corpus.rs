//! A text as a sequence of numbered words, with its sentence, paragraph and file boundaries.

use std::ops::{ControlFlow, Range};

use serde::Deserialize;

use super::tidy::tidy;
use super::tokenize::{Break, LONGEST_WORD, Sentences, tokenize};
use crate::error::Quantity;
use crate::{Error, Lexicon, Result};

/// Three times all of text8.
const MAX_TOKENS: usize = 50_000_000;

/// How to read a text.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct Reading {
    pub sentences: Sentences,
    /// Stop after this many words.
    pub max_words: Option<u32>,
    /// Words to read the text without: their neighbours move closer.
    pub leave_out: Vec<String>,
    pub leave_out_numbers: bool,
}

#[derive(Clone, Default)]
pub struct Corpus {
    words: Lexicon,
    counts: Vec<u32>,
    tokens: Vec<u32>,
    pub(super) sentence_ends: Vec<u32>,
    pub(super) paragraph_ends: Vec<u32>,
    pub(super) file_ends: Vec<u32>,
}

impl Corpus {
    /// Reads a text in which each line is a sentence.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::read(text, Reading::default())
    }

    pub fn read(text: &str, reading: Reading) -> Result<Self> {
        Self::cut(&tidy(text), &reading)
    }

    pub(super) fn cut(text: &str, reading: &Reading) -> Result<Self> {
        let left_out = match reading.leave_out.join("\n") {
            words if words.is_empty() => Lexicon::default(),
            words => Self::cut(&words, &Reading::default())?.words,
        };
        let leaves_any = reading.leave_out_numbers || !left_out.is_empty();
        let is_left_out = |word: &str| {
            left_out.index(word).is_some()
                || (reading.leave_out_numbers && !word.contains(char::is_alphabetic))
        };
        let wanted = reading.max_words.unwrap_or(u32::MAX);
        Error::check_range("maxWords", wanted, 1.0, u32::MAX.into())?;
        let stop_at = (wanted as usize).min(MAX_TOKENS + 1);
        let mut corpus = Self::default();
        // Words and their spaces average more than five bytes, so this seldom has to grow.
        corpus.tokens.try_reserve(stop_at.min(text.len() / 5))?;
        let (mut gap, mut long_word) = (Break::None, None);
        tokenize(text, reading.sentences, |before, word| {
            if word.len() > LONGEST_WORD {
                long_word = Some(text.find(word).unwrap_or(0));
                return ControlFlow::Break(());
            }
            gap = gap.max(before);
            if !(leaves_any && is_left_out(word)) {
                corpus.end(std::mem::replace(&mut gap, Break::None));
                corpus.push(word);
            }
            if corpus.tokens.len() < stop_at { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if let Some(at) = long_word {
            return Err(Error::LongWord { line: text[..at].split('\n').count(), limit: LONGEST_WORD });
        }
        corpus.end(Break::File);
        Error::check_size(Quantity::Tokens, corpus.tokens.len() as u64, MAX_TOKENS)?;
        Ok(corpus)
    }

    #[inline]
    fn push(&mut self, word: &str) {
        let index = self.words.intern(word);
        if index == self.counts.len() {
            self.counts.push(0);
        }
        self.counts[index] += 1;
        self.tokens.push(index as u32);
    }

    #[inline]
    fn end(&mut self, unit: Break) {
        if unit == Break::None || self.tokens.is_empty() {
            return;
        }
        let position = self.tokens.len() as u32;
        self.sentence_ends.push(position);
        if unit >= Break::Paragraph {
            self.paragraph_ends.push(position);
        }
        if unit == Break::File {
            self.file_ends.push(position);
        }
    }

    /// The distinct words, in order of first appearance.
    pub fn words(&self) -> &Lexicon {
        &self.words
    }

    /// How often each of [`Self::words`] occurs.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The running text, as indices into [`Self::words`].
    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    pub fn sentences(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        spans(&self.sentence_ends).map(|span| &self.tokens[span])
    }

    pub fn spell(&self, tokens: &[u32]) -> Vec<String> {
        tokens.iter().map(|&token| self.words.word(token as usize).to_owned()).collect()
    }
}

/// Turns a list of ends into the ranges that they close.
pub(super) fn spans(ends: &[u32]) -> impl ExactSizeIterator<Item = Range<usize>> {
    (0..ends.len()).map(|at| at.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[at] as usize)
}
