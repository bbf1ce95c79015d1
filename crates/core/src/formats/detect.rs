//! Telling a file's format from its first bytes. Names say little: ".bin", ".txt" and ".tsv" each cover several.

use serde::Serialize;

use super::foreign::{ForeignKind, refuse_foreign, without_mark};
use super::layout::{Header, Layout};
use crate::{Error, Result};

/// Enough for a few rows of the widest vectors.
pub const HEAD_BYTES: usize = 1 << 19;

pub enum Format {
    Text { layout: Layout, header: Option<Header>, line_end: u8, bytes_a_row: f64 },
    Word2vecBinary { header: Header, header_bytes: usize },
    Safetensors,
    Words,
}

/// What a file can contribute to a space.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FileRole"))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Words and their vectors, as text.
    Text,
    /// Words and their vectors, in word2vec's binary format.
    Binary,
    /// Rows of numbers, whose words are in another file.
    Numbers,
    Safetensors,
    /// A word a line, whose vectors are in another file.
    Words,
}

/// `head` is the file's first [`HEAD_BYTES`], or all of a shorter one.
pub fn role(head: &[u8]) -> Result<Role> {
    Ok(match detect(head)? {
        Format::Text { layout: Layout { word_column: None, .. }, .. } => Role::Numbers,
        Format::Text { .. } => Role::Text,
        Format::Word2vecBinary { .. } => Role::Binary,
        Format::Safetensors => Role::Safetensors,
        Format::Words => Role::Words,
    })
}

pub fn detect(head: &[u8]) -> Result<Format> {
    let is_whole = head.len() < HEAD_BYTES;
    let head = &head[..head.len().min(HEAD_BYTES)];
    // The length of the JSON header as 64 bits, then the header.
    if let [_, _, _, _, 0, 0, 0, 0, b'{', ..] = head {
        return Ok(Format::Safetensors);
    }
    refuse_foreign(head)?;
    let text = without_mark(head);
    if text.trim_ascii().is_empty() {
        return Err(Error::EmptyFile);
    }
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut lines: Vec<&[u8]> = text.split(|&byte| byte == line_end).collect();
    if !is_whole {
        lines.pop();
    }
    let is_filled = |line: &[u8]| !line.trim_ascii().is_empty();
    let first = lines.iter().position(|line| is_filled(line)).ok_or(Error::NotVectors)?;
    let rest = &lines[first + 1..];

    // "1 2" may also be the first row of bare numbers, but then the next is just as short.
    let is_short = |line: &&[u8]| line.trim_ascii().split(|&byte| byte == b'\t').count() == 2;
    let is_row = is_short(&lines[first]) && rest.iter().find(|line| is_filled(line)).is_none_or(is_short);
    let header = Header::parse(lines[first]).filter(|_| !is_row);
    let above = if header.is_some() { first + 1 } else { 0 };
    let layout = Layout::detect(&lines[above..], header);
    if let Some(layout) = layout {
        let layout = Layout { preamble: above + layout.preamble, ..layout };
        let filled = lines.iter().filter(|line| is_filled(line)).count();
        return Ok(Format::Text { layout, header, line_end, bytes_a_row: head.len() as f64 / filled as f64 });
    }
    if let Some(header) = header {
        let header_bytes = lines[..above].iter().map(|line| line.len() + 1).sum();
        return Ok(Format::Word2vecBinary { header, header_bytes });
    }
    if text.contains(&0) {
        return Err(Error::ForeignFile { found: ForeignKind::Binary });
    }
    let is_word = |line: &&&[u8]| {
        let word = line.split(|&byte| byte == b'\t').next().unwrap_or_default();
        word.len() < 100 && word.trim_ascii().iter().filter(|&&byte| byte == b' ').count() < 2
    };
    if 2 * lines.iter().filter(is_word).count() > lines.len() {
        Ok(Format::Words)
    } else {
        Err(Error::NotVectors)
    }
}
