//! Working out from its first lines how a text file is laid out.

use super::cells::Splitter;
use super::number::{self, is_digits, parse_count};
use super::spelling::{Spelling, is_quoted, is_word_title};

const SAMPLE_LINES: usize = 60;

/// In order of preference. None stands for runs of spaces and tabs.
const DELIMITERS: [Option<u8>; 5] = [Some(b'\t'), Some(b';'), Some(b','), Some(b'|'), None];

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub delimiter: Option<u8>,
    pub decimal_comma: bool,
    /// How many lines of titles and headers come before the first vector.
    pub preamble: usize,
    /// The column at which the numbers start.
    pub first: usize,
    pub dimensions: usize,
    /// How many columns a full row has.
    pub width: usize,
    /// Columns of text besides the words.
    pub ignored_columns: usize,
    /// None where the rows hold nothing but numbers.
    pub word_column: Option<usize>,
    /// Whether a row of bare numbers starts with what could be an identifier, as in graph embeddings.
    pub starts_with_id: bool,
    pub spelling: Spelling,
}

/// word2vec's first line: how many words, and how many dimensions.
#[derive(Debug, Clone, Copy)]
pub struct Header {
    pub words: usize,
    pub dimensions: usize,
}

impl Header {
    pub fn parse(line: &[u8]) -> Option<Self> {
        let mut splitter = Splitter::new(None);
        let [words, dimensions] = splitter.split(line)[..] else { return None };
        Some(Self {
            words: parse_count(words)?,
            dimensions: parse_count(dimensions).filter(|&count| count > 0)?,
        })
    }
}

/// A line as one delimiter and one decimal mark read it.
struct Row {
    cells: Vec<Vec<u8>>,
    is_number: Vec<bool>,
    /// Where the longest run of numbers starts, and its length. The first cell is left out: "1984" is a word.
    run: (usize, usize),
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

    fn has_text_at(&self, column: usize) -> bool {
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

/// The reading of the sample under which most numbers line up.
struct Reading {
    delimiter: Option<u8>,
    decimal_comma: bool,
    rows: Vec<Row>,
    run: (usize, usize),
    score: usize,
}

impl Reading {
    fn new(lines: &[&[u8]], delimiter: Option<u8>, decimal_comma: bool, header: Option<Header>) -> Self {
        let mut splitter = Splitter::new(delimiter);
        let mut rows: Vec<Row> =
            lines.iter().map(|line| Row::new(splitter.split(line), decimal_comma)).collect();
        if delimiter.is_none() {
            // Words may hold spaces, so only the numbers that end a line count, wherever they start.
            for row in &mut rows {
                row.run = (1, row.is_number.iter().skip(1).rev().take_while(|&&is_number| is_number).count());
            }
        }
        let votes = |run: (usize, usize)| rows.iter().filter(|row| row.run == run).count();
        let is_promised = |length| header.is_some_and(|header| header.dimensions == length);
        let runs = rows.iter().rev().map(|row| row.run).filter(|run| run.1 > 0);
        let run = runs.max_by_key(|&run| (votes(run), is_promised(run.1), run.1)).unwrap_or((1, 0));
        Self { delimiter, decimal_comma, score: votes(run) * run.1, run, rows }
    }
}

impl Layout {
    /// `lines` are the whole lines at the start of the file, after the header if it has one.
    pub fn detect(lines: &[&[u8]], header: Option<Header>) -> Option<Self> {
        let lines = &lines[..lines.len().min(SAMPLE_LINES)];
        // A word2vec file is never a table: its quotes and commas belong to its words.
        let delimiters = DELIMITERS.iter().filter(|delimiter| header.is_none() || delimiter.is_none());
        let readings = delimiters.flat_map(|&delimiter| {
            [false, true].map(|decimal_comma| Reading::new(lines, delimiter, decimal_comma, header))
        });
        let Reading { delimiter, decimal_comma, rows, run, .. } =
            readings.rev().max_by_key(|reading| reading.score)?;

        // A damaged first vector must be reported, not passed over as a title.
        let holds_values = |row: &Row| {
            let numbers = row.is_number.iter().skip(1).filter(|&&is_number| is_number).count();
            2 * numbers > run.1
        };
        let mut preamble = if header.is_some() { 0 } else { rows.iter().position(holds_values)? };
        let is_first_title = !rows[..preamble].iter().any(Row::names_words);
        preamble += usize::from(header.is_none() && is_first_title && rows[preamble].numbers_its_columns());
        let (titles, rows) = rows.split_at(preamble);
        let body: Vec<&Row> = rows.iter().filter(|row| row.run == run && run.1 > 0).collect();
        if body.is_empty() || 2 * body.len() < rows.iter().filter(|row| !row.cells.is_empty()).count() {
            return None;
        }

        let (mut first, mut dimensions) = run;
        let width = if delimiter.is_some() {
            body.iter().map(|row| row.cells.len()).max()?
        } else {
            first + dimensions
        };
        let is_text = |&column: &usize| body.iter().any(|row| row.has_text_at(column));
        let is_titled = |&column: &usize| {
            !(first..first + dimensions).contains(&column)
                && titles.last().and_then(|row| row.cells.get(column)).is_some_and(|cell| is_word_title(cell))
        };
        let word_column = match header {
            Some(_) => Some(0),
            None => (0..width).find(is_titled).or_else(|| (0..width).find(is_text)),
        };
        let other_texts = (0..width).filter(|&column| Some(column) != word_column).filter(is_text);
        let ignored_columns = if delimiter.is_some() { other_texts.count() } else { 0 };
        let numbers_rows = body.len() > 2
            && body.iter().enumerate().all(|(at, row)| parse_count(&row.cells[0]) == Some(at))
            && titles.last().is_some_and(|row| row.cells.first().is_some_and(Vec::is_empty));
        if first == 1 && word_column != Some(0) && !numbers_rows && body.iter().all(|row| row.is_number[0]) {
            (first, dimensions) = (0, dimensions + 1);
        }
        let spelling = match delimiter {
            Some(b'\t') => Spelling::Plain,
            Some(_) => Spelling::Spreadsheet,
            None if header.is_none() && body.iter().all(|row| is_quoted(&row.cells[0])) => Spelling::Quoted,
            None => Spelling::Word2vec,
        };
        let starts_with_id = first == 0 && dimensions > 2 && body.iter().all(|row| is_digits(&row.cells[0]));
        // A word and one number is a list of counts, unless a header says otherwise.
        let is_promised = header.is_some()
            || titles.last().is_some_and(|row| row.cells.last().is_some_and(|cell| cell == b"d1"));
        (dimensions > 1 || is_promised).then_some(Self {
            delimiter,
            decimal_comma,
            preamble,
            first,
            dimensions: header.map_or(dimensions, |header| header.dimensions),
            width: header.map_or(width, |header| header.dimensions.saturating_add(1)),
            ignored_columns,
            word_column,
            starts_with_id: starts_with_id && delimiter != Some(b'\t'),
            spelling,
        })
    }

    /// The same rows, with their first number as the word.
    pub fn with_ids(self) -> Self {
        Self { first: 1, dimensions: self.dimensions - 1, word_column: Some(0), ..self }
    }
}
