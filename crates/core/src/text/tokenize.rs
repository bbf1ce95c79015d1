//! Cutting text into words: NFC, lower case, punctuation dropped, "guarda-chuva" and "d'água" whole.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use super::unicode::nfc;

/// Separates files, and the articles or chapters of a pack.
pub const FILE_BREAK: char = '\u{1c}';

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
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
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
        let word = if is_plain { previous } else { normalise(previous, &mut normalised) };
        if visit(before, word).is_break() {
            return;
        }
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// The plain form of a mark that joins two parts of one word.
fn joiner(letter: char) -> Option<char> {
    match letter {
        '-' | '\u{2010}' | '\u{2011}' => Some('-'),
        '\'' | '’' => Some('\''),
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
    let letters = lower.chars().filter(|&letter| !is_invisible(letter));
    let letters = letters.map(|letter| joiner(letter).unwrap_or(letter));
    buffer.extend(letters);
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
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' => line_ends += 1,
            '\u{2029}' => line_ends += 2,
            _ => {}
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
    stops && gap.contains(char::is_whitespace)
}
