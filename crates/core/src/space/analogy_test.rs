//! The standard analogy test: "a is to b as c is to d", answered by b − a + c.
//!
//! Thousands of questions start from a few hundred words. So each of those words is compared with every
//! candidate once, and a question only adds up three rows of cosines.
//!
//! As in gensim, words that differ only in case are one word, whose vector is the first one's.

use serde::Serialize;
use wide::f32x4;

use super::{Space, Tally};
use crate::text::{find_as_typed, list_lines, list_words, parts_cells};
use crate::{Error, Lexicon, Result};

/// Candidates are taken this many at a time, so that their cosines stay in the processor's cache.
const BLOCK: usize = 256;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// The questions whose four words are all in the space.
    pub asked: usize,
    pub right: usize,
    pub skipped: usize,
    /// How often the wrong answer was the question's own a, b or c.
    pub inputs: [usize; 3],
    pub sections: Vec<SectionScore>,
    pub all: Tally,
    pub semantic: Tally,
    pub syntactic: Tally,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SectionScore {
    pub name: String,
    /// In the standard file, sections about grammar have names that begin with "gram".
    pub syntactic: bool,
    pub asked: usize,
    pub right: usize,
    pub tally: Tally,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    pub section: String,
    pub question: [String; 4],
    /// None when every candidate is excluded.
    pub answer: Option<String>,
    pub right: bool,
}

struct Question<'a> {
    section: &'a str,
    rows: [usize; 4],
}

/// Finds the first row of a word, in whatever case.
struct Caseless<'a> {
    space: &'a Space,
    /// The words that have a capital, in lower case, and where each first stands.
    lowered: Lexicon,
    rows: Vec<usize>,
}

impl<'a> Caseless<'a> {
    fn of(space: &'a Space) -> Self {
        let (mut lowered, mut rows) = (Lexicon::default(), Vec::new());
        for (row, word) in space.words().iter().enumerate() {
            if word.contains(char::is_uppercase) && lowered.intern(&word.to_lowercase()) == rows.len() {
                rows.push(row);
            }
        }
        Self { space, lowered, rows }
    }

    fn row(&self, word: &str) -> Option<usize> {
        if self.rows.is_empty() {
            return self.space.index(word);
        }
        let lower = word.to_lowercase();
        let with_capital = find_as_typed(&self.lowered, &lower).map(|at| self.rows[at]);
        with_capital.into_iter().chain(self.space.index(&lower)).min()
    }

    fn first(&self, row: usize) -> usize {
        if self.rows.is_empty() { row } else { self.row(self.space.words().word(row)).unwrap_or(row) }
    }
}

impl Space {
    /// `questions` has four words a line, under headings such as `: family`.
    pub fn score(&self, questions: &str, exclude_inputs: bool) -> Result<Score> {
        let words = Caseless::of(self);
        let (questions, skipped) = parse(questions, &words)?;
        let (mut inputs, mut outcomes) = ([0; 3], Vec::new());
        for (question, answer) in questions.iter().zip(self.solve(&questions, exclude_inputs, &words)) {
            let is_right = answer == Some(question.rows[3]);
            outcomes.push((question.rows[3], is_right));
            if let (false, Some(input)) =
                (is_right, question.rows.iter().position(|&row| Some(row) == answer))
            {
                inputs[input] += 1;
            }
        }
        let (mut sections, mut by_kind, mut rest) = (Vec::new(), [Vec::new(), Vec::new()], &outcomes[..]);
        for section in questions.chunk_by(|a, b| a.section == b.section) {
            let (name, own) = (section[0].section, rest.split_off(..section.len()).unwrap_or_default());
            let (syntactic, tally) = (name.starts_with("gram"), Tally::new(own));
            by_kind[usize::from(syntactic)].extend_from_slice(own);
            sections.push(SectionScore {
                name: name.into(),
                syntactic,
                asked: tally.asked,
                right: tally.right,
                tally,
            });
        }
        let (all, [semantic, syntactic]) =
            (Tally::new(&outcomes), by_kind.map(|outcomes| Tally::new(&outcomes)));
        Ok(Score { asked: all.asked, right: all.right, skipped, inputs, sections, all, semantic, syntactic })
    }

