//! Cutting text into records, and a record into cells.

use std::ops::ControlFlow;

use csv_core::{ReadFieldResult, ReadRecordResult, ReaderBuilder, Terminator};
use serde::{Deserialize, Serialize};

/// How a table is written.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dialect {
    /// A space stands for runs of spaces and tabs.
    pub separator: char,
    pub quotes: bool,
    pub decimal_comma: bool,
}

impl Dialect {
    pub const SPACES: Self = Self { separator: ' ', quotes: false, decimal_comma: false };
}

pub struct Record<'a> {
    /// As it is in the file, with its line end.
    pub text: &'a [u8],
    /// Without their padding, up to the last that holds something. Only ASCII counts as padding: a no-break
    /// space is a word in some files.
    pub cells: Vec<&'a [u8]>,
}

pub struct Splitter {
    pub line_end: u8,
    csv: Option<csv_core::Reader>,
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(dialect: Dialect, head: &[u8]) -> Self {
        let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut csv = ReaderBuilder::new();
        csv.delimiter(dialect.separator as u8).quoting(dialect.quotes).terminator(Terminator::Any(line_end));
        let csv = (dialect.separator != ' ').then(|| csv.build());
        Self { line_end, csv, unquoted: vec![0; 1024], ends: vec![0; 64] }
    }

    /// The first line with its end, if all of it is here.
    pub fn line<'a>(&self, bytes: &'a [u8], is_last: bool) -> Option<&'a [u8]> {
        let end = memchr::memchr(self.line_end, bytes).map(|at| at + 1);
        Some(&bytes[..end.or((is_last && !bytes.is_empty()).then_some(bytes.len()))?])
    }

    /// The first record, if all of it is here.
    pub fn record<'a>(&'a mut self, bytes: &'a [u8], is_last: bool) -> Option<Record<'a>> {
        let text = self.line(bytes, is_last)?;
        if text.trim_ascii().is_empty() || is_fence(text) {
            return Some(Record { text, cells: Vec::new() });
        }
        let Some(csv) = &mut self.csv else { return Some(Record { text, cells: between_blanks(text) }) };
        csv.reset();
        let (mut read, mut written, mut count) = (0, 0, 0);
        loop {
            let (result, more_read, more_written, more_ends) =
                csv.read_record(&bytes[read..], &mut self.unquoted[written..], &mut self.ends[count..]);
            (read, written, count) = (read + more_read, written + more_written, count + more_ends);
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => break,
                _ if read == bytes.len() && !is_last => return None,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.unquoted.resize(2 * written, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * count, 0),
            }
        }
        let mut start = 0;
        let cell = |&end: &usize| self.unquoted[std::mem::replace(&mut start, end)..end].trim_ascii();
        let mut cells: Vec<&[u8]> = self.ends[..count].iter().map(cell).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Some(Record { text: &bytes[..read], cells })
    }

    /// The cell at `wanted` among the first `count` of a line, and the line from the separator that follows them.
    pub fn leading<'a>(
        &'a mut self,
        line: &'a [u8],
        count: usize,
        wanted: usize,
    ) -> Option<(&'a [u8], &'a [u8])> {
        let Some(csv) = &mut self.csv else {
            let end = line.iter().position(u8::is_ascii_whitespace).filter(|&at| at > 0 && count == 1)?;
            return Some(line.split_at(end));
        };
        csv.reset();
        let (mut read, mut written, mut cell) = (0, 0, 0..0);
        for at in 0..count {
            let (result, more_read, more_written) =
                csv.read_field(&line[read..], &mut self.unquoted[written..]);
            if result != (ReadFieldResult::Field { record_end: false }) {
                return None;
            }
            cell = if at == wanted { written..written + more_written } else { cell };
            (read, written) = (read + more_read, written + more_written);
        }
        Some((self.unquoted[cell].trim_ascii(), &line[read.checked_sub(1)?..]))
    }

    /// Visits each record that holds something, with the number of its first line.
    pub fn each(
        &mut self,
        text: &[u8],
        is_last: bool,
        visit: &mut dyn FnMut(usize, Record) -> ControlFlow<()>,
    ) {
        let (line_end, mut rest, mut line) = (self.line_end, text, 1);
        while let Some(record) = self.record(rest, is_last) {
            let (length, lines) = (record.text.len(), memchr::memchr_iter(line_end, record.text).count());
            if !record.cells.is_empty() && visit(line, record).is_break() {
                return;
            }
            (rest, line) = (&rest[length..], line + lines);
        }
    }
}

/// A list in brackets at the end of a line, as Python prints it, is one cell.
fn between_blanks(line: &[u8]) -> Vec<&[u8]> {
    let line = line.trim_ascii();
    let list = line.windows(2).position(|pair| pair == b" [").filter(|_| line.ends_with(b"]"));
    let (words, list) = line.split_at(list.unwrap_or(line.len()));
    words.split(u8::is_ascii_whitespace).chain([list.trim_ascii()]).filter(|cell| !cell.is_empty()).collect()
}

/// The line that opens or closes a block pasted from Markdown.
fn is_fence(line: &[u8]) -> bool {
    line.trim_ascii().strip_prefix(b"```").is_some_and(|name| name.iter().all(u8::is_ascii_lowercase))
}
