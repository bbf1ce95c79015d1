//! How far a run has come: its learning rate, its progress and its loss.

use super::Update;
use crate::train::{Progress, Settings};
use crate::{Error, Result};

/// The learning rate falls in a straight line to this share of its start: from 0.025 to 0.0001.
const FINAL_RATE_SHARE: f64 = 0.004;

/// The loss costs a logarithm a row, so it is measured on one update in this many.
const LOSS_EVERY: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    first_rate: f64,
    fall_an_epoch: f64,
    epochs: f64,
    tokens: f64,
}

impl Pace {
    pub fn new(settings: &Settings, tokens: usize) -> Self {
        let (first_rate, epochs) = (settings.learning_rate, f64::from(settings.epochs));
        Self {
            first_rate,
            fall_an_epoch: first_rate * (1.0 - FINAL_RATE_SHARE) / epochs,
            epochs,
            tokens: tokens as f64,
        }
    }

    #[inline]
    pub fn rate(&self, epochs_done: f64) -> f32 {
        (self.first_rate - self.fall_an_epoch * epochs_done) as f32
    }

    pub fn progress(&self, epochs_done: f64, meter: LossMeter) -> Result<Progress> {
        if !meter.sum.is_finite() {
            return Err(Error::Diverged { learning_rate: self.first_rate });
        }
        let loss = (meter.seen > 0).then(|| meter.sum / meter.seen.div_ceil(LOSS_EVERY) as f32);
        Ok(Progress { fraction: epochs_done / self.epochs, words: epochs_done * self.tokens, loss })
    }
}

#[derive(Default)]
pub(super) struct LossMeter {
    seen: usize,
    sum: f32,
}

impl LossMeter {
    #[inline]
    pub fn note(&mut self, update: &Update) {
        if self.seen.is_multiple_of(LOSS_EVERY) {
            self.sum += update.loss();
        }
        self.seen += 1;
    }
}
