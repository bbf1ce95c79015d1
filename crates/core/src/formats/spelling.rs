//! How a word is spelt inside a file, where a plain space or a leading `=` would be misread.

use std::borrow::Cow;

/// Other programs end a word2vec word at its first space, so a space inside one is written as this sign.
const VISIBLE_SPACE: &str = "␣";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spelling {
    Plain,
    Word2vec,
    Spreadsheet,
    /// R puts quotes around every word.
    Quoted,
}

impl Spelling {
    pub fn write(self, word: &str) -> Cow<'_, str> {
        match self {
            Self::Word2vec if word.contains(' ') => word.replace(' ', VISIBLE_SPACE).into(),
            Self::Spreadsheet => {
                let guard = if is_formula(word) { "'" } else { "" };
                ["\"", guard, &word.replace('"', "\"\""), "\""].concat().into()
            }
            _ => word.into(),
        }
    }

    /// Undoes [`Self::write`], once a table's quotes are off. Tabs and line ends inside a word become spaces.
    pub fn read(self, word: &str) -> Cow<'_, str> {
        let word = match self {
            Self::Spreadsheet if is_formula(word) => word.strip_prefix('\'').unwrap_or(word),
            Self::Quoted => word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word),
            _ => word,
        };
        let word = word.trim_ascii();
        let is_inner = || !word.starts_with(VISIBLE_SPACE) && !word.ends_with(VISIBLE_SPACE);
        if word.bytes().any(|byte| matches!(byte, b'\t' | b'\r' | b'\n')) {
            word.replace(['\t', '\r', '\n'], " ").into()
        } else if self == Self::Word2vec && !word.is_ascii() && is_inner() {
            word.replace(VISIBLE_SPACE, " ").into()
        } else {
            word.into()
        }
    }
}

/// Whether a spreadsheet would run the word, were it not for an apostrophe before it.
fn is_formula(word: &str) -> bool {
    word.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
