//! A table as the preview shows it, and one of its columns. Which column holds what is decided in the page.

use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;

use super::number;
use super::records::{Dialect, Splitter};
use crate::{Error, Result};

const HEAD_ROWS: usize = 40;
const LONGEST_CELL: usize = 200;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableHead {
    pub dialect: Dialect,
    pub rows: Vec<HeadRow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeadRow {
    pub line: usize,
    /// The start of each.
    pub cells: Vec<String>,
    /// How many numbers each cell holds: none if it holds anything else.
    pub numbers: Vec<usize>,
}

/// The first rows, in the dialect that explains most of them. Of `separators`, the earlier wins a tie.
pub fn read_head(text: &[u8], is_whole: bool, separators: &str) -> Option<TableHead> {
    let mut best: Option<(_, TableHead)> = None;
    for separator in separators.chars() {
        // In a file with tabs, a quote is as likely to be a word.
        let quotes = separator != ' ' && (separator != '\t' || text.contains(&b'"'));
        for (quotes, decimal_comma) in [(quotes, false), (quotes, true), (false, false), (false, true)] {
            let (cost, head) = read_as(text, is_whole, Dialect { separator, quotes, decimal_comma });
            if !head.rows.is_empty() && best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, head));
            }
        }
    }
    best.map(|(_, head)| head)
}

/// The cost is the share of the bytes that are not numbers, where a row of another width than most counts
/// thrice and a table of one column twice. Then fewer numbers cost less: "0,5" is one.
fn read_as(text: &[u8], is_whole: bool, dialect: Dialect) -> ((f32, usize), TableHead) {
    let (mut rows, mut sizes, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let ink = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    Splitter::new(dialect, text).each(text, is_whole, &mut |line, record| {
        let (mut row, mut letters) = (HeadRow { line, cells: Vec::new(), numbers: Vec::new() }, 0);
        for cell in record.cells {
            values.clear();
            let is_numbers = number::parse_cell(cell, dialect.decimal_comma, &mut values).is_ok();
            letters += if is_numbers { 0 } else { ink(cell) };
            row.numbers.push(if is_numbers { values.len() } else { 0 });
            row.cells.push(String::from_utf8_lossy(&cell[..cell.len().min(LONGEST_CELL)]).into());
        }
        sizes.push((row.cells.len(), letters, ink(record.text)));
        rows.push(row);
        if rows.len() < HEAD_ROWS { Continue(()) } else { Break(()) }
    });
    let cost_if = |usual: usize| -> usize {
        let cost = |&(width, letters, all): &(usize, usize, usize)| match width {
            _ if width != usual => 3 * all,
            1 => 2 * all,
            _ => letters,
        };
        sizes.iter().map(cost).sum()
    };
    let cost = sizes.iter().map(|&(width, ..)| cost_if(width)).min().unwrap_or(0) as f32;
    let all: usize = sizes.iter().map(|&(.., all)| all).sum();
    ((cost / all as f32, rows.iter().flat_map(|row| &row.numbers).sum()), TableHead { dialect, rows })
}

/// One cell of each row, but for the rows that start on the lines in `skipped`.
pub fn read_column(
    text: &[u8],
    dialect: Dialect,
    column: usize,
    width: usize,
    skipped: &[usize],
) -> Result<Vec<String>> {
    let (mut cells, mut fault) = (Vec::new(), None);
    Splitter::new(dialect, text).each(text, true, &mut |line, record| {
        if skipped.contains(&line) {
            return Continue(());
        }
        cells.push(String::from_utf8_lossy(record.cells.get(column).unwrap_or(&&[][..])).into());
        fault = (record.cells.len() > width).then_some(Error::WideRow { line, width });
        if fault.is_some() { Break(()) } else { Continue(()) }
    });
    fault.map_or(Ok(cells), Err)
}
