//! The rows of W′ that one update touches.

use wide::f32x4;

/// A word that takes up nearly all of the noise could be drawn for ever; then the update has fewer negatives.
const MAX_REDRAWS: usize = 1000;

/// Each row is listed once, true words first. A word that comes twice keeps one row, which counts twice.
#[derive(Clone)]
pub struct Outputs {
    rows: Vec<u32>,
    pub(super) times: Vec<f32x4>,
    length: usize,
    true_words: usize,
    /// For each word, its place in `rows` plus one, or zero.
    places: Vec<u32>,
}

impl Outputs {
    pub fn new(words: usize) -> Self {
        let times = vec![f32x4::ZERO; words.div_ceil(4)];
        Self { rows: vec![0; words], times, length: 0, true_words: 0, places: vec![0; words] }
    }

    /// Takes the true words, and `count` others from `draw`, each counting `weight` times. A true word is
    /// never taken as a negative.
    #[inline(always)]
    pub fn choose(&mut self, true_words: &[u32], count: usize, weight: f32, mut draw: impl FnMut() -> u32) {
        let (rows, places) = (&mut self.rows[..], &mut self.places[..]);
        let times: &mut [f32] = bytemuck::cast_slice_mut(&mut self.times);
        rows[..self.length].iter().for_each(|&word| places[word as usize] = 0);
        let mut length = 0;
        let mut add = |word: u32, weight: f32, forbidden: usize| {
            match places[word as usize] as usize {
                0 => {
                    (rows[length], times[length]) = (word, weight);
                    length += 1;
                    places[word as usize] = length as u32;
                }
                place if place <= forbidden => return None,
                place => times[place - 1] += weight,
            }
            Some(length)
        };
        let distinct = true_words.iter().fold(0, |_, &word| add(word, 1.0, 0).unwrap_or(0));
        let (mut missing, mut redraws) = (count, 0);
        while missing > 0 && redraws < MAX_REDRAWS {
            match add(draw(), weight, distinct) {
                Some(_) => missing -= 1,
                None => redraws += 1,
            }
        }
        (self.true_words, self.length) = (distinct, length);
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.length]
    }

    /// How many of the rows are true words.
    pub fn true_words(&self) -> usize {
        self.true_words
    }

    /// How many times each row counts.
    pub fn times(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.times)[..self.length]
    }
}
