//! What is mended or dropped before a text is cut into words.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::corpus::{Corpus, Reading};
use super::spelling::find_as_typed;
use super::tokenize::FILE_BREAK;
use super::unicode::segmented;

type Changes = Vec<(Range<usize>, Cow<'static, str>)>;

pub fn tidy(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    for find in [gutenberg_wrappers, web_addresses, broken_words, other_scripts] {
        let (mut changed, mut kept_from) = (String::new(), 0);
        for (span, replacement) in find(&text) {
            changed.push_str(&text[kept_from..span.start]);
            changed.push_str(&replacement);
            kept_from = span.end;
        }
        if kept_from > 0 {
            text = (changed + &text[kept_from..]).into();
        }
    }
    text
}

fn lines(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut end = 0;
    text.split_inclusive(['\n', '\r']).map(move |line| {
        end += line.len();
        (end - line.len()..end, line)
    })
}

/// All that a file has outside the marks of a book's start and end.
fn gutenberg_wrappers(text: &str) -> Changes {
    let mut changes = Changes::new();
    if memchr::memchr(b'*', text.as_bytes()).is_none() {
        return changes;
    }
    let (mut from, mut is_after_book) = (0, false);
    for (span, line) in lines(text) {
        let mark = line.trim_start_matches(['*', ' ', '\u{feff}']);
        let is_mark =
            |start| mark.starts_with(start) && line.to_ascii_lowercase().contains("project gutenberg");
        if span.start < from {
            continue;
        } else if is_mark("START OF") {
            // A long title takes the mark on to another line.
            let next = lines(&text[span.end..]).take(2).find(|(_, line)| line.trim_end().ends_with("***"));
            let is_closed = line.trim_end().ends_with("***");
            let end = span.end + next.filter(|_| !is_closed).map_or(0, |(next, _)| next.end);
            changes.push((from..end, "\n\n".into()));
            (from, is_after_book) = (end, false);
        } else if !is_after_book && (is_mark("END OF") || is_mark("End of")) {
            (from, is_after_book) = (span.start, true);
        } else if line.starts_with(FILE_BREAK) {
            changes.extend(is_after_book.then(|| (from..span.start, "".into())));
            (from, is_after_book) = (span.end, false);
        }
    }
    changes.extend(is_after_book.then(|| (from..text.len(), "".into())));
    changes
}

fn web_addresses(text: &str) -> Changes {
    let (bytes, mut changes) = (text.as_bytes(), Changes::new());
    for at in memchr::memchr2_iter(b':', b'.', bytes) {
        let scheme = || bytes[..at].iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let start = match bytes[at..] {
            [b':', b'/', b'/', ..] => at - scheme(),
            [b'.', next, ..] if next.is_ascii_alphanumeric() && scheme() == 3 => at - 3,
            _ => continue,
        };
        let is_address = bytes[at] == b':' || bytes[start..at].eq_ignore_ascii_case(b"www");
        if is_address && changes.last().is_none_or(|(last, _)| last.end <= start) {
            let ends = |letter: char| {
                letter <= ' ' || letter.is_whitespace() || letter >= '\u{2000}' || "<>\"]".contains(letter)
            };
            let address = text[start..].split(ends).next().unwrap_or_default();
            // What follows it may end the sentence.
            let length = address.trim_end_matches(['.', '!', '?', ')']).len();
            changes.push((start..start + length, " ".into()));
        }
    }
    changes
}

/// "cons-⏎trução" loses its hyphen. "guarda-⏎chuva" keeps it, if the text has "guarda-chuva" elsewhere.
fn broken_words(text: &str) -> Changes {
    let (mut changes, mut whole_words) = (Changes::new(), None);
    let is_letter = |letter: char| letter.is_alphabetic() || is_combining_mark(letter);
    for at in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
        let line = text[..at].trim_end_matches(' ');
        let Some(before) = line.strip_suffix(['-', '\u{2010}', '\u{ad}']) else { continue };
        let next =
            text[at + if text[at..].starts_with("\r\n") { 2 } else { 1 }..].trim_start_matches([' ', '\t']);
        // Portuguese repeats a true hyphen on the next line.
        let after = next.strip_prefix('-').unwrap_or(next);
        let first = &before[before.trim_end_matches(is_letter).len()..];
        let second = &after[..after.len() - after.trim_start_matches(is_letter).len()];
        let (last, then) = (first.chars().rfind(|letter| letter.is_alphabetic()), second.chars().next());
        if last.zip(then).is_some_and(|(last, then)| last.is_uppercase() || !then.is_uppercase()) {
            let words =
                whole_words.get_or_insert_with(|| Corpus::cut(text, &Reading::default()).unwrap_or_default());
            let is_compound = next.len() > after.len()
                || find_as_typed(words.words(), &[first, second].join("-")).is_some();
            changes.push((before.len()..text.len() - after.len(), if is_compound { "-" } else { "" }.into()));
        }
    }
    changes
}

/// Lines that are largely in a script from Armenian to Chinese, which may lack spaces or have stops of its own.
fn other_scripts(text: &str) -> Changes {
    let starts_one = |byte: u8| (byte.wrapping_sub(0xd6) <= 0xe9 - 0xd6) & (byte != 0xe2);
    let has_any = text.bytes().fold(false, |found, byte| found | starts_one(byte));
    let is_foreign = |line: &str| 16 * line.bytes().filter(|&byte| starts_one(byte)).count() > line.len();
    let marked = lines(if has_any { text } else { "" }).filter(|(_, line)| is_foreign(line));
    marked.map(|(span, line)| (span, segmented(line).into())).collect()
}
