//! Working out from its first lines how a text file is laid out.

use super::cells::Splitter;
use super::number::{is_digits, parse_count};
use super::sample::{Row, Sample};
use super::spelling::{Spelling, is_quoted, is_word_title};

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
    /// Columns that hold something besides the words and their run of numbers.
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

impl Layout {
    /// `lines` are the whole lines at the start of the file, after the header if it has one.
    pub fn detect(lines: &[&[u8]], header: Option<Header>) -> Option<Self> {
        let sample = Sample::best(lines, header)?;
        let Sample { delimiter, decimal_comma, run: (first, length), .. } = sample;
        let preamble = if header.is_some() { 0 } else { sample.count_titles(lines)? };
        let (above, below) = sample.rows.split_at(preamble);
        let body: Vec<&Row> = below.iter().filter(|row| row.run == sample.run).collect();
        let filled = |rows: &[Row]| rows.iter().filter(|row| !row.cells.is_empty()).count();
        if body.is_empty() || 2 * body.len() < filled(below) || filled(above) > body.len() + 2 {
            return None;
        }
        let titles = above.iter().rfind(|row| !row.cells.is_empty()).map_or(&[][..], |row| &row.cells);
        let spelling = match delimiter {
            Some(b'\t') => Spelling::Plain,
            Some(_) => Spelling::Spreadsheet,
            None if header.is_none() && body.iter().all(|row| is_quoted(&row.cells[0])) => Spelling::Quoted,
            None => Spelling::Word2vec,
        };
        let dimensions = header.map_or(length, |header| header.dimensions);
        let mut layout = Self {
            delimiter,
            decimal_comma,
            preamble,
            first,
            dimensions,
            width: dimensions.saturating_add(first),
            ignored_columns: 0,
            word_column: Some(0),
            starts_with_id: false,
            spelling,
        };
        if header.is_none() {
            layout.assign_columns(titles, &body);
        }
        // A word and one number is a list of counts, unless a header says otherwise.
        let is_promised = header.is_some() || titles.last().is_some_and(|title| title == b"d1");
        (layout.dimensions > 1 || is_promised).then_some(layout)
    }

    /// Finds the words, and whether the first column is one more of the numbers.
    fn assign_columns(&mut self, titles: &[Vec<u8>], body: &[&Row]) {
        let is_tabbed = self.delimiter == Some(b'\t');
        if self.delimiter.is_some() {
            self.width = body.iter().map(|row| row.cells.len()).fold(titles.len(), usize::max);
        }
        let others = (0..self.first).chain(self.first + self.dimensions..self.width);
        let is_titled = |&column: &usize| titles.get(column).is_some_and(|title| is_word_title(title));
        // One bad cell must not turn the first column of the Projector's tensors into words.
        let least_texts = if is_tabbed { body.len().div_ceil(2) } else { 1 };
        let is_text =
            |&column: &usize| body.iter().filter(|row| row.has_text_at(column)).count() >= least_texts;
        self.word_column = others.clone().find(is_titled).or_else(|| others.clone().find(is_text));

        let is_index = titles.first().is_some_and(Vec::is_empty)
            && body.iter().enumerate().all(|(at, row)| parse_count(&row.cells[0]) == Some(at));
        let is_numbers = body.iter().any(|row| row.is_number[0]);
        if self.first == 1 && self.word_column != Some(0) && is_numbers && !is_index {
            (self.first, self.dimensions) = (0, self.dimensions + 1);
            self.starts_with_id =
                !is_tabbed && self.dimensions > 2 && body.iter().all(|row| is_digits(&row.cells[0]));
        }
        let is_filled =
            |column: usize| body.iter().any(|row| row.cells.get(column).is_some_and(|cell| !cell.is_empty()));
        let is_used = |column: usize| {
            Some(column) == self.word_column || (column == 0 && (is_index || self.first == 0))
        };
        self.ignored_columns = others.filter(|&column| !is_used(column) && is_filled(column)).count();
    }

    /// The same rows, with their first number as the word.
    pub fn with_ids(self) -> Self {
        Self { first: 1, dimensions: self.dimensions - 1, word_column: Some(0), ..self }
    }
}
