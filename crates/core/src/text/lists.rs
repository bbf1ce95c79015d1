//! The lines of a list, such as analogy questions or scored pairs, however it was typed or saved.

use super::tokenize::{is_invisible, is_line_end};

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{200b}' || is_invisible(letter)
}

/// Whether a person or a spreadsheet might put this between two cells.
pub fn parts_cells(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '|' | '“' | '”')
}

/// Each line that holds something, with its number. Comments and Markdown's fences hold nothing.
pub fn list_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split("\r\n").flat_map(|line| line.split(is_line_end));
    let lines = (1..).zip(lines.map(|line| line.trim_matches(is_blank)));
    let is_remark = |line: &str| ["# ", "```", "sep="].iter().any(|start| line.starts_with(start));
    lines.filter(move |(_, line)| !line.trim_matches(parts_cells).is_empty() && !is_remark(line))
}

/// The words of a line. Where spaces alone give the `expected` number of clean ones, a comma is part of its word.
pub fn list_words(line: &str, expected: usize) -> Vec<&str> {
    let split = |parts: fn(char) -> bool| -> Vec<&str> {
        line.split(parts).map(|word| word.trim_matches(is_blank)).filter(|word| !word.is_empty()).collect()
    };
    let spaced = split(char::is_whitespace);
    let is_clean = |word: &&str| word.len() == 1 || word.trim_matches(parts_cells) == *word;
    if spaced.len() == expected && spaced.iter().all(is_clean) { spaced } else { split(parts_cells) }
}
