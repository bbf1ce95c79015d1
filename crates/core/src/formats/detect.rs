//! Telling a file's format from its first bytes. Names say little: ".bin", ".txt" and ".tsv" each cover several.

use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;

use super::foreign::{ForeignKind, refuse_foreign, without_mark};
use super::number;
use super::records::{Dialect, Splitter};
use super::text::{LONGEST_LINE, Layout};
use crate::{Error, Result};

/// Enough for the longest line.
pub const HEAD_BYTES: usize = 1 << 20;

const SAMPLE_LINES: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FileFormat"))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Word2vec,
    Word2vecBinary,
    Safetensors,
    Numpy,
    /// Any other text.
    Table,
}

pub struct Detected {
    pub format: Format,
    /// How many words word2vec's first line promises.
    pub promised: Option<usize>,
    /// As that line describes the file. Without one, as GloVe is written.
    pub layout: Layout,
}

/// `head` is the file's first [`HEAD_BYTES`], or all of a shorter one.
pub fn detect(head: &[u8]) -> Result<Detected> {
    let found = |format| Ok(Detected { format, promised: None, layout: Layout::plain(0) });
    match head {
        // The length of the JSON header as 64 bits, then the header.
        [_, _, _, _, 0, 0, 0, 0, b'{', ..] => return found(Format::Safetensors),
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => return found(Format::Numpy),
        _ => refuse_foreign(head)?,
    }
    let (text, is_whole) = (without_mark(&head[..head.len().min(HEAD_BYTES)]), head.len() < HEAD_BYTES);
    let (mut first_line, mut width, mut starts_tabbed, mut header) = (0, 0, false, None);
    let (mut count, mut numeric, mut decimal_comma) = (0, 0, false);
    Splitter::new(Dialect::SPACES, text).each(text, is_whole, &mut |line, record| {
        let as_count = |cell| str::from_utf8(cell).ok()?.parse::<usize>().ok();
        let is_number = |cell, comma| number::parse(cell, comma).is_some();
        let has_one_tab = record.text.trim_ascii().split(|&byte| byte == b'\t').count() == 2;
        match (count, &record.cells[..]) {
            (0, &[words, dimensions]) => header = as_count(words).zip(as_count(dimensions)),
            // Two bare numbers and then two more are the Projector's tensors.
            (1, &[x, y]) if has_one_tab && is_number(x, false) && is_number(y, false) => {
                header = header.filter(|_| !starts_tabbed);
            }
            _ => {}
        }
        if count == 0 {
            (first_line, width, starts_tabbed) = (line, record.cells.len(), has_one_tab);
        }
        let values = record.cells.iter().skip(1).rev().take(header.map_or(0, |(_, dimensions)| dimensions));
        decimal_comma |= values.clone().any(|cell| cell.contains(&b',') && is_number(cell, true));
        numeric += usize::from(count > 0 && values.take(1).any(|cell| is_number(cell, decimal_comma)));
        count += 1;
        if count < SAMPLE_LINES { Continue(()) } else { Break(()) }
    });
    match header.filter(|&(_, dimensions)| dimensions > 0) {
        Some((words, dimensions)) => Ok(Detected {
            format: if 2 * numeric >= (count - 1).max(1) { Format::Word2vec } else { Format::Word2vecBinary },
            promised: Some(words),
            layout: Layout {
                dialect: Dialect { decimal_comma, ..Dialect::SPACES },
                skipped_lines: vec![first_line],
                ..Layout::plain(dimensions)
            },
        }),
        None if text.contains(&0) => Err(Error::ForeignFile { found: ForeignKind::Binary }),
        None if count == 0 && is_whole => Err(Error::EmptyFile),
        None if count == 0 => Err(Error::LongLine { line: 1, limit: LONGEST_LINE }),
        None => Ok(Detected { format: Format::Table, promised: None, layout: Layout::plain(width - 1) }),
    }
}
