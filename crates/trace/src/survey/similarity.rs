//! The word similarity test: do the cosines put some pairs in the order that people did?

use serde::Serialize;
use tiquira_core::formats::number;
use tiquira_core::linalg::{correlation, ordered};
use tiquira_core::text::{list_lines, parts_cells};
use tiquira_core::{Error, Result, Space};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoredPair {
    pub words: [String; 2],
    pub score: f32,
    pub cosine: f32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Similarity {
    /// Those whose two words are in the space.
    pub pairs: Vec<ScoredPair>,
    pub skipped: usize,
    /// Spearman's ρ, unless the scores or the cosines are all the same.
    pub rho: Option<f32>,
    /// Its 95 % interval, from four pairs up.
    pub interval: Option<[f32; 2]>,
}

/// Two words and a score, parted as a person or a spreadsheet would part them.
fn read_line(line: &str) -> Option<([&str; 2], f32)> {
    let (first, rest) = line.trim_matches(parts_cells).split_once(parts_cells)?;
    let (second, score) = rest.trim_start_matches(parts_cells).split_once(parts_cells)?;
    let score = score.trim_start_matches(parts_cells);
    let score = number::parse(score.as_bytes(), score.contains(','));
    Some(([first, second], score.filter(|score| score.is_finite())?))
}

/// Values that tie share the mean of their ranks.
fn ranks(values: &[f32]) -> Vec<f32> {
    let order = ordered(values.len(), &|a, b| values[a].total_cmp(&values[b]));
    let (mut ranks, mut before) = (vec![0.0; values.len()], 0);
    for tied in order.chunk_by(|&a, &b| values[a] == values[b]) {
        tied.iter().for_each(|&at| ranks[at] = before as f32 + tied.len() as f32 / 2.0);
        before += tied.len();
    }
    ranks
}

/// Fisher's z, with the variance that Bonett and Wright (2000) give for a rank correlation.
fn interval(rho: f32, pairs: usize) -> Option<[f32; 2]> {
    let reach =
        1.96 * ((1.0 + rho * rho / 2.0) / pairs.checked_sub(3).filter(|&free| free > 0)? as f32).sqrt();
    // tanh(atanh ρ ± reach), by the rule for the tanh of a sum.
    let step = 1.0 - 2.0 / (libm::expf(2.0 * reach) + 1.0);
    Some([-step, step].map(|step| (rho + step) / (1.0 + rho * step)))
}

impl Similarity {
    /// Lines that start with `#` are passed over, and so is a first line of column names.
    pub fn of(space: &Space, text: &str) -> Result<Self> {
        let lines = list_lines(text)
            .filter(|(_, line)| line.contains(char::is_alphanumeric) && !line.starts_with('#'));
        let (mut pairs, mut skipped) = (Vec::new(), 0);
        for (order, (number, line)) in lines.enumerate() {
            let Some((words, score)) = read_line(line) else {
                if order == 0
                    && !line.trim_end_matches(parts_cells).ends_with(|last: char| last.is_ascii_digit())
                {
                    continue;
                }
                return Err(Error::BadPair { line: number });
            };
            let is_known = words.iter().all(|word| space.index(word).is_some());
            match space.cosine(words[0], words[1]).ok().filter(|_| is_known) {
                Some(cosine) => pairs.push(ScoredPair { words: words.map(String::from), score, cosine }),
                None => skipped += 1,
            }
        }
        let (scores, cosines): (Vec<f32>, Vec<f32>) =
            pairs.iter().map(|pair| (pair.score, pair.cosine)).unzip();
        let rho = correlation(&ranks(&scores), &ranks(&cosines));
        Ok(Self { interval: rho.and_then(|rho| interval(rho, pairs.len())), rho, pairs, skipped })
    }
}
