//! How far updates share their negatives. Sharing saves work and adds noise, but aims at the same gradient.

use crate::train::Method;

/// With fewer words than this, shared negatives would collide with true words, and speed is no concern.
const SHARING_FROM: usize = 500;

#[derive(Clone, Copy)]
pub struct Sharing {
    /// The pairs of one window have the same h, so skip-gram can update several of them at once.
    pub pairs_an_update: usize,
    /// Those pairs share their negatives: this much of what they are due is drawn, and weighted to match.
    percent_drawn: usize,
    /// A negative stays for this many successive updates, while its row is in the processor's cache.
    pub updates_a_draw: usize,
}

impl Sharing {
    pub const NONE: Self = Self { pairs_an_update: 1, percent_drawn: 100, updates_a_draw: 1 };

    /// As much as each method bears without falling below gensim's quality. CBOW and fastText bear more,
    /// because their h is a mean, which averages noise away.
    pub fn for_lab(method: Method, words: usize) -> Self {
        match method {
            _ if words < SHARING_FROM => Self::NONE,
            Method::Skipgram => Self { pairs_an_update: 8, percent_drawn: 40, updates_a_draw: 1 },
            _ => Self { pairs_an_update: 8, percent_drawn: 25, updates_a_draw: 4 },
        }
    }

    /// How many negatives to draw for `pairs` pairs that are each due `each`, and how much every one counts.
    #[inline]
    pub fn negatives(&self, pairs: usize, each: usize) -> (usize, f32) {
        let due = pairs * each;
        let count = (due * self.percent_drawn).div_ceil(100).max(each);
        (count, due as f32 / count as f32)
    }
}
