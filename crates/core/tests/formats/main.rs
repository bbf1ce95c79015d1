//! Files of vectors: as people save them, as programs write them, and damaged.

#[path = "../common/mod.rs"]
mod common;
mod laws;
mod saved;
mod tables;

use tiquira_core::formats::{Budget, Dialect, Layout, Notice, Opened, Output, VectorReader};
use tiquira_core::{Result, Space};

/// Everything that a reading gives, in a form that can be compared.
type Contents = (Vec<(String, Vec<f32>)>, Vec<Notice>);

fn rows_of(space: &Space) -> Vec<(String, Vec<f32>)> {
    space.words().iter().enumerate().map(|(row, word)| (word.into(), space.row(row).into())).collect()
}

fn budget(bytes: &[u8]) -> Budget {
    Budget { bytes: bytes.len() as f64, ..Budget::default() }
}

fn feed(mut reader: VectorReader, bytes: &[u8], piece_size: usize) -> Result<Contents> {
    for piece in bytes.chunks(piece_size) {
        if !reader.push(piece)? {
            break;
        }
    }
    let Opened { space, notices } = reader.finish()?;
    Ok((rows_of(&space), notices))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Contents> {
    feed(VectorReader::new(budget(bytes.as_ref()), None, None), bytes.as_ref(), usize::MAX)
}

fn labels(words: &str) -> Vec<String> {
    words.lines().map(String::from).collect()
}

/// What the page makes of one of our own exports.
fn reader_of(output: Output, dimensions: usize, bytes: &[u8], words: Option<&str>) -> VectorReader {
    let table = |separator, first: usize| Layout {
        dialect: Dialect { separator, quotes: first == 1, decimal_comma: separator == ';' },
        word: (first == 1).then_some(0),
        numbers: (first..first + dimensions).collect(),
        width: first + dimensions,
        skipped_lines: vec![first],
        ..Layout::plain(dimensions)
    };
    let layout = match output {
        Output::Csv => Some(table(',', 1)),
        Output::CsvSemicolon => Some(table(';', 1)),
        Output::ProjectorTensors => Some(table('\t', 0)),
        _ => None,
    };
    VectorReader::new(budget(bytes), layout, words.map(labels))
}
