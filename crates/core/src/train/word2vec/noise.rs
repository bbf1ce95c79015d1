//! The distribution from which negative samples are drawn.

use crate::Random;

/// A word that takes up nearly all of the noise could be drawn for ever.
const MAX_DRAWS: usize = 1000;

/// P(c) = n(c)^exponent / Σ n^exponent. Below 1, the exponent gives rare words more than their share.
pub fn noise_probabilities(counts: &[u32], exponent: f64) -> Vec<f64> {
    let weights: Vec<f64> = counts.iter().map(|&count| libm::pow(count.into(), exponent)).collect();
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

/// Walker's alias method: one equally likely slot a word, each shared with at most one other word.
#[derive(Clone)]
pub struct Noise {
    /// The slot's own share, out of 2³², and the word that takes the rest.
    slots: Vec<(u32, u32)>,
    first: u32,
}

impl Noise {
    pub fn new(counts: &[u32], exponent: f64) -> Self {
        let words = counts.len() as u32;
        let mut sizes: Vec<f64> =
            noise_probabilities(counts, exponent).iter().map(|p| p * f64::from(words)).collect();
        let (mut small, mut large): (Vec<u32>, Vec<u32>) =
            (0..words).partition(|&word| sizes[word as usize] < 1.0);
        let mut slots: Vec<(u32, u32)> = (0..words).map(|word| (u32::MAX, word)).collect();
        while let (Some(owner), Some(&filler)) = (small.pop(), large.last()) {
            let share = sizes[owner as usize];
            slots[owner as usize] = ((share * f64::from(u32::MAX)) as u32, filler);
            sizes[filler as usize] -= 1.0 - share;
            if sizes[filler as usize] < 1.0 {
                small.extend(large.pop());
            }
        }
        Self { slots, first: 0 }
    }

    /// The same, for words whose rows start at `first`.
    pub(super) fn starting_at(self, first: usize) -> Self {
        Self { first: first as u32, ..self }
    }

    /// The whole part of `bits` × slots picks a slot, and the fraction one of its two words.
    #[inline]
    fn word_at(&self, bits: u32) -> u32 {
        let scaled = u64::from(bits) * self.slots.len() as u64;
        let (slot, fraction) = ((scaled >> 32) as u32, scaled as u32);
        let (share, filler) = self.slots[slot as usize];
        self.first + std::hint::select_unpredictable(fraction < share, slot, filler)
    }
}

const BATCH: usize = 128;

/// Words drawn from one [`Noise`], each used once. They are drawn in batches, so that their cache misses overlap.
#[derive(Clone)]
pub struct Draws {
    random: Random,
    batch: [u32; BATCH],
    used: usize,
}

impl Draws {
    pub fn new(random: Random) -> Self {
        Self { random, batch: [0; BATCH], used: BATCH }
    }

    #[inline]
    pub fn next(&mut self, noise: &Noise) -> u32 {
        if self.used >= BATCH {
            self.refill(noise);
        }
        self.used += 1;
        self.batch[(self.used - 1) % BATCH]
    }

    #[inline(never)]
    fn refill(&mut self, noise: &Noise) {
        for two in self.batch.as_chunks_mut().0 {
            let bits = self.random.bits();
            *two = [noise.word_at(bits as u32), noise.word_at((bits >> 32) as u32)];
        }
        self.used = 0;
    }

    /// Draws each negative afresh. The true word is thrown back; `on_draw` sees that too.
    #[inline]
    pub fn fill(
        &mut self,
        negatives: &mut [u32],
        true_word: u32,
        noise: &Noise,
        mut on_draw: impl FnMut(u32),
    ) {
        for negative in negatives {
            let mut draws = (0..MAX_DRAWS).map(|_| self.next(noise)).inspect(|&word| on_draw(word));
            let any_other = || noise.first + u32::from(true_word == noise.first);
            *negative = draws.find(|&word| word != true_word).unwrap_or_else(any_other);
        }
    }
}
