//! The words of a two-file format: the Projector's metadata, or the vocab.txt beside a safetensors file.

use super::number::{self, is_digits};
use super::spelling::{Spelling, is_quoted, is_word_title};

/// Blank lines are passed over, as the Projector does, unless it takes them to make up a known number of `rows`.
pub fn read_labels(text: &str, rows: Option<usize>) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}');
    let mut lines: Vec<&str> = text.split_terminator(if text.contains('\n') { '\n' } else { '\r' }).collect();
    if rows != Some(lines.len()) {
        lines.retain(|line| !line.trim_ascii().is_empty());
    }
    let spelling =
        if lines.iter().all(|line| is_quoted(cell(line, 0))) { Spelling::Quoted } else { Spelling::Plain };

    // Only metadata with several columns has a header.
    let titles: Vec<&str> =
        lines.first().map_or(Vec::new(), |line| line.trim_ascii_end().split('\t').collect());
    let is_header = titles.len() > 1
        && titles.iter().all(|title| number::parse(title.trim_ascii().as_bytes(), false).is_none());
    let column = titles.iter().position(|title| is_header && is_word_title(spelling.read(title).as_bytes()));
    let lines = &lines[usize::from(is_header)..];

    // GloVe and word2vec write each word's count after it.
    let has_counts = lines.iter().all(|line| without_count(line).is_some());
    let word = |&line: &&str| {
        let word = without_count(line).filter(|_| has_counts && !is_header).unwrap_or(line);
        spelling.read(&String::from_utf8_lossy(cell(word, column.unwrap_or(0)))).into_owned()
    };
    lines.iter().map(word).collect()
}

fn cell(line: &str, column: usize) -> &[u8] {
    line.split('\t').nth(column).unwrap_or_default().trim_ascii().as_bytes()
}

fn without_count(line: &str) -> Option<&str> {
    let (word, count) = line.trim_ascii().split_once(' ')?;
    is_digits(count.as_bytes()).then_some(word)
}
