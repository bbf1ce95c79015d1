//! Checks text8, one long line, and cuts it into parts.

use anyhow::{Context, Result, ensure};

use crate::files;

/// The lab's default corpus, and then enough for the homework's three million words.
const FIRST_PARTS: [usize; 2] = [1_000_000, 2_000_000];
/// About 9 MB gzipped.
const LATER_PARTS: usize = 5_000_000;

/// The parts, each with its number of words. Joined with a space they give the text again.
pub fn parts<'a>(bytes: &'a [u8], first_part_sha256: &str) -> Result<Vec<(&'a str, usize)>> {
    let text = str::from_utf8(bytes.trim_ascii()).ok();
    let text = text
        .filter(|text| text.bytes().all(|byte| byte == b' ' || byte.is_ascii_lowercase()))
        .context("this is not text8, which holds only spaces and the letters a to z")?;
    let parts = cut(text, FIRST_PARTS.into_iter().chain(std::iter::repeat(LATER_PARTS)));
    let (first, words) = parts.first().copied().unwrap_or_default();
    ensure!(words == FIRST_PARTS[0], "it has {words} words, and the lab needs text8's first million");
    ensure!(files::sha256(first) == first_part_sha256, "its first million words are not those of text8");
    Ok(parts)
}

fn cut(mut rest: &str, sizes: impl Iterator<Item = usize>) -> Vec<(&str, usize)> {
    let mut parts = Vec::new();
    for size in sizes {
        if rest.is_empty() {
            break;
        }
        let end = rest.match_indices(' ').nth(size - 1).map_or(rest.len(), |(space, _)| space);
        parts.push((&rest[..end], rest[..end].split_ascii_whitespace().count()));
        rest = rest[end..].trim_ascii_start();
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_between_words_and_loses_none() {
        let sizes = || [1, 2].into_iter().chain(std::iter::repeat(3));
        assert_eq!(cut("a bb c d ee f g", sizes()), [("a", 1), ("bb c", 2), ("d ee f", 3), ("g", 1)]);
        assert_eq!(cut("a bb c", sizes()), [("a", 1), ("bb c", 2)]);
    }

    #[test]
    fn refuses_other_texts() {
        let million = " la".repeat(1_000_000);
        let digest = files::sha256(million.trim());
        assert_eq!(parts(format!("{million} fim\n").as_bytes(), &digest).unwrap()[1], ("fim", 1));
        let other = " ra".repeat(1_000_000);
        for (text, cause) in
            [("<html>", "letters a to z"), ("", "0 words"), ("a b", "2 words"), (&other, "not those")]
        {
            let message = parts(text.as_bytes(), &digest).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
