//! A share of right answers, with how far it can be trusted.
//!
//! Analogy questions are not independent: a few dozen pairs of words make hundreds of them, and a model that has
//! "queen" wrong misses every question that asks for it. So the questions with one right answer count as a
//! cluster, and the interval is Wilson's for the number of independent questions that would vary as much
//! (Korn and Graubard, 1998).

use serde::Serialize;

/// For 95 %.
const Z: f64 = 1.96;

#[derive(Debug, Default, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tally {
    pub asked: usize,
    pub right: usize,
    /// How many different right answers the questions have.
    pub clusters: usize,
    /// How many independent questions they are worth.
    pub effective: f64,
    /// The 95 % interval of right / asked.
    pub interval: [f64; 2],
}

impl Tally {
    /// From each question's right answer, and whether it was given.
    pub(super) fn new(outcomes: &[(usize, bool)]) -> Self {
        let order = crate::linalg::ordered(outcomes.len(), &|a, b| outcomes[a].0.cmp(&outcomes[b].0));
        let (asked, right) = (outcomes.len(), outcomes.iter().filter(|outcome| outcome.1).count());
        if asked == 0 {
            return Self { interval: [0.0, 1.0], ..Self::default() };
        }
        let (n, share) = (asked as f64, right as f64 / asked as f64);
        let (mut clusters, mut squares) = (0, 0.0);
        for cluster in order.chunk_by(|&a, &b| outcomes[a].0 == outcomes[b].0) {
            let surplus =
                cluster.iter().filter(|&&at| outcomes[at].1).count() as f64 - share * cluster.len() as f64;
            squares += surplus * surplus;
            clusters += 1;
        }
        let variance = squares / (n * n) * clusters as f64 / (clusters as f64 - 1.0);
        // With none right, all right or one cluster there is no variance to go by, so each cluster counts once.
        let worth = share * (1.0 - share) / variance;
        let effective = if worth > 0.0 { worth.min(n) } else { clusters as f64 };
        let pull = Z * Z / effective;
        let reach = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
        let interval =
            [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0));
        Self { asked, right, clusters, effective, interval }
    }
}