    /// Every asked question with its answer, for browsing the misses.
    pub fn answers(&self, questions: &str, exclude_inputs: bool) -> Result<Vec<Answer>> {
        let words = Caseless::of(self);
        let (questions, _) = parse(questions, &words)?;
        let spell = |row| self.words().word(row).to_owned();
        let describe = |(question, answer): (&Question, Option<usize>)| Answer {
            section: question.section.into(),
            question: question.rows.map(spell),
            answer: answer.map(spell),
            right: answer == Some(question.rows[3]),
        };
        Ok(questions.iter().zip(self.solve(&questions, exclude_inputs, &words)).map(describe).collect())
    }

    fn solve(&self, questions: &[Question], exclude_inputs: bool, words: &Caseless) -> Vec<Option<usize>> {
        let table = &*self.candidates;
        let inputs: Vec<usize> = questions.iter().flat_map(|question| &question.rows[..3]).copied().collect();
        let inputs = crate::linalg::distinct(&inputs);
        let slot = |row: usize| inputs.partition_point(|&input| input < row);
        let slots: Vec<[usize; 3]> =
            questions.iter().map(|asked| [0, 1, 2].map(|at| slot(asked.rows[at]))).collect();
        let input_vectors = table.unit_rows(inputs.iter().copied());

        let mut best = vec![(f32::NEG_INFINITY, None); questions.len()];
        for first in (0..self.len()).step_by(BLOCK) {
            let block = first..self.len().min(first + BLOCK);
            let cosines = input_vectors.dot(&table.unit_rows(block.clone()).t());
            let cosines = cosines.as_standard_layout();
            let cosines = cosines.as_slice().expect("the layout is standard");
            for ((question, slots), best) in questions.iter().zip(&slots).zip(&mut best) {
                let [a, b, c] = slots.map(|slot| &cosines[slot * block.len()..][..block.len()]);
                if highest_sum(a, b, c) <= best.0 {
                    continue;
                }
                for (at, row) in block.clone().enumerate() {
                    let sum = b[at] - a[at] + c[at];
                    let is_excluded = || exclude_inputs && question.rows[..3].contains(&words.first(row));
                    if sum > best.0 && table.inverse_lengths[row] > 0.0 && !is_excluded() {
                        *best = (sum, Some(row));
                    }
                }
            }
        }
        best.into_iter().map(|(_, row)| Some(words.first(row?))).collect()
    }
}

/// The questions that can be asked, and how many cannot.
fn parse<'a>(text: &'a str, words: &Caseless) -> Result<(Vec<Question<'a>>, usize)> {
    let (mut questions, mut skipped, mut section) = (Vec::new(), 0, "");
    for (number, line) in list_lines(text) {
        if let Some(name) = line.trim_matches(parts_cells).strip_prefix(':') {
            section = name.trim_matches(parts_cells);
            continue;
        }
        let rows = match list_words(line, 4)[..] {
            [a, b, c, d] => (|| Some([words.row(a)?, words.row(b)?, words.row(c)?, words.row(d)?]))(),
            _ if line.starts_with('#') => continue,
            ref found => return Err(Error::BadQuestion { line: number, found: found.len() }),
        };
        match rows {
            Some(rows) => questions.push(Question { section, rows }),
            None => skipped += 1,
        }
    }
    Ok((questions, skipped))
}

/// The largest b − a + c.
#[inline]
fn highest_sum(a: &[f32], b: &[f32], c: &[f32]) -> f32 {
    let lanes = |values: &[f32; 8]| bytemuck::cast::<_, [f32x4; 2]>(*values);
    let mut highest = [f32x4::splat(f32::NEG_INFINITY); 2];
    for ((a, b), c) in a.as_chunks().0.iter().zip(b.as_chunks().0).zip(c.as_chunks().0) {
        let (a, b, c) = (lanes(a), lanes(b), lanes(c));
        highest = [0, 1].map(|half| highest[half].fast_max(b[half] - a[half] + c[half]));
    }
    let rest = (a.len() / 8 * 8..a.len()).map(|at| b[at] - a[at] + c[at]);
    rest.chain(highest[0].fast_max(highest[1]).to_array())
        .fold(f32::NEG_INFINITY, |x, y| if y > x { y } else { x })
}
