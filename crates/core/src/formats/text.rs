//! A vector a row: GloVe, word2vec and fastText text, the Projector's tensors and tables.

use serde::Deserialize;

use super::notices::{RowFault, note_row};
use super::number;
use super::records::{Dialect, Record, Splitter};
use super::rows::Rows;
use super::spelling::Spelling;
use crate::{Error, Result};

pub const LONGEST_LINE: usize = 1_000_000;
const LONGEST_EXCERPT: usize = 40;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub dialect: Dialect,
    pub dimensions: usize,
    /// The column of the words, unless they are in another file.
    pub word: Option<usize>,
    /// The columns of the numbers. If there are none, the numbers end the row and all the rest is the word.
    pub numbers: Vec<usize>,
    /// How many columns the table has.
    pub width: usize,
    pub skipped_lines: Vec<usize>,
    pub skipped_words: Vec<String>,
}

impl Layout {
    /// A word, and then its numbers, with spaces between.
    pub fn plain(dimensions: usize) -> Self {
        let (numbers, skipped_lines, skipped_words) = Default::default();
        let (dialect, word) = (Dialect::SPACES, Some(0));
        Self { dialect, dimensions, word, numbers, width: 0, skipped_lines, skipped_words }
    }

    /// How many columns come before the numbers, if those are all the others and can be read the fast way.
    fn leading_columns(&self) -> Option<usize> {
        let first = self.numbers.first().copied().unwrap_or(1);
        let end_the_row = self.numbers.iter().copied().eq(first..self.width);
        ((end_the_row || self.numbers.is_empty()) && !self.dialect.decimal_comma).then_some(first)
    }

    fn spelling(&self) -> Spelling {
        match self.dialect {
            Dialect { separator: ' ', quotes: true, .. } => Spelling::Quoted,
            Dialect { separator: ' ', .. } => Spelling::Word2vec,
            Dialect { separator: '\t', .. } => Spelling::Plain,
            _ => Spelling::Spreadsheet,
        }
    }
}

pub struct TextReader {
    splitter: Splitter,
    row: Row,
}

/// The row that is being read.
struct Row {
    layout: Layout,
    line: usize,
    vector: Vec<f32>,
    /// Once a word beyond ASCII has been valid UTF-8, an invalid one is damage and not another encoding.
    is_surely_utf8: bool,
}

impl TextReader {
    pub fn new(layout: Layout, splitter: Splitter) -> Self {
        Self { splitter, row: Row { vector: Vec::new(), layout, line: 1, is_surely_utf8: false } }
    }

    /// Reads the whole rows of `bytes` and returns their length.
    pub fn read(&mut self, bytes: &[u8], is_last: bool, rows: &mut Rows) -> Result<usize> {
        let Self { splitter, row } = self;
        let (line_end, mut rest) = (splitter.line_end, bytes);
        let Layout { dialect, word, .. } = row.layout;
        let leading = row.layout.leading_columns();
        let between = match (row.layout.numbers.len(), dialect.separator) {
            (1, '\t') => b',',
            (1, _) => b' ',
            (_, separator) => separator as u8,
        };
        while !rows.has_stopped() {
            let is_skipped = row.layout.skipped_lines.contains(&row.line);
            // Nothing past the limit is looked at, so a row that ends there is never whole.
            let is_last = is_last && rest.len() <= LONGEST_LINE;
            let allowed = &rest[..rest.len().min(LONGEST_LINE)];
            row.vector.resize(row.layout.dimensions, 0.0);
            if let Some(count) = leading
                && !is_skipped
                && let Some(line) = splitter.line(allowed, is_last)
                && let Some((word, numbers)) = splitter.leading(line, count, word.unwrap_or(0))
                && plain_numbers(numbers, between, &mut row.vector).is_some()
            {
                row.add(word, rows)?;
                (rest, row.line) = (&rest[line.len()..], row.line + 1);
            } else if let Some(record) = splitter.record(allowed, is_last) {
                if !is_skipped && !record.cells.is_empty() {
                    row.read(&record, !record.text.ends_with(&[line_end]), rows)?;
                }
                row.line += memchr::memchr_iter(line_end, record.text).count();
                rest = &rest[record.text.len()..];
            } else if rest.len() > LONGEST_LINE {
                return Err(Error::LongLine { line: row.line, limit: LONGEST_LINE });
            } else {
                break;
            }
        }
        Ok(bytes.len() - rest.len())
    }
}

