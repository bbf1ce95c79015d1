//! Seeded random numbers that are the same on every device.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    /// One of many unrelated sequences from the same seed, each named by its `key`.
    pub fn stream(seed: u32, key: [usize; 3]) -> Self {
        let branch =
            |mut random: Self, part| Self(Xoshiro256PlusPlus::seed_from_u64(random.bits() ^ part as u64));
        key.into_iter().fold(Self::new(seed), branch)
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `[0, 1)`.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 40) as i32 as f32 / (1 << 24) as f32
    }

    /// A number in `[-reach, reach)`.
    #[inline]
    pub fn within(&mut self, reach: f32) -> f32 {
        (2.0 * self.fraction() - 1.0) * reach
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
