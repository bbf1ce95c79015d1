//! Skip-gram in block order, which several workers can share with no memory in common.
//!
//! The vocabulary is dealt into [`PARTS`] parts, and the pairs of each stretch of text are sorted into blocks by
//! their input's part and their output's part. Negatives come from the block's own output part. In round r, input
//! part a meets output part a xor r: those blocks have no row in common, so it doesn't matter who trains them or
//! in what order. Each block has its own random numbers, so the result is the same with any number of workers.
//! GraphVite (Zhu et al., 2019) trains graphs this way.

mod schedule;
mod shard;

pub use schedule::Schedule;
pub use shard::Shard;

use crate::text::{Corpus, Vocabulary};
use crate::train::{Method, Progress, Settings, Trainer};
use crate::{Result, Space};

pub const PARTS: usize = 16;

/// With fewer, a part would be a poor sample of the noise.
const LEAST_WORDS: usize = 1000;

/// Where a word is dealt, as row × [`PARTS`] + part. The deal goes to and fro, so that the parts are about equally
/// common. That also makes it its own inverse.
fn dealt(word: u32) -> u32 {
    if (word / PARTS as u32).is_multiple_of(2) { word } else { word ^ (PARTS as u32 - 1) }
}

/// Short texts keep the order of the text, which is the order that the slides show.
pub fn suits_blocks(corpus: &Corpus, vocabulary: &Vocabulary, settings: &Settings) -> bool {
    let is_long = corpus.tokens().len() >= crate::train::SHORT_TEXT;
    settings.method == Method::Skipgram && is_long && vocabulary.len() >= LEAST_WORDS
}

/// One worker that does it all.
pub struct Alone {
    schedule: Schedule,
    shard: Shard,
}

impl Alone {
    pub fn new(corpus: &Corpus, vocabulary: Vocabulary, settings: &Settings) -> Result<Self> {
        let shard = Shard::new(vocabulary.counts(), settings, 0, 1)?;
        Ok(Self { schedule: Schedule::new(corpus, vocabulary, settings)?, shard })
    }
}

impl Trainer for Alone {
    /// One stretch, which is the least that can be done.
    fn step(&mut self, _budget: usize) -> Result<Progress> {
        if let Some(stretch) = self.schedule.next_stretch() {
            self.shard.begin(&stretch);
            self.shard.train();
        }
        self.schedule.progress(&mut self.shard)
    }

    fn space(&self) -> Result<Space> {
        self.schedule.space(self.shard.inputs())
    }
}