impl Row {
    fn is_skipped(&self, word: &[u8]) -> bool {
        self.layout.skipped_words.iter().any(|skipped| skipped.as_bytes() == word)
    }

    fn add(&mut self, word: &[u8], rows: &mut Rows) -> Result<()> {
        if self.is_skipped(word) || rows.stops_here() {
            return Ok(());
        }
        if !word.is_ascii() {
            self.is_surely_utf8 |= str::from_utf8(word).is_ok();
            if !self.is_surely_utf8 {
                return Err(Error::Encoding { line: self.line });
            }
        }
        rows.add(self.line, word, self.layout.spelling(), &self.vector)
    }

    fn read(&mut self, Record { text, cells }: &Record, is_unended: bool, rows: &mut Rows) -> Result<()> {
        let (line, &Layout { dialect, dimensions, word, ref numbers, width, .. }) = (self.line, &self.layout);
        let is_number = |cell: &&[u8]| number::parse(cell, dialect.decimal_comma).is_some();
        // The C word2vec writes a word that is itself a blank as nothing at all.
        let is_blank_word =
            || cells.len() == dimensions && text.starts_with(b" ") && cells.iter().all(is_number);
        let start = cells.len().saturating_sub(dimensions).max(usize::from(is_unended || !is_blank_word()));
        let (word, values): (Vec<u8>, Vec<&[u8]>) = if numbers.is_empty() {
            (cells[..start].join(&b' '), cells[start..].into())
        } else {
            let word = word.and_then(|column| cells.get(column).copied()).unwrap_or_default();
            (word.into(), numbers.iter().filter_map(|&column| cells.get(column).copied()).collect())
        };
        if self.is_skipped(&word) || rows.stops_here() {
            return Ok(());
        }
        if !numbers.is_empty() && cells.len() > width {
            return Err(Error::WideRow { line, width });
        }
        self.vector.clear();
        for (at, cell) in values.iter().enumerate() {
            let parsed = number::parse_cell(cell, dialect.decimal_comma, &mut self.vector);
            let is_one = numbers.len() == 1 || self.vector.len() == at + 1;
            if let Some(value) = parsed.err().or((!is_one).then_some(cell)) {
                let value = String::from_utf8_lossy(&value[..value.len().min(LONGEST_EXCERPT)]).into();
                let is_cut = is_unended && at + 1 == values.len();
                return Err(if is_cut { Error::CutOff { line } } else { Error::NotANumber { line, value } });
            }
        }
        let spaced = if numbers.is_empty() { &cells[start.min(1)..start] } else { &[] };
        let extra = spaced.iter().rev().take_while(|cell| is_number(cell)).count();
        let found = self.vector.len() + extra;
        match extra {
            _ if is_unended && found < dimensions => return Err(Error::CutOff { line }),
            0 if found == dimensions => {}
            // "r$ 1 000" is a word of real files; three numbers more are a row of another size.
            1 | 2 if rows.count > 0 => {
                note_row(&mut rows.notices, RowFault::NumberInWord, line, &String::from_utf8_lossy(&word));
            }
            _ => return Err(Error::RowLength { line, expected: dimensions, found }),
        }
        self.add(&word, rows)
    }
}

/// The fast way through the rest of a line as programs write it: each number after one separator.
fn plain_numbers(rest: &[u8], between: u8, vector: &mut [f32]) -> Option<()> {
    let (mut rest, mut separator) = (rest, *rest.first()?);
    for value in vector {
        let text = rest.strip_prefix(&[separator])?;
        let length;
        (*value, length) = number::parse_start(text)?;
        (rest, separator) = (&text[length..], between);
    }
    rest.trim_ascii().is_empty().then_some(())
}
