//! What a reader has to say about a file that it could open.

use serde::Serialize;

/// A file may have a million faulty rows; the first few show the pattern.
const EXAMPLES: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FileNotice"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// The header's count of rows is not the file's.
    WrongCount {
        promised: usize,
        found: usize,
    },
    /// The file goes on after the words that were asked for.
    FirstWords {
        count: usize,
    },
    Rows {
        fault: RowFault,
        count: usize,
        examples: Vec<RowExample>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RowFault {
    /// Skipped: the word's first vector wins.
    Repeated,
    /// Skipped: a value is NaN or infinite.
    NotFinite,
    /// Skipped: the word is missing, or was cut in the middle of a letter.
    BadWord,
    /// Kept, but with no direction it is nobody's neighbour.
    Zero,
    /// Kept with its first number as part of the word: "web 2.0", or else a value too many.
    NumberInWord,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RowExample {
    /// In a binary file, the number of the row.
    pub line: usize,
    pub word: String,
}

pub fn note_row(notices: &mut Vec<Notice>, fault: RowFault, line: usize, word: &str) {
    let example = || RowExample { line, word: word.into() };
    for notice in notices.iter_mut() {
        if let Notice::Rows { fault: known, count, examples } = notice
            && *known == fault
        {
            *count += 1;
            return examples.extend((*count <= EXAMPLES).then(example));
        }
    }
    notices.push(Notice::Rows { fault, count: 1, examples: vec![example()] });
}
