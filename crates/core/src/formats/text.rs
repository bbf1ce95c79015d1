//! A vector a line: GloVe, word2vec and fastText text, the Projector's tensors and spreadsheets.

use super::cells::{Splitter, is_fence};
use super::layout::Layout;
use super::notices::{RowFault, note_row};
use super::number;
use super::rows::Rows;
use crate::{Error, Result};

const LONGEST_LINE: usize = 1 << 20;
const LONGEST_EXCERPT: usize = 40;

pub struct TextReader {
    layout: Layout,
    line_end: u8,
    splitter: Splitter,
    vector: Vec<f32>,
    /// The number of the last line read.
    line: usize,
    /// Once a word beyond ASCII has been valid UTF-8, an invalid one is damage and not another encoding.
    is_surely_utf8: bool,
}

impl TextReader {
    pub fn new(layout: Layout, line_end: u8) -> Self {
        let (splitter, vector) = (Splitter::new(layout.delimiter), vec![0.0; layout.dimensions]);
        Self { layout, line_end, splitter, vector, line: 0, is_surely_utf8: false }
    }

    /// Reads the whole lines of `bytes` and returns their length.
    pub fn read(&mut self, bytes: &[u8], is_last: bool, rows: &mut Rows) -> Result<usize> {
        let mut start = 0;
        while start < bytes.len() && !rows.has_stopped() {
            let rest = &bytes[start..];
            let end = memchr::memchr(self.line_end, rest);
            let line = &rest[..end.unwrap_or(rest.len())];
            if line.len() > LONGEST_LINE {
                return Err(Error::NotVectors);
            }
            if end.is_none() && !is_last {
                break;
            }
            start += line.len() + usize::from(end.is_some());
            self.line += 1;
            if self.line > self.layout.preamble && !self.is_blank(line) && !rows.stops_here() {
                self.read_line(line, end.is_none(), rows)?;
            }
        }
        Ok(start)
    }

    fn is_blank(&self, line: &[u8]) -> bool {
        is_fence(line)
            || line.iter().all(|&byte| byte.is_ascii_whitespace() || Some(byte) == self.layout.delimiter)
    }

    fn read_line(&mut self, text: &[u8], is_unended: bool, rows: &mut Rows) -> Result<()> {
        let Layout { delimiter, decimal_comma, word_column, spelling, .. } = self.layout;
        let is_plain = delimiter.is_none() && !decimal_comma && word_column == Some(0);
        let joined;
        let word = match is_plain.then(|| plain_row(text, &mut self.vector)).flatten() {
            Some(word) => word,
            None => {
                joined = self.any_row(text, is_unended, rows)?;
                &joined
            }
        };
        if !word.is_ascii() {
            self.is_surely_utf8 |= std::str::from_utf8(word).is_ok();
            if !self.is_surely_utf8 {
                return Err(Error::Encoding { line: self.line });
            }
        }
        rows.add(self.line, word, spelling, &self.vector)
    }

    /// Fills the vector and returns the word.
    fn any_row(&mut self, text: &[u8], is_unended: bool, rows: &mut Rows) -> Result<Vec<u8>> {
        let Layout { delimiter, decimal_comma, first, dimensions, width, word_column, .. } = self.layout;
        let line = self.line;
        let cells = self.splitter.split(text.strip_suffix(b"\r").unwrap_or(text));
        let has_spaced_words = delimiter.is_none() && word_column == Some(0);
        let start = if has_spaced_words { cells.len().saturating_sub(dimensions).max(1) } else { first };
        let values = cells.get(start..start + dimensions);
        // The C word2vec writes a word that is itself a blank as nothing at all.
        if has_spaced_words && cells.len() == dimensions && text.starts_with(b" ") && !is_unended {
            let is_number = |cell: &&[u8]| number::parse(cell, decimal_comma).is_some();
            if cells.iter().all(is_number) {
                return Ok(Vec::new());
            }
        }
        let Some(values) = values.filter(|_| has_spaced_words || cells.len() <= width) else {
            let found = cells.len().saturating_sub(first);
            return Err(if is_unended && found < dimensions {
                Error::CutOff { line }
            } else {
                Error::RowLength { line, expected: dimensions, found }
            });
        };
        for (at, (value, cell)) in self.vector.iter_mut().zip(values).enumerate() {
            *value = number::parse(cell, decimal_comma).ok_or_else(|| {
                let value = String::from_utf8_lossy(&cell[..cell.len().min(LONGEST_EXCERPT)]).into();
                if is_unended && at + 1 == dimensions {
                    Error::CutOff { line }
                } else {
                    Error::NotANumber { line, value }
                }
            })?;
        }
        if !has_spaced_words {
            return Ok(word_column
                .and_then(|column| cells.get(column))
                .map_or(Vec::new(), |word| word.to_vec()));
        }
        let word = cells[..start].join(&b' ');
        let extra =
            cells[1..start].iter().rev().take_while(|cell| number::parse(cell, decimal_comma).is_some());
        match extra.count() {
            0 => {}
            // "r$ 1 000" is a word of real files; three numbers more are a row of another size.
            1 | 2 if rows.count > 0 => {
                note_row(&mut rows.notices, RowFault::NumberInWord, line, &String::from_utf8_lossy(&word));
            }
            extra => return Err(Error::RowLength { line, expected: dimensions, found: dimensions + extra }),
        }
        Ok(word)
    }
}

/// The fast way through a line as programs write it: a word, then each number after one space.
fn plain_row<'a>(line: &'a [u8], vector: &mut [f32]) -> Option<&'a [u8]> {
    let (word, mut rest) = line.split_at(line.iter().position(u8::is_ascii_whitespace).filter(|&at| at > 0)?);
    for value in vector {
        let [b' ', text @ ..] = rest else { return None };
        let length;
        (*value, length) = number::parse_start(text)?;
        rest = &text[length..];
    }
    rest.trim_ascii().is_empty().then_some(word)
}
