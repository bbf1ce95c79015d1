//! Writing a space for other programs. Every value is written so that it reads back exactly.

use std::io::Write;
use std::ops::Range;

use serde::Deserialize;

use super::spelling::Spelling;
use crate::Space;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "WrittenFormat"))]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    Word2vec,
    Word2vecBinary,
    ProjectorTensors,
    ProjectorMetadata,
    Csv,
    /// Semicolons and decimal commas, which a spreadsheet set to Portuguese expects.
    CsvSemicolon,
}

/// The part of the file that holds these rows; the part that starts at row 0 has the header.
pub fn write_rows(space: &Space, output: Output, rows: Range<usize>) -> Vec<u8> {
    let (spelling, separator) = match output {
        Output::Word2vec | Output::Word2vecBinary => (Spelling::Word2vec, b' '),
        Output::ProjectorTensors | Output::ProjectorMetadata => (Spelling::Plain, b'\t'),
        Output::Csv => (Spelling::Spreadsheet, b','),
        Output::CsvSemicolon => (Spelling::Spreadsheet, b';'),
    };
    let mut bytes =
        if rows.start == 0 { header(space, spelling, separator).into_bytes() } else { Vec::new() };
    for row in rows.start..rows.end.min(space.len()) {
        if output != Output::ProjectorTensors {
            bytes.extend(spelling.write(space.words().word(row)).as_bytes());
        }
        match output {
            Output::ProjectorMetadata => {}
            Output::Word2vecBinary => {
                bytes.push(separator);
                bytes.extend(space.row(row).iter().flat_map(|value| value.to_le_bytes()));
            }
            _ => write_values(&mut bytes, space.row(row), separator, output),
        }
        bytes.push(b'\n');
    }
    bytes
}

fn header(space: &Space, spelling: Spelling, separator: u8) -> String {
    match spelling {
        Spelling::Word2vec => format!("{} {}\n", space.len(), space.dimensions()),
        // Excel takes a CSV for UTF-8 only after a byte-order mark.
        Spelling::Spreadsheet => {
            let titles = (1..=space.dimensions()).map(|at| format!("{}d{at}", char::from(separator)));
            format!("\u{feff}word{}\n", titles.collect::<String>())
        }
        _ => String::new(),
    }
}

fn write_values(bytes: &mut Vec<u8>, values: &[f32], separator: u8, output: Output) {
    let start = bytes.len();
    for (at, value) in values.iter().enumerate() {
        if at > 0 || output != Output::ProjectorTensors {
            bytes.push(separator);
        }
        write!(bytes, "{value}").expect("a vector takes any bytes");
    }
    if output == Output::CsvSemicolon {
        bytes[start..].iter_mut().filter(|byte| **byte == b'.').for_each(|point| *point = b',');
    }
}
