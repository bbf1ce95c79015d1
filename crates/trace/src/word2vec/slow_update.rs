//! One update of negative sampling, with every number that it used and every row that it changed.

use serde::Serialize;

use super::plane::Plane;
use super::{Excerpt, Run, table};
use tiquira_core::linalg::{add_scaled, dot};
use tiquira_core::train::Rows;
use tiquira_core::train::word2vec::{Update, Weights, Word2Vec, negative_loss, positive_loss, sigmoid};

/// The showcase is chosen among this many updates, from this epoch on: the output vectors have left zero,
/// and there is still much to learn.
const SHOWCASE_UPDATES: usize = 20_000;
const SHOWCASE_EPOCH: usize = 12;

/// How far the score is nudged each way to measure the slope of the loss.
const NUDGE: f32 = 0.01;

const CURVE_POINTS: usize = 81;

/// What the model says of one pair.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PairVerdict"))]
pub struct Verdict {
    pub score: f32,
    /// σ(s) and σ(−s)
    pub yes: f32,
    pub no: f32,
    /// The loss if the pair is true, and if it is false.
    pub losses: [f32; 2],
}

impl Verdict {
    fn new(score: f32) -> Self {
        let losses = [positive_loss(score), negative_loss(score)];
        Self { score, yes: sigmoid(score), no: sigmoid(-score), losses }
    }
}

/// A vector before and after the update, and the same on the map.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VectorMove {
    pub before: Vec<f32>,
    pub change: Vec<f32>,
    pub after: Vec<f32>,
    pub from: [f32; 2],
    pub to: [f32; 2],
}

