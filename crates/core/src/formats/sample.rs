//! The first lines of a text file, read with whichever delimiter and decimal mark line up the most numbers.

use super::cells::{Splitter, is_fence};
use super::layout::Header;
use super::number::{self, parse_count};
use super::spelling::is_word_title;

const SAMPLE_LINES: usize = 60;

/// In order of preference. None stands for runs of spaces and tabs.
const DELIMITERS: [Option<u8>; 5] = [Some(b'\t'), Some(b';'), Some(b','), Some(b'|'), None];

/// A line as one delimiter and one decimal mark read it.
pub struct Row {
    pub cells: Vec<Vec<u8>>,
    pub is_number: Vec<bool>,
    /// Where the longest run of numbers starts, and its length. The first cell is left out: "1984" is a word.
    pub run: (usize, usize),
}

impl Row {
    fn new(cells: Vec<&[u8]>, decimal_comma: bool) -> Self {
        let is_number: Vec<bool> =
            cells.iter().map(|cell| number::parse(cell, decimal_comma).is_some()).collect();
        let (mut run, mut length) = ((1, 0), 0);
        for (column, &is_number) in is_number.iter().enumerate().skip(1) {
            length = if is_number { length + 1 } else { 0 };
            if length > run.1 {
                run = (column + 1 - length, length);
            }
        }
        Self { cells: cells.into_iter().map(Vec::from).collect(), is_number, run }
    }

    pub fn has_text_at(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(|cell| !cell.is_empty() && !self.is_number[column])
    }

    /// pandas titles its columns 0, 1, 2…, and a short row typed by hand may look just the same.
    fn numbers_its_columns(&self) -> bool {
        let (start, length) = self.run;
        let from = self.cells.get(start).and_then(|cell| parse_count(cell)).filter(|&from| from < 3);
        let counts_up = |from| (0..length).all(|at| parse_count(&self.cells[start + at]) == Some(from + at));
        from.is_some_and(counts_up) && (length > 4 || self.cells[start - 1].is_empty() || self.names_words())
    }

    fn names_words(&self) -> bool {
        self.cells.iter().any(|cell| is_word_title(cell))
    }
}

pub struct Sample {
    pub delimiter: Option<u8>,
    pub decimal_comma: bool,
    /// The run of numbers that most rows have.
    pub run: (usize, usize),
    pub rows: Vec<Row>,
    score: usize,
}

impl Sample {
    pub fn best(lines: &[&[u8]], header: Option<Header>) -> Option<Self> {
        let lines = &lines[..lines.len().min(SAMPLE_LINES)];
        // A word2vec file is never a table: its quotes and commas belong to its words.
        let delimiters = DELIMITERS.iter().filter(|delimiter| header.is_none() || delimiter.is_none());
        let samples = delimiters.flat_map(|&delimiter| {
            [false, true].map(|decimal_comma| Self::new(lines, delimiter, decimal_comma, header))
        });
        samples.rev().max_by_key(|sample| sample.score).filter(|sample| sample.score > 0)
    }

    fn new(lines: &[&[u8]], delimiter: Option<u8>, decimal_comma: bool, header: Option<Header>) -> Self {
        let mut splitter = Splitter::new(delimiter);
        let read =
            |line: &&[u8]| Row::new(splitter.split(if is_fence(line) { b"" } else { line }), decimal_comma);
        let mut rows: Vec<Row> = lines.iter().map(read).collect();
        if delimiter.is_none() {
            // Words may hold spaces, so only the numbers that end a line count, wherever they start.
            for row in &mut rows {
                row.run = (1, row.is_number.iter().skip(1).rev().take_while(|&&is_number| is_number).count());
            }
        }
        let votes = |run: (usize, usize)| rows.iter().filter(|row| row.run == run).count();
        let is_promised = |length| header.is_some_and(|header| header.dimensions == length);
        let runs = rows.iter().map(|row| row.run).filter(|run| run.1 > 0);
        let run = runs.max_by_key(|&run| (votes(run), is_promised(run.1), run.1)).unwrap_or((1, 0));
        Self { delimiter, decimal_comma, score: votes(run) * run.1, run, rows }
    }

    /// How many lines come before the first vector. A damaged vector is no title: it has to be reported.
    pub fn count_titles(&self, lines: &[&[u8]]) -> Option<usize> {
        let holds_values = |row: &Row| {
            let numbers = row.is_number.iter().skip(1).filter(|&&is_number| is_number).count();
            let fills_table = self.delimiter.is_some() && row.cells.len() > self.run.1;
            2 * numbers > self.run.1 || (numbers > 0 && fills_table)
        };
        let first = self.rows.iter().position(holds_values)?;
        let has_open_quote = |at: usize| lines[at].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        if self.delimiter.is_some() && first > 0 && has_open_quote(first - 1) && has_open_quote(first) {
            return Some(first - 1);
        }
        let has_titles = self.rows[..first].iter().any(Row::names_words);
        Some(first + usize::from(!has_titles && self.rows[first].numbers_its_columns()))
    }
}
