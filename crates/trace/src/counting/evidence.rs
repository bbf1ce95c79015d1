//! Where in the sentences a count came from.

use serde::Serialize;

use super::Chain;
use tiquira_core::Result;
use tiquira_core::count::Cell;

/// One position of the window. Places count from the start of the sentence.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CountWindow {
    pub sentence: usize,
    pub centre: usize,
    pub first: usize,
    pub last: usize,
}

/// What one sentence adds to a cell, a row, a column or the whole matrix.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evidence {
    pub sentence: usize,
    pub pairs: usize,
    /// The places of the pairs' centre words, and of their contexts.
    pub centres: Vec<usize>,
    pub contexts: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellTrace {
    pub word: String,
    pub context: String,
    pub cell: Cell,
    /// Observed over expected; 0 for a pair that was never seen.
    pub ratio: f64,
    pub evidence: Vec<Evidence>,
}

impl Chain {
    pub fn cell(&self, word: &str, context: &str) -> Result<CellTrace> {
        Ok(self.cell_at(self.index(word)?, self.index(context)?))
    }

    pub(super) fn cell_at(&self, word: usize, context: usize) -> CellTrace {
        let cell = self.counts.cell_at(word, context);
        CellTrace {
            word: self.spell(word),
            context: self.spell(context),
            ratio: if cell.count > 0.0 { cell.count / cell.expected } else { 0.0 },
            cell,
            evidence: self.evidence(Some(word), Some(context)),
        }
    }

    /// Visits each window around `word`, or around every word, with the tokens of its sentence.
    pub(super) fn visit_windows(&self, word: Option<usize>, mut visit: impl FnMut(CountWindow, &[u32])) {
        // The stream has a mark before each sentence.
        let mut start = 1;
        for (sentence, length) in self.corpus.sentences().map(<[u32]>::len).enumerate() {
            let tokens = &self.stream.tokens()[start..start + length];
            for centre in (0..length).filter(|&at| is_wanted(word, tokens[at])) {
                let (left, right) = self.stream.window(start + centre, self.window);
                let (first, last) = (centre - left.len(), centre + right.len());
                visit(CountWindow { sentence, centre, first, last }, tokens);
            }
            start += length + 1;
        }
    }

    /// The sentences that hold pairs of `word` and `context`. `None` stands for any word.
    pub(super) fn evidence(&self, word: Option<usize>, context: Option<usize>) -> Vec<Evidence> {
        let mut found: Vec<Evidence> = Vec::new();
        self.visit_windows(word, |window, tokens| {
            let CountWindow { sentence, centre, .. } = window;
            for place in window.contexts().filter(|&place| is_wanted(context, tokens[place])) {
                if found.last().is_none_or(|last| last.sentence != sentence) {
                    found.push(Evidence { sentence, pairs: 0, centres: Vec::new(), contexts: Vec::new() });
                }
                let evidence = found.last_mut().expect("one has just been added");
                evidence.pairs += 1;
                insert(&mut evidence.centres, centre);
                insert(&mut evidence.contexts, place);
            }
        });
        found
    }
}

impl CountWindow {
    pub(super) fn contexts(&self) -> impl Iterator<Item = usize> {
        (self.first..self.centre).chain(self.centre + 1..self.last + 1)
    }
}

fn is_wanted(wanted: Option<usize>, token: u32) -> bool {
    wanted.is_none_or(|wanted| wanted == token as usize)
}

/// Keeps the places in order, each once.
fn insert(places: &mut Vec<usize>, place: usize) {
    if let Err(at) = places.binary_search(&place) {
        places.insert(at, place);
    }
}