impl VectorMove {
    fn new(before: &[f32], after: &[f32], plane: &Plane) -> Self {
        Self {
            before: before.to_vec(),
            change: after.iter().zip(before).map(|(after, before)| after - before).collect(),
            after: after.to_vec(),
            from: plane.project(before),
            to: plane.project(after),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChangedRow {
    pub word: u32,
    /// How often the word was drawn, or is in the window.
    pub times: f32,
    pub vector: VectorMove,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OutputRow {
    pub row: ChangedRow,
    pub before: Verdict,
    pub after: Verdict,
    /// This row's term of the loss, and its derivative by the score. Both count `times` times.
    pub loss: f32,
    pub error: f32,
    pub loss_after: f32,
    /// The slope of one negative's loss at this score, measured by a nudge.
    pub measured_slope: f32,
    /// −α · error: how much of h the row gains, and how much of the row each input gains.
    pub step: f32,
    /// That gain of each input, on the map.
    pub pull: [f32; 2],
    /// ∂loss/∂w′
    pub gradient: Vec<f32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SlowUpdate {
    /// From 1.
    pub number: usize,
    pub excerpt: Excerpt,
    pub rate: f32,
    /// W and W′ before the update.
    pub input: Vec<Vec<f32>>,
    pub output: Vec<Vec<f32>>,
    pub inputs: Vec<ChangedRow>,
    /// The true word, and then the negatives.
    pub outputs: Vec<OutputRow>,
    pub hidden: VectorMove,
    /// ∂loss/∂h
    pub hidden_gradient: Vec<f32>,
    pub loss: f32,
    /// The loss of the same pairs with the new weights.
    pub loss_after: f32,
    /// The sigmoid and the two losses, over a range that holds every score.
    pub curve: Vec<Verdict>,
}

/// How near the answers σ(s) come to one another, or to zero.
fn smallest_gap(scores: &[f32]) -> f32 {
    let answers: Vec<f32> = scores.iter().map(|&score| sigmoid(score)).collect();
    let gap =
        |at: usize| answers[..at].iter().fold(answers[at], |gap, other| gap.min((answers[at] - other).abs()));
    (0..answers.len()).map(gap).fold(1.0, f32::min)
}

/// One of an update's output words. The screen shows it once, however often it was drawn.
struct Draw {
    word: u32,
    times: f32,
    score: f32,
    /// Of all its draws together.
    error: f32,
}

fn draws_of(update: &Update) -> Vec<Draw> {
    let mut draws: Vec<Draw> = Vec::new();
    for ((&word, score), error) in update.outputs().iter().zip(update.scores()).zip(update.errors()) {
        match draws.iter_mut().find(|draw| draw.word == word) {
            Some(draw) => (draw.times, draw.error) = (draw.times + 1.0, draw.error + error),
            None => draws.push(Draw { word, times: 1.0, score, error }),
        }
    }
    draws
}

/// ∂loss/∂h = Σ error · w′
fn hidden_gradient(update: &Update, output: &Rows) -> Vec<f32> {
    let mut gradient = vec![0.0; output.dimensions()];
    for (&word, error) in update.outputs().iter().zip(update.errors()) {
        add_scaled(&mut gradient, error, output.row(word as usize));
    }
    gradient
}

impl Run {
    /// An update with something to see: if possible, about the lead pair, with negatives that are plainly false, with
    /// a repeated draw, with h moving towards the true word, and with answers that all differ.
    pub fn showcase(&self) -> usize {
        let start = (SHOWCASE_EPOCH * self.summary.updates_per_epoch).min(self.summary.updates / 2);
        let mut model = self.after(start);
        let [centre, context] = self.lead_pair(&model.vocabulary);
        let companions = self.companions(centre, &model.vocabulary);
        let mut best = (start + 1, (false, false, false, 0.0));
        for number in start + 1..=self.summary.updates.min(start + SHOWCASE_UPDATES) {
            model.advance();
            let (examples, update) = (&model.examples, &model.update);
            if *examples.windows.centre() != centre || !examples.contexts().contains(&context) {
                continue;
            }
            let (draws, output) = (draws_of(update), &model.weights.output);
            let repeats = update.outputs().len() - draws.len();
            let approaches =
                dot(&hidden_gradient(update, output), output.row(update.outputs()[0] as usize)) < 0.0;
            let scores: Vec<f32> = draws.iter().map(|draw| draw.score).collect();
            let are_false = draws[1..].iter().all(|draw| !companions[draw.word as usize]);
            let interest = (are_false, repeats == 1, approaches, smallest_gap(&scores));
            if interest > best.1 {
                best = (number, interest);
            }
        }
        best.0
    }

    /// The update with this number, or the nearest that the run has. The run must use negative sampling.
    pub fn slow_update(&self, number: usize) -> SlowUpdate {
        let number = number.clamp(1, self.summary.updates);
        let mut model = self.after(number - 1);
        let old = model.weights.clone();
        model.advance();
        let Word2Vec { update, weights: new, .. } = &model;
        let rescored = |weights: &Weights| {
            let mut again = update.clone();
            (again.rescore(weights, model.inputs()), again)
        };
        let ((hidden, _), (hidden_after, again)) = (rescored(&old), rescored(new));

        let (draws, draws_after) = (draws_of(update), draws_of(&again));
        let old_rows: Vec<_> = draws.iter().map(|draw| old.output.row(draw.word as usize)).collect();
        let plane = Plane::along(&hidden, &old_rows);
        let output_row = |(at, draw): (usize, &Draw)| {
            let vector = VectorMove::new(old_rows[at], new.output.row(draw.word as usize), &plane);
            let row = ChangedRow { word: draw.word, times: draw.times, vector };
            OutputRow::new(row, at == 0, draw, draws_after[at].score, update.rate, &hidden)
        };
        let input_row = |word: usize| {
            let times = model.inputs().iter().filter(|&&input| input as usize == word).count() as f32;
            let vector = || VectorMove::new(old.input.row(word), new.input.row(word), &plane);
            (times > 0.0).then(|| ChangedRow { word: word as u32, times, vector: vector() })
        };
        let reach = update.scores().iter().fold(3.0, |reach, score| score.abs().ceil().max(reach));
        let score_at = |point: usize| reach * (2.0 * point as f32 / (CURVE_POINTS - 1) as f32 - 1.0);
        SlowUpdate {
            number,
            excerpt: Excerpt::of(&model, self.settings.window),
            rate: update.rate,
            input: table(&old.input),
            output: table(&old.output),
            inputs: (0..old.input.rows()).filter_map(input_row).collect(),
            outputs: draws.iter().enumerate().map(output_row).collect(),
            hidden: VectorMove::new(&hidden, &hidden_after, &plane),
            hidden_gradient: hidden_gradient(update, &old.output),
            loss: update.loss(),
            loss_after: again.loss(),
            curve: (0..CURVE_POINTS).map(|point| Verdict::new(score_at(point))).collect(),
        }
    }
}

impl OutputRow {
    fn new(row: ChangedRow, is_true: bool, draw: &Draw, score_after: f32, rate: f32, hidden: &[f32]) -> Self {
        let Draw { score, error, .. } = *draw;
        let step = -rate * error;
        let (before, after) = (Verdict::new(score), Verdict::new(score_after));
        let loss = |verdict: &Verdict| row.times * verdict.losses[usize::from(!is_true)];
        Self {
            loss: loss(&before),
            loss_after: loss(&after),
            measured_slope: (negative_loss(score + NUDGE) - negative_loss(score - NUDGE)) / (2.0 * NUDGE),
            pull: row.vector.from.map(|coordinate| step * coordinate),
            step,
            gradient: hidden.iter().map(|h| error * h).collect(),
            after,
            row,
            before,
            error,
        }
    }
}
