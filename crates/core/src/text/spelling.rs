//! Finding a word as people type it: in another case, without accents, half finished or misspelt.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::unicode::{nfc, nfd};
use crate::Lexicon;

/// Vocabularies start with their commonest words, and a misspelling is seldom of a rarer one than this.
const SPELLING_CANDIDATES: usize = 60_000;

/// The exact word if it is there; otherwise the word as the tokeniser or another keyboard would write it.
pub fn find_as_typed(words: &Lexicon, typed: &str) -> Option<usize> {
    words.index(typed).or_else(|| {
        let trimmed = typed.trim();
        let lower = trimmed.to_lowercase();
        if trimmed.is_ascii() {
            return words.index(trimmed).or_else(|| words.index(&lower));
        }
        let forms: [String; 4] =
            [nfc(trimmed.into()), nfc(lower.clone()), nfd(&lower), lower.replace('’', "'")];
        forms.iter().find_map(|form| words.index(form))
    })
}

/// Lower case with no accents: the key for alphabetical order and for forgiving searches.
pub fn without_accents(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return word.into();
    }
    if word.is_ascii() {
        return word.to_ascii_lowercase().into();
    }
    nfd(&word.to_lowercase()).chars().filter(|&letter| !is_combining_mark(letter)).collect::<String>().into()
}

/// The typed word itself, then the first words that begin with it.
pub fn completions(words: &Lexicon, typed: &str, count: usize) -> Vec<String> {
    let exact = find_as_typed(words, typed).map(|index| words.word(index));
    let prefix = without_accents(typed.trim());
    let longer =
        words.iter().filter(|&word| Some(word) != exact && without_accents(word).starts_with(&*prefix));
    exact.into_iter().chain(longer).take(count).map(String::from).collect()
}

/// The words at most two slips of the finger away, closest first.
pub fn close_spellings(words: &Lexicon, typed: &str, count: usize) -> Vec<String> {
    let typed = without_accents(typed.trim());
    let length = typed.chars().count();
    let allowed = if length < 5 { 1 } else { 2 };
    let typed_letters = letter_set(&typed);
    let mut close = Vec::new();
    for word in words.iter().take(SPELLING_CANDIDATES) {
        let plain = without_accents(word);
        // One slip changes the length by one and the set of letters by two, at most.
        let could_be_close = plain.chars().count().abs_diff(length) <= allowed
            && (letter_set(&plain) ^ typed_letters).count_ones() as usize <= 2 * allowed;
        if could_be_close {
            close.push((strsim::osa_distance(&typed, &plain), word));
        }
    }
    close.retain(|&(slips, _)| slips <= allowed);
    let closest = crate::linalg::ordered(close.len(), &|a, b| close[a].0.cmp(&close[b].0));
    closest.into_iter().take(count).map(|at| close[at].1.to_owned()).collect()
}

fn letter_set(word: &str) -> u32 {
    word.chars().fold(0, |set, letter| set | 1 << (letter as u32 % 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_counted_in_letters_and_not_in_bytes() {
        let words: Lexicon = ["图书馆", "кот", "дом"].into_iter().collect();
        assert_eq!(close_spellings(&words, "图书", 5), ["图书馆"]);
        assert_eq!(close_spellings(&words, "кол", 5), ["кот"]);
    }
}
