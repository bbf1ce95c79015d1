//! One worker's share of block order: some parts of W for good, and as many parts of W′ at a time.

use super::schedule::Stretch;
use super::{PARTS, dealt};
use crate::count::END;
use crate::train::word2vec::pace::LossMeter;
use crate::train::word2vec::{Draws, Noise, Objective, Update, Weights};
use crate::train::{Rows, Settings};
use crate::{Error, Random, Result};

/// Keeps the random numbers of each use apart.
enum Purpose {
    Start,
    Windows,
    Negatives,
}

pub struct Shard {
    settings: Settings,
    /// Its input parts are `first..first + share`.
    first: usize,
    share: usize,
    part_rows: usize,
    /// Part p is at rows `p % share * part_rows..`, in both tables.
    weights: Weights,
    /// For each part, over its rows.
    noise: Vec<Noise>,
    update: Update,
    /// For each of its input parts and every output part, the rows of the stretch's pairs.
    blocks: Vec<Vec<[u32; 2]>>,
    stretches_begun: usize,
    rounds_done: usize,
    /// The xor of its input parts and the output parts that it holds, in whole shares.
    offset: usize,
    meter: LossMeter,
}

impl Shard {
    /// `counts` are the vocabulary's, and `workers` is 1, 2, 4 or 8.
    pub fn new(counts: &[u32], settings: &Settings, worker: usize, workers: usize) -> Result<Self> {
        Error::check_range("workers", workers as u32, 1.0, (PARTS / 2) as f64)?;
        assert!(workers.is_power_of_two() && worker < workers);
        let (share, part_rows, dimensions) =
            (PARTS / workers, counts.len().div_ceil(PARTS), settings.dimensions as usize);
        let first = worker * share;
        let mut input = Rows::zeros(share * part_rows, dimensions)?;
        for held in 0..share {
            let mut random = Random::stream(settings.seed, [Purpose::Start as usize, first + held, 0]);
            input.randomise(held * part_rows..(held + 1) * part_rows, &mut random);
        }
        let noise_of = |part: usize| {
            let words =
                (0..part_rows).filter_map(|row| counts.get(dealt((row * PARTS + part) as u32) as usize));
            Noise::new(&words.copied().collect::<Vec<_>>(), settings.noise_exponent)
                .starting_at(part % share * part_rows)
        };
        Ok(Self {
            weights: Weights { input, output: Rows::zeros(share * part_rows, dimensions)? },
            noise: (0..PARTS).map(noise_of).collect(),
            update: Update::new(Objective::NegativeSampling, 1 + settings.negative as usize, dimensions)?,
            blocks: vec![Vec::new(); share * PARTS],
            settings: settings.clone(),
            stretches_begun: 0,
            rounds_done: PARTS,
            offset: 0,
            meter: LossMeter::default(),
            first,
            share,
            part_rows,
        })
    }

    /// Sorts the stretch's pairs that have one of its inputs into their blocks.
    #[inline(never)]
    pub fn begin(&mut self, stretch: &[u32]) {
        let Stretch { number, rate, centres, tokens } = Stretch::read(stretch);
        let Settings { seed, window, shrink_window, .. } = self.settings;
        let mut random = Random::stream(seed, [Purpose::Windows as usize, number as usize, 0]);
        let row_of = |place: usize| ((place & (self.share - 1)) * self.part_rows + place / PARTS) as u32;
        self.blocks.iter_mut().for_each(Vec::clear);
        for at in centres {
            let reach = if shrink_window { 1 + random.below(window) } else { window } as usize;
            let centre = tokens[at] as usize;
            let held = (centre % PARTS).wrapping_sub(self.first);
            if tokens[at] == END || held >= self.share {
                continue;
            }
            let (blocks, input) = (&mut self.blocks[held * PARTS..][..PARTS], row_of(centre));
            let pair =
                |&context: &u32| blocks[context as usize % PARTS].push([input, row_of(context as usize)]);
            let left = tokens[..at].iter().rev().take(reach).take_while(|&&token| token != END);
            left.chain(tokens[at + 1..].iter().take(reach).take_while(|&&token| token != END)).for_each(pair);
        }
        (self.update.rate, self.stretches_begun, self.rounds_done) = (rate, number as usize + 1, 0);
    }

    /// Trains until the stretch is done, or else until it needs the outputs that another worker holds. Then it
    /// returns that worker, which has just returned this one: they swap their [`Self::outputs`] and go on.
    pub fn train(&mut self) -> Option<usize> {
        while self.rounds_done < PARTS {
            // Every other stretch goes through the rounds backwards, to start with the outputs that it has.
            let is_backwards = self.stretches_begun.is_multiple_of(2);
            let round = if is_backwards { PARTS - 1 - self.rounds_done } else { self.rounds_done };
            let offset = round / self.share;
            if offset != self.offset {
                return Some(
                    (self.first / self.share) ^ std::mem::replace(&mut self.offset, offset) ^ offset,
                );
            }
            for input_part in (self.first..self.first + self.share).step_by(2) {
                self.train_blocks([input_part, input_part + 1], round);
            }
            self.rounds_done += 1;
        }
        None
    }

    /// Trains two blocks by turns. They share no row, so it changes nothing but the time: the processor scores one
    /// pair while the other's sigmoids are still being worked out.
    #[inline(never)]
    fn train_blocks(&mut self, input_parts: [usize; 2], round: usize) {
        let Weights { input, output } = &mut self.weights;
        let mut blocks = input_parts.map(|input_part| {
            let block = input_part * PARTS + (input_part ^ round);
            let key = [Purpose::Negatives as usize, self.stretches_begun, block];
            let draws = Draws::new(Random::stream(self.settings.seed, key));
            (
                &self.blocks[block - self.first * PARTS],
                &self.noise[input_part ^ round],
                draws,
                self.update.clone(),
            )
        });
        for at in 0..blocks[0].0.len().max(blocks[1].0.len()) {
            for (pairs, noise, draws, update) in &mut blocks {
                let Some(&[centre, context]) = pairs.get(at) else { continue };
                update.choose(context, noise, draws);
                update.forward(output, input.chunks(centre));
            }
            for (pairs, _, _, update) in &mut blocks {
                let Some(&[centre, _]) = pairs.get(at) else { continue };
                update.descend(output, input.chunks_mut(centre));
                self.meter.note(update);
            }
        }
    }

    pub fn inputs(&self) -> &[f32] {
        self.weights.input.values()
    }

    pub fn outputs(&mut self) -> &mut [f32] {
        self.weights.output.values_mut()
    }

    /// How many stretches it has begun, and the loss since the last call.
    pub(super) fn report(&mut self) -> (usize, LossMeter) {
        (self.stretches_begun, std::mem::take(&mut self.meter))
    }
}
