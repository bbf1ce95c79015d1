//! The distribution from which negative samples are drawn.

use crate::Random;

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
        Self { slots }
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> u32 {
        let bits = random.bits();
        let slot = (((bits >> 32) * self.slots.len() as u64) >> 32) as u32;
        let (share, filler) = self.slots[slot as usize];
        std::hint::select_unpredictable((bits as u32) < share, slot, filler)
    }
}

/// Words drawn ahead of need: in a batch, the draws' cache misses overlap.
#[derive(Clone)]
pub struct Draws {
    noise: Noise,
    queue: Vec<u32>,
    front: usize,
}

impl Draws {
    const BATCH: usize = 256;

    pub fn new(noise: Noise) -> Self {
        Self { noise, queue: Vec::new(), front: 0 }
    }

    /// The draw that stands `ahead` places from the front of the queue.
    #[inline]
    pub fn peek(&mut self, ahead: usize, random: &mut Random) -> u32 {
        match self.queue.get(self.front + ahead) {
            Some(&word) => word,
            None => self.refill(ahead, random),
        }
    }

    /// Drops `count` draws, which must have been peeked at, from the front.
    pub fn pass(&mut self, count: usize) {
        self.front += count;
    }

    #[cold]
    fn refill(&mut self, ahead: usize, random: &mut Random) -> u32 {
        self.queue.drain(..std::mem::take(&mut self.front));
        self.queue.extend((0..Self::BATCH).map(|_| self.noise.draw(random)));
        self.queue[ahead]
    }
}
