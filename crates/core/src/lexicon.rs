//! Distinct words, numbered in the order in which they were added.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// All the words share one string, which keeps 400,000 of them in a few megabytes.
#[derive(Clone, Default)]
pub struct Lexicon {
    text: String,
    spans: Vec<(u32, u32)>,
    table: HashTable<u32>,
}

impl Lexicon {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn word(&self, index: usize) -> &str {
        spanned(&self.text, self.spans[index])
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.spans.iter().map(|&span| spanned(&self.text, span))
    }

    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }

    #[inline]
    pub fn index(&self, word: &str) -> Option<usize> {
        let same = |&index: &u32| {
            let (start, end) = self.spans[index as usize];
            &self.text.as_bytes()[start as usize..end as usize] == word.as_bytes()
        };
        self.table.find(hash(word), same).map(|&index| index as usize)
    }

    /// The word's number, adding the word if it is new.
    #[inline]
    pub fn intern(&mut self, word: &str) -> usize {
        self.index(word).unwrap_or_else(|| self.append(word))
    }

    fn append(&mut self, word: &str) -> usize {
        let Self { text, spans, table } = self;
        let (index, start) = (spans.len(), text.len());
        text.push_str(word);
        spans.push((start as u32, text.len() as u32));
        table.insert_unique(hash(word), index as u32, |&other| hash(spanned(text, spans[other as usize])));
        index
    }
}

impl<S: AsRef<str>> FromIterator<S> for Lexicon {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut lexicon = Self::default();
        for word in words {
            lexicon.intern(word.as_ref());
        }
        lexicon
    }
}

fn spanned(text: &str, (start, end): (u32, u32)) -> &str {
    &text[start as usize..end as usize]
}

#[inline]
fn hash(word: &str) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hasher.write(word.as_bytes());
    hasher.finish()
}
