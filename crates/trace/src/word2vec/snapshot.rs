//! The word vectors part of the way through a run: their map, and the cosines of a few pairs.

use serde::Serialize;

use super::{Excerpt, Run, directions, pca};
use tiquira_core::linalg::{cosine, dot, length};
use tiquira_core::map::Pca;
use tiquira_core::train::Rows;
use tiquira_core::train::word2vec::Word2Vec;

const MAX_PAIRS: usize = 4;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WatchedPair {
    pub words: [usize; 2],
    pub dot: f32,
    pub lengths: [f32; 2],
    pub cosine: f32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RunSnapshot"))]
pub struct Snapshot {
    pub updates: usize,
    /// Unit vectors, on the two main axes of the run's end, so that the map never turns or flips.
    pub points: Vec<[f32; 2]>,
    pub pairs: Vec<WatchedPair>,
    /// A watched word, its partner in its first pair, and another watched word that is nearer to it than that.
    pub stray: Option<[usize; 3]>,
    /// The latest example, once there is one.
    pub excerpt: Option<Excerpt>,
}

/// What stays the same in every snapshot of a run.
pub(super) struct Watch {
    axes: Pca,
    pairs: Vec<[usize; 2]>,
}

impl Watch {
    pub(super) fn new(trained: &Word2Vec, pairs: &[String]) -> Self {
        let vectors = &trained.weights.input;
        let index = |word: &String| trained.vocabulary.index(word).ok();
        let known = pairs.chunks_exact(2).filter_map(|pair| Some([index(&pair[0])?, index(&pair[1])?]));
        let known: Vec<_> = known.take(MAX_PAIRS).collect();
        Self {
            axes: pca(&directions(vectors)),
            pairs: if known.is_empty() { telling_pairs(vectors) } else { known },
        }
    }
}

fn watch(vectors: &Rows, words: [usize; 2]) -> WatchedPair {
    let [a, b] = words.map(|word| vectors.row(word));
    WatchedPair {
        words,
        dot: dot(a, b),
        lengths: [length(a), length(b)],
        cosine: cosine(a, b).unwrap_or(0.0),
    }
}

/// For a text without the pairs asked for: its two most alike pairs, and one word of each.
fn telling_pairs(vectors: &Rows) -> Vec<[usize; 2]> {
    let closest = |taken: &[usize]| {
        let pairs = (0..vectors.rows()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let free = pairs.filter(|pair| !pair.iter().any(|word| taken.contains(word)));
        free.map(|pair| watch(vectors, pair)).max_by(|a, b| a.cosine.total_cmp(&b.cosine))
    };
    let first = closest(&[]).expect("a run has two words").words;
    match closest(&first) {
        Some(second) => vec![first, second.words, [first[0], second.words[0]]],
        None => vec![first],
    }
}

fn stray(vectors: &Rows, pairs: &[[usize; 2]]) -> Option<[usize; 3]> {
    let words = pairs.as_flattened();
    words.iter().find_map(|&word| {
        let partner = words[words.iter().position(|&other| other == word)? ^ 1];
        let nearness = |other| watch(vectors, [word, other]).cosine;
        let nearer = words.iter().find(|&&other| other != word && nearness(other) > nearness(partner))?;
        Some([word, partner, *nearer])
    })
}

impl Run {
    pub fn snapshot(&self, updates: usize) -> Snapshot {
        let model = self.after(updates);
        let vectors = &model.weights.input;
        Snapshot {
            updates: updates.min(self.summary.updates),
            points: directions(vectors).iter().map(|row| self.watch.axes.project(row)).collect(),
            pairs: self.watch.pairs.iter().map(|&pair| watch(vectors, pair)).collect(),
            stray: stray(vectors, &self.watch.pairs),
            excerpt: (updates > 0).then(|| Excerpt::of(&model, self.settings.window)),
        }
    }
}
