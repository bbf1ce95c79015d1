//! Cutting a line into cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

pub struct Splitter {
    /// None where runs of spaces and tabs separate cells, and quotes mean nothing.
    csv: Option<(u8, csv_core::Reader)>,
    unquoted: Vec<u8>,
}

impl Splitter {
    pub fn new(delimiter: Option<u8>) -> Self {
        let reader = |delimiter| (delimiter, ReaderBuilder::new().delimiter(delimiter).build());
        Self { csv: delimiter.map(reader), unquoted: Vec::new() }
    }

    /// The cells without their padding, up to the last that holds something. Only ASCII counts as padding: a
    /// no-break space is a word in some files.
    pub fn split<'a>(&'a mut self, line: &'a [u8]) -> Vec<&'a [u8]> {
        let Some((delimiter, reader)) = &mut self.csv else {
            return line.split(u8::is_ascii_whitespace).filter(|cell| !cell.is_empty()).collect();
        };
        let mut cells =
            if line.contains(&b'"') { unquote(reader, line, &mut self.unquoted) } else { Vec::new() };
        // A quote that swallows the whole line is a word, as it is in GloVe.
        if cells.len() < 2 {
            cells = line.split(|byte| byte == delimiter).map(<[u8]>::trim_ascii).collect();
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        cells
    }
}

fn unquote<'a>(reader: &mut csv_core::Reader, mut line: &[u8], buffer: &'a mut Vec<u8>) -> Vec<&'a [u8]> {
    reader.reset();
    buffer.resize(line.len() + 1, 0);
    let (mut free, mut length, mut cells) = (buffer.as_mut_slice(), 0, Vec::new());
    loop {
        let (result, read, written) = reader.read_field(line, &mut free[length..]);
        line = &line[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let (cell, rest) = free.split_at_mut(length);
                cells.push(cell.trim_ascii());
                (free, length) = (rest, 0);
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}

/// The line that opens or closes a block pasted from Markdown.
pub fn is_fence(line: &[u8]) -> bool {
    line.trim_ascii().strip_prefix(b"```").is_some_and(|name| name.iter().all(u8::is_ascii_lowercase))
}
