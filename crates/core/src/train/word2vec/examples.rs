//! Sliding the window over the corpus, epoch after epoch.

use std::ops::Range;
use std::rc::Rc;

use crate::Random;
use crate::count::{END, Stream};
use crate::text::{Corpus, Vocabulary};
use crate::train::Settings;

/// Each centre word with its contexts. Rare and subsampled words are dropped before windows are taken.
#[derive(Clone)]
pub struct Windows {
    whole: Rc<Stream>,
    keep: Vec<f32>,
    /// What subsampling left of the text in this epoch.
    text: Stream,
    /// 1 / the length of `text`.
    token_share: f64,
    position: usize,
    epoch: u32,
    epochs: u32,
    reach: u32,
    shrinks: bool,
    contexts: Vec<u32>,
}

impl Windows {
    pub fn new(corpus: &Corpus, vocabulary: &Vocabulary, settings: &Settings, random: &mut Random) -> Self {
        let whole = Rc::new(Stream::without_gaps(corpus, vocabulary));
        let keep = vocabulary.keep_chances(settings.sample);
        let mut text = Stream::clone(&whole);
        whole.subsample_into(&mut text, &keep, random);
        let (epochs, reach, shrinks) = (settings.epochs, settings.window, settings.shrink_window);
        let token_share = 1.0 / text.tokens().len() as f64;
        Self {
            whole,
            keep,
            text,
            token_share,
            position: 0,
            epoch: 0,
            epochs,
            reach,
            shrinks,
            contexts: Vec::new(),
        }
    }

    pub fn has_pairs(&self) -> bool {
        self.whole.has_pairs()
    }

    /// Moves to the next word that has a context. False once the last epoch is over.
    #[inline]
    pub fn advance(&mut self, random: &mut Random) -> bool {
        while self.epoch < self.epochs {
            self.position += 1;
            match self.text.tokens().get(self.position) {
                None => self.start_next_epoch(random),
                Some(&END) => {}
                Some(_) => {
                    let reach = if self.shrinks { 1 + random.below(self.reach) } else { self.reach };
                    // The full window is nearly always the same size, which the processor can predict.
                    let (left, right) = self.text.window(self.position, self.reach as usize);
                    let whole = left.len() + right.len();
                    let (left, right) = (left.len().min(reach as usize), right.len().min(reach as usize));
                    let words = &self.text.tokens()[self.position - left..];
                    self.contexts.clear();
                    self.contexts
                        .extend((0..whole).map(|at| words[(at + usize::from(at >= left)).min(left + right)]));
                    self.contexts.truncate(left + right);
                    if !self.contexts.is_empty() {
                        return true;
                    }
                }
            }
        }
        false
    }

    #[cold]
    fn start_next_epoch(&mut self, random: &mut Random) {
        self.epoch += 1;
        self.position = 0;
        if self.epoch < self.epochs {
            self.whole.subsample_into(&mut self.text, &self.keep, random);
            self.token_share = 1.0 / self.text.tokens().len() as f64;
        }
    }

    pub fn centre(&self) -> &u32 {
        &self.text.tokens()[self.position]
    }

    pub fn contexts(&self) -> &[u32] {
        &self.contexts
    }

    /// This epoch's text, and where in it the centre word stands.
    pub fn place(&self) -> (&Stream, usize) {
        (&self.text, self.position)
    }

    /// Epochs done so far, with the fraction of the current one.
    #[inline]
    pub fn epochs_done(&self) -> f64 {
        f64::from(self.epoch) + self.position as f64 * self.token_share
    }
}

/// Hands out each window's contexts, a few at a time: one example for each update.
#[derive(Clone)]
pub struct Examples {
    pub windows: Windows,
    contexts_each: usize,
    taken: Range<usize>,
}

impl Examples {
    pub fn new(windows: Windows, contexts_each: usize) -> Self {
        Self { windows, contexts_each, taken: 0..0 }
    }

    #[inline]
    pub fn advance(&mut self, random: &mut Random) -> bool {
        let mut start = self.taken.end;
        if start == self.windows.contexts.len() {
            if !self.windows.advance(random) {
                self.taken = 0..self.windows.contexts.len();
                return false;
            }
            start = 0;
        }
        self.taken = start..self.windows.contexts.len().min(start.saturating_add(self.contexts_each));
        true
    }

    /// Which of the window's contexts this example has.
    pub fn taken(&self) -> Range<usize> {
        self.taken.clone()
    }

    pub fn contexts(&self) -> &[u32] {
        &self.windows.contexts[self.taken()]
    }
}
