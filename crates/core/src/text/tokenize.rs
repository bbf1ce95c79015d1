//! Cutting text into words: NFC, lower case, punctuation dropped, "guarda-chuva", "d'água" and "são_paulo" whole.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use super::unicode::nfc;

/// Separates files, and the articles or chapters of a pack.
pub const FILE_BREAK: char = '\u{1c}';

/// What `segmented` puts after a sentence that ends with a stop of another script.
const SENTENCE_BREAK: char = '\u{1e}';

/// In bytes. A table's "word" may be a whole paragraph.
pub const LONGEST_WORD: usize = 10_000;

/// From U+FB00 on, as text copied from a PDF has them.
const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];

/// Titles whose full stop does not end a sentence, although a capital follows.
const TITLES: [&str; 11] = ["sr", "sra", "srta", "dr", "dra", "prof", "profa", "mr", "mrs", "ms", "st"];

/// Where sentences end. Windows never cross the end of one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sentences {
    /// Each line is a sentence.
    #[default]
    Lines,
    /// A line end is only a space; sentences end at . ! ? … and at blank lines.
    Prose,
}

/// What lies between two words. Each break implies the smaller ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    None,
    Sentence,
    Paragraph,
    File,
}

/// Calls `visit` with each word and the break that precedes it.
#[inline]
pub fn tokenize(text: &str, sentences: Sentences, mut visit: impl FnMut(Break, &str) -> ControlFlow<()>) {
    let bytes = text.as_bytes();
    let mut normalised = String::new();
    let mut previous = "";
    let mut position = 0;
    loop {
        let mut before = Break::None;
        if bytes.get(position) == Some(&b' ') && bytes.get(position + 1).is_some_and(u8::is_ascii_alphabetic)
        {
            position += 1;
        } else {
            let rest = &text[position..];
            let Some(gap) = rest.find(char::is_alphanumeric) else { return };
            before = break_in(&rest[..gap], sentences, previous, &rest[gap..]);
            position += gap;
        }

        let start = position;
        while bytes.get(position).is_some_and(u8::is_ascii_lowercase) {
            position += 1;
        }
        let is_plain = bytes.get(position) == Some(&b' ');
        if !is_plain {
            position = start + word_length(&text[start..]);
        }
        previous = &text[start..position];
        let is_left = is_plain || previous.len() > LONGEST_WORD;
        let word = if is_left { previous } else { normalise(previous, &mut normalised) };
        if visit(before, word).is_break() {
            return;
        }
    }
}

pub(super) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// The plain form of a mark that joins two parts of one word.
fn joiner(letter: char) -> Option<char> {
    match letter {
        '-' | '\u{2010}' | '\u{2011}' => Some('-'),
        '\'' | '’' => Some('\''),
        '_' => Some('_'),
        _ => None,
    }
}

fn word_length(text: &str) -> usize {
    let continues = |at: usize, letter: char| {
        letter.is_alphanumeric()
            || (!letter.is_ascii() && (is_combining_mark(letter) || is_invisible(letter)))
            || (joiner(letter).is_some() && text[at + letter.len_utf8()..].starts_with(char::is_alphanumeric))
    };
    text.char_indices().find(|&(at, letter)| !continues(at, letter)).map_or(text.len(), |(at, _)| at)
}

fn normalise<'a>(word: &str, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    if word.is_ascii() {
        buffer.push_str(word);
        buffer.make_ascii_lowercase();
        return buffer;
    }
    let lower = word.to_lowercase();
    for letter in lower.chars().filter(|&letter| !is_invisible(letter)) {
        match LIGATURES.get((letter as usize).wrapping_sub(0xfb00)) {
            Some(letters) => buffer.push_str(letters),
            None => buffer.push(joiner(letter).unwrap_or(letter)),
        }
    }
    *buffer = nfc(std::mem::take(buffer));
    buffer
}

fn break_in(gap: &str, sentences: Sentences, previous: &str, following: &str) -> Break {
    let mut line_ends = 0;
    let mut last = ' ';
    for letter in gap.chars() {
        match letter {
            FILE_BREAK => return Break::File,
            '\n' if last == '\r' => {}
            '\u{2029}' => line_ends += 2,
            _ => line_ends += usize::from(is_line_end(letter)),
        }
        last = letter;
    }
    match sentences {
        _ if line_ends > 1 => Break::Paragraph,
        Sentences::Lines if line_ends == 1 => Break::Sentence,
        Sentences::Prose if ends_sentence(gap, previous, following) => Break::Sentence,
        _ => Break::None,
    }
}

fn ends_sentence(gap: &str, previous: &str, following: &str) -> bool {
    let is_initial = previous.len() == 1 && previous.starts_with(char::is_uppercase);
    let is_abbreviation = || is_initial || TITLES.iter().any(|title| title.eq_ignore_ascii_case(previous));
    // After a lone full stop a small letter is just informal typing; after "!" or "…" the sentence goes on.
    let is_lone_stop = gap.trim_end() == ".";
    let stops = if is_lone_stop {
        !is_abbreviation()
    } else {
        gap.contains(['.', '!', '?', '…']) && !following.starts_with(char::is_lowercase)
    };
    (stops && gap.contains(char::is_whitespace)) || gap.contains(SENTENCE_BREAK)
}
