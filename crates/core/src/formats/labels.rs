//! The words of a two-file format: the Projector's metadata, or the vocab.txt beside a safetensors file.

use super::cells::Splitter;
use super::number;
use super::spelling::{Spelling, is_quoted, is_word_title};

const TITLE_LINES: usize = 8;

/// Blank lines are passed over, as the Projector does, unless it takes them to make up a known number of `rows`.
pub fn read_labels(text: &str, rows: Option<usize>) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}');
    let mut lines: Vec<&str> = text.split_terminator(if text.contains('\n') { '\n' } else { '\r' }).collect();
    if rows != Some(lines.len()) {
        lines.retain(|line| !line.trim_ascii().is_empty());
    }
    if let Some((above, delimiter, column)) = find_columns(&lines) {
        let mut splitter = Splitter::new(Some(delimiter));
        let word =
            |line: &&str| Some(String::from_utf8_lossy(splitter.split(line.as_bytes()).get(column)?).into());
        let words =
            lines[above..].iter().filter(|line| !line.trim_ascii().bytes().all(|byte| byte == delimiter));
        return words.map(word).map(Option::unwrap_or_default).collect();
    }
    let has_quotes = lines.len() > 2 && lines.iter().all(|line| is_quoted(line.trim_ascii().as_bytes()));
    let spelling = if has_quotes { Spelling::Quoted } else { Spelling::Plain };
    lines.iter().map(|line| spelling.read(line.trim_ascii()).into()).collect()
}

/// Only metadata with several columns has a header. Gives the lines to skip, the delimiter and the words' column.
fn find_columns(lines: &[&str]) -> Option<(usize, u8, usize)> {
    for delimiter in *b"\t;," {
        let mut splitter = Splitter::new(Some(delimiter));
        for (at, line) in lines.iter().enumerate().take(TITLE_LINES) {
            let cells = splitter.split(line.as_bytes());
            let is_header = cells.len() > 1 && cells.iter().all(|cell| number::parse(cell, false).is_none());
            match cells.iter().position(|cell| is_word_title(cell)) {
                Some(column) if is_header => return Some((at + 1, delimiter, column)),
                _ if delimiter == b'\t' && cells.len() > 1 && at == 0 => {
                    return Some((usize::from(is_header), delimiter, usize::from(cells[0].is_empty())));
                }
                _ => {}
            }
        }
    }
    None
}
